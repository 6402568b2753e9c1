package clew.web.recording;

import clew.learn.recording.Analysis;
import clew.learn.recording.CellNaming;
import clew.learn.recording.display.DrawnLayer;
import clew.learn.recording.display.LayerLine;
import clew.learn.recording.display.Snapshot;
import clew.learn.recording.search.Verdict;
import clew.run.address.Params;
import clew.run.replay.Jump;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.shape.CellNames;
import clew.shape.Shape;
import clew.view.CellView;
import clew.view.Look;
import clew.web.player.BoardView;
import clew.web.player.TransportView;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A recording's page at one step.
 *
 * @param kind the kind of the step, which picks its line
 * @param usuallyHidden the layers that are switched off where the address does not say
 */
public record RunPage(
        String runQuery,
        Banner banner,
        List<SourceView> files,
        String kind,
        String caption,
        String note,
        Shape shape,
        BoardView board,
        Snapshot shown,
        List<Switch> switches,
        String usuallyHidden,
        CellNaming naming,
        TransportView transport) {

    /** A layer, with its checkbox and its swatch. */
    public record Switch(DrawnLayer layer, boolean on, CellView sample, LayerLine line) {}

    static RunPage of(RecordingAddress address, Replay replay, Params request) {
        Analysis analysis = (Analysis) replay.trace().result();
        List<DrawnLayer> layers = DrawnLayer.of(analysis);
        List<SourceView> files = SourceView.of(
                analysis.recording(), replay.listings().in(analysis.recording().language()));
        Params run = address.params();
        return replay.read(cursor -> {
            analysis.recording().seek(analysis.recording().total());
            List<String> ends = layers.stream()
                    .filter(layer -> layer.staysOnAnEnd(analysis))
                    .map(DrawnLayer::id)
                    .toList();
            Set<String> hidden =
                    request.has(RecordedStep.HIDE) ? RecordedStep.hidden(request, RecordedStep.HIDE) : Set.copyOf(ends);
            // Of two values the first counts.
            String note = Jump.follow(request.and("step", opening(analysis)), cursor);
            Snapshot shown = Snapshot.of(cursor, layers, hidden, Viewport.of(cursor, request, "window"));
            return new RunPage(
                    run.query(),
                    Banner.of(analysis),
                    files,
                    cursor.step().kind(),
                    CellNames.unbroken(cursor.caption()),
                    note,
                    replay.shape(),
                    BoardView.of("maze", shown.board(), cursor.view()),
                    shown,
                    switches(layers, hidden, shown),
                    String.join(",", ends),
                    analysis.naming(),
                    new TransportView(
                            run.and(request.only(List.of(RecordedStep.HIDE))),
                            RunController.STEP + "?" + run.query(),
                            cursor.step().number(),
                            cursor.trace().total(),
                            replay.marks(),
                            0));
        });
    }

    private static int opening(Analysis analysis) {
        Verdict verdict = analysis.verdict();
        if (verdict != null && verdict.fault() != null) {
            return verdict.fault().step();
        }
        // The steps before a later search show nothing of it.
        return analysis.search() > 1 && verdict != null && !verdict.visits().isEmpty()
                ? verdict.visits().get(0).since()
                : 1;
    }

    private static List<Switch> switches(List<DrawnLayer> layers, Set<String> hidden, Snapshot shown) {
        return IntStream.range(0, layers.size())
                .mapToObj(i -> new Switch(
                        layers.get(i),
                        !hidden.contains(layers.get(i).id()),
                        CellView.of(layers.get(i).sample(), Look.SAMPLE_SHAPE),
                        shown.layers().get(i)))
                .toList();
    }

    public List<Switch> rows() {
        return switches.stream().filter(each -> !each.layer.isMarker()).toList();
    }

    public List<Switch> chips() {
        return switches.stream().filter(each -> each.layer.isMarker()).toList();
    }

    /** Whether the board is larger with the list of layers beside it than below it, in pixels of a laptop's screen. */
    public boolean listsBeside() {
        double listHeight =
                27 * (rows().size() + (naming.columnFirst() ? 1 : 0) + Math.min(2, (chips().size() + 4) / 5));
        double below = Math.min(640.0 / board.cols(), (440 - listHeight) / board.rows());
        double beside = Math.min(400.0 / board.cols(), 440.0 / board.rows());
        return !windowed() && beside > below;
    }

    public boolean windowed() {
        return Viewport.isWindowed(shape);
    }

    /** What the picture of a whole large maze shows. */
    public String overviewKey() {
        return "The whole maze, without the layers.";
    }
}
