package clew.web.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import clew.learn.check.Spot;
import clew.learn.recording.Analysis;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.search.Choices;
import clew.learn.recording.search.Verdict;
import clew.maze.Maze;
import clew.shape.CellNames;
import clew.trace.listing.Resources;
import clew.view.CellState;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.Window;
import clew.web.player.BoardView;
import clew.web.player.Syntax;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The recorded example at its first wrong step, drawn from the recording itself.
 *
 * @param outside the cell that it takes, which lies above the maze
 */
public record ExamplePicture(String headline, int step, List<Line> lines, BoardView board, Spot outside) {
    private static final int LINES_BEFORE = 9;

    public record Line(int number, List<Syntax.Token> tokens, boolean current) {}

    static ExamplePicture draw() {
        Recording recording =
                Recording.read(Resources.text("runners/example/recording.json").getBytes(UTF_8));
        Analysis analysis = Analysis.of(recording, Choices.NONE);
        Verdict verdict = requireNonNull(analysis.verdict());
        Verdict.Fault fault = requireNonNull(verdict.fault());
        recording.seek(fault.step());
        return new ExamplePicture(
                CellNames.unbroken(verdict.headline()),
                fault.step(),
                lines(recording),
                board(analysis),
                requireNonNull(fault.spot()));
    }

    private static List<Line> lines(Recording recording) {
        int current = recording.now().line();
        int first = current - LINES_BEFORE;
        List<String> source = recording.files().get(0).lines().subList(first - 1, current + 1);
        // Half the indent lets the lines fit beside the board.
        List<String> shown = String.join("\n", source)
                .stripIndent()
                .replace("    ", "  ")
                .lines()
                .toList();
        return IntStream.range(0, shown.size())
                .mapToObj(i ->
                        new Line(first + i, Syntax.colour(shown.get(i), recording.language()), first + i == current))
                .toList();
    }

    private static BoardView board(Analysis analysis) {
        Maze maze = analysis.found().maze();
        List<Integer> seen = cells(analysis, LayerKind.CELLS);
        List<Integer> queue = cells(analysis, LayerKind.QUEUE);
        List<Integer> path = cells(analysis, LayerKind.PATH);
        Painter painter = Painter.of(maze)
                .with((cell, look) -> {
                    if (queue.contains(cell)) {
                        look.state(CellState.FRONTIER).label(String.valueOf(queue.indexOf(cell) + 1));
                    } else if (seen.contains(cell)) {
                        look.state(CellState.VISITED);
                    }
                    look.mark(Mark.CURRENT, cell == path.get(path.size() - 1));
                })
                .withRoute(path, CellState.PATH);
        return BoardView.of("example-board", painter.paint(Window.whole(maze.shape())), "block walker-mouse");
    }

    private static List<Integer> cells(Analysis analysis, LayerKind kind) {
        return analysis.layers().stream()
                .filter(layer -> layer.kind() == kind)
                .flatMap(layer -> analysis.read(layer).stream())
                .flatMap(contents -> contents.items().stream())
                .map(item -> item.spot().cell(analysis.found().maze().shape()))
                .toList();
    }
}
