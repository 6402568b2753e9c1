package clew.web.check;

import clew.learn.Terms;
import clew.maze.Maze;
import clew.run.replay.Viewport;
import clew.shape.CellNames;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.view.Painter;
import clew.web.player.BoardView;
import java.util.stream.Collectors;

/**
 * A maze with no search on it.
 *
 * @param facts its size and ends, in words
 */
public record BareMaze(BoardView board, String facts) {
    private static final int NAMED_GOALS = 4;

    static BareMaze of(Maze maze) {
        Shape shape = maze.shape();
        BoardView board = BoardView.of(
                "maze",
                Painter.of(maze).paint(Viewport.corner(shape)),
                maze.walls().id());
        String goals = maze.goals().size() > NAMED_GOALS
                ? "any of " + maze.goals().size() + " goals"
                : maze.goals().stream().map(shape::name).collect(Collectors.joining(" or "));
        String size = shape instanceof Grid grid ? grid.rows() + " × " + grid.cols() + " cells" : shape.words();
        String facts =
                "%s, from %s to %s. %s".formatted(size, shape.name(maze.start()), goals, new Terms(shape).naming());
        return new BareMaze(
                board, CellNames.unbroken(facts) + (Viewport.isWindowed(shape) ? " Only a corner is shown." : ""));
    }
}
