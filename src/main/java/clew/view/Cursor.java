package clew.view;

import clew.trace.Playhead;
import clew.trace.Step;
import clew.trace.Trace;
import java.util.Optional;
import java.util.stream.Stream;

/** A trace as it is seen at one step. For one thread at a time. */
public final class Cursor {
    private final Trace<?> trace;
    private final Playhead playhead;
    private final View view;
    private final Captions captions;

    /** At the first step of a trace whose algorithm is {@link Viewable}. */
    public Cursor(Trace<?> trace) {
        this.trace = trace;
        this.playhead = new Playhead(trace);
        this.captions = Captions.of(trace.program().captions());
        this.view = new View(playhead.step(), trace.kinds());
        ((Viewable) playhead.algorithm()).describe(view);
        Optional.ofNullable(trace.program().wording()).ifPresent(view::reword);
        view.relabel(captions::label);
        if (view.wave().isPresent()) {
            playhead.seek(trace.total());
            view.surveyEnd();
            playhead.seek(1);
        }
        view.layers().ifPresent(layers -> playhead.watch(layers::written));
    }

    public Trace<?> trace() {
        return trace;
    }

    /** Moves to a step, which is clamped to the run. */
    public Cursor seek(int step) {
        playhead.seek(step);
        view.moveTo(playhead.step());
        return this;
    }

    public Step step() {
        return view.step();
    }

    /** How many steps up to and including this one expand a cell. */
    public int expansions() {
        return playhead.expansions();
    }

    /** The steps after this one. */
    public Stream<Step> ahead() {
        return playhead.ahead();
    }

    /** The steps before this one, nearest first. */
    public Stream<Step> behind() {
        return playhead.behind();
    }

    public View view() {
        return view;
    }

    public String caption() {
        String own = captions.at(view);
        return step().number() == trace.total() ? trace.ending(own) : own;
    }

    public Frame frame(Window window) {
        return frame(window, Layers.ALL);
    }

    /** The frame with only the states of one of the {@link Layers} on its board. */
    public Frame frame(Window window, int layer) {
        return new Frame(
                step(),
                trace.total(),
                caption(),
                view.readVariables(),
                view.readPanels(),
                view.readCheck(),
                board(window, layer));
    }

    public Board board(Window window) {
        return view.painter().paint(window);
    }

    /** The board with only the states of one of the {@link Layers} on it. */
    public Board board(Window window, int layer) {
        return view.painter(layer).paint(window);
    }

    public long bytes() {
        return playhead.bytes()
                + view.layers().map(Layers::bytes).orElse(0L)
                + view.wave().map(Wave::bytes).orElse(0L)
                + 2048;
    }
}
