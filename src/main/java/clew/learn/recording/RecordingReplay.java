package clew.learn.recording;

import static clew.shape.Shape.NONE;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.search.Verdict;
import clew.trace.Algorithm;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.View;
import clew.view.Viewable;
import java.util.BitSet;
import java.util.List;

/**
 * A recording as a run of the player. Its trace holds only each step's line and the cell last visited. The variables
 * are in the recording, which undoes its own writes, so a trace of it has one cursor.
 */
public final class RecordingReplay extends Algorithm<Analysis> implements Viewable {

    private static final int CAPTION_LENGTH = 200;

    private final Analysis analysis;
    private final SourceListing source;

    private RecordingReplay(Run run, Analysis analysis, SourceListing source) {
        super(run);
        this.analysis = analysis;
        this.source = source;
    }

    public static Program<Analysis> program(Analysis analysis) {
        SourceListing source = new SourceListing(analysis.recording());
        return new Program<>("recording", run -> new RecordingReplay(run, analysis, source), source.listings());
    }

    @Override
    protected Analysis execute() {
        Recording recording = analysis.recording();
        List<Verdict.Visited> visits = visits();
        int cell = NONE;
        for (int step = 1, next = 0; step <= recording.total(); step++) {
            int before = next;
            for (; next < visits.size() && visits.get(next).step() <= step; next++) {
                cell = visits.get(next).spot().cell(analysis.found().maze().shape());
            }
            String kind = source.kind(recording.moment(step));
            if (next > before) {
                expand(kind, cell);
            } else {
                step(kind, analysis.span().contains(step) ? cell : NONE);
            }
        }
        return analysis;
    }

    private List<Verdict.Visited> visits() {
        Verdict verdict = analysis.verdict();
        return verdict == null ? List.of() : verdict.visits();
    }

    @Override
    protected long heldBytes() {
        return analysis.recording().bytes() + 64L * analysis.found().maze().size() + 64L * visits().size();
    }

    @Override
    public void describe(View view) {
        Recording recording = analysis.recording();
        BitSet keyMoments = new BitSet();
        visits().forEach(visit -> keyMoments.set(visit.step()));
        Verdict verdict = analysis.verdict();
        if (verdict != null && verdict.fault() != null) {
            keyMoments.set(verdict.fault().step());
        }
        view.maze(analysis.found().maze())
                .walker(View.Walker.MOUSE)
                .fact("deed", () -> {
                    recording.seek(view.step().number());
                    return ValueText.visible(ValueText.cut(new Narrator(recording).caption(), CAPTION_LENGTH));
                })
                .whereUntouched(cell -> analysis.naming()
                        .in(
                                verdict == null
                                        ? "Clew cannot tell when this program visits " + view.name(cell) + "."
                                        : "The search never visits " + view.name(cell) + "."))
                .keyMoments(keyMoments::get);
    }
}
