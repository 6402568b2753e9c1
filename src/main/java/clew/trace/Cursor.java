package clew.trace;

import java.util.Arrays;
import java.util.stream.Stream;

/** A trace's data structures, positioned at a step. For one thread at a time. */
public final class Cursor {
    private final Trace<?> trace;
    private final Store[] stores;
    private final View view;
    private final Captions captions;
    private int position = -1; // of the current step in the log
    private int number;

    Cursor(Trace<?> trace) {
        this.trace = trace;
        Run run = new Run(null, true, Budget.DEFAULT);
        Algorithm<?> algorithm = trace.program().instance().apply(run);
        this.stores = run.stores();
        this.captions = Captions.of(trace.program().id());
        replayTo(1);
        this.view = new View(trace.stepAt(position, number));
        algorithm.describe(view);
    }

    public Trace<?> trace() {
        return trace;
    }

    /** Moves to a step, which is clamped to the run. */
    public Cursor seek(int step) {
        replayTo(trace.clamp(step));
        view.moveTo(trace.stepAt(position, number));
        return this;
    }

    private void replayTo(int wanted) {
        Log log = trace.log;
        boolean forward = wanted > number;
        int direction = forward ? 1 : -1;
        int at = position;
        for (int remaining = Math.abs(wanted - number); remaining > 0; ) {
            at += direction;
            long entry = log.get(at);
            if (Log.isStep(entry)) {
                remaining--;
            } else {
                Log.replay(entry, stores, forward);
            }
        }
        position = at;
        number = wanted;
    }

    public Step step() {
        return view.step();
    }

    /** The steps after this one. */
    public Stream<Step> ahead() {
        return trace.stepsFrom(position, number, 1);
    }

    /** The steps before this one, nearest first. */
    public Stream<Step> behind() {
        return trace.stepsFrom(position, number, -1);
    }

    public View view() {
        return view;
    }

    public String caption() {
        return captions.at(view);
    }

    public Frame frame(Window window) {
        return new Frame(
                step(),
                trace.total(),
                caption(),
                view.readVariables(),
                view.readPanels(),
                view.readCheck(),
                board(window));
    }

    public Board board(Window window) {
        return view.painter().paint(window);
    }

    public long bytes() {
        return Arrays.stream(stores).mapToLong(Store::bytes).sum() + 2048;
    }
}
