package clew.learn.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import clew.learn.recording.Analysis;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.search.Choices;
import clew.learn.recording.search.Verdict;
import clew.maze.Maze;
import clew.trace.listing.Resources;
import clew.view.CellState;
import clew.view.Mark;
import clew.view.Painter;
import java.util.List;

/** The recorded program that comes with Clew, stopped at its first wrong step. */
public record RecordedExample(Recording recording, Analysis analysis, Verdict verdict, Verdict.Fault fault) {
    /** The wave's second colour, which a recording's page gives to a set. */
    private static final int SEEN_SHADE = 5;

    public static RecordedExample read() {
        Recording recording =
                Recording.read(Resources.text("runners/example/recording.json").getBytes(UTF_8));
        Analysis analysis = Analysis.of(recording, Choices.NONE);
        Verdict verdict = requireNonNull(analysis.verdict());
        Verdict.Fault fault = requireNonNull(verdict.fault());
        recording.seek(fault.step());
        return new RecordedExample(recording, analysis, verdict, fault);
    }

    public Maze maze() {
        return analysis.found().maze();
    }

    /** The current line, with so many before it and one after. They have half their indent, to fit a small space. */
    public List<String> lines(int before) {
        int current = recording.now().line();
        List<String> source = recording.files().get(0).lines().subList(current - before - 1, current + 1);
        return String.join("\n", source)
                .stripIndent()
                .replace("    ", "  ")
                .lines()
                .toList();
    }

    /** The program's set, queue and path on its maze. */
    public Painter painter() {
        List<Integer> seen = cells(LayerKind.CELLS);
        List<Integer> queue = cells(LayerKind.QUEUE);
        List<Integer> path = cells(LayerKind.PATH);
        return Painter.of(maze())
                .with((cell, look) -> {
                    if (queue.contains(cell)) {
                        look.state(CellState.FRONTIER).label(String.valueOf(queue.indexOf(cell) + 1));
                    } else if (seen.contains(cell)) {
                        look.state(CellState.VISITED).shade(SEEN_SHADE);
                    }
                    look.mark(Mark.CURRENT, cell == path.get(path.size() - 1));
                })
                .withRoute(path, CellState.VISITED);
    }

    private List<Integer> cells(LayerKind kind) {
        return analysis.layers().stream()
                .filter(layer -> layer.kind() == kind)
                .flatMap(layer -> analysis.read(layer).stream())
                .flatMap(contents -> contents.items().stream())
                .map(item -> item.spot().cell(maze().shape()))
                .toList();
    }
}
