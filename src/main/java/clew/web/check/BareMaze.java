package clew.web.check;

import clew.maze.Maze;
import clew.run.replay.Viewport;
import clew.shape.CellNames;
import clew.shape.Grid;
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
        Grid grid = maze.grid();
        BoardView board = BoardView.of(
                "maze",
                Painter.of(maze).paint(Viewport.corner(grid)),
                maze.walls().id());
        String goals = maze.goals().size() > NAMED_GOALS
                ? "any of " + maze.goals().size() + " goals"
                : maze.goals().stream().map(grid::name).collect(Collectors.joining(" or "));
        String facts = "%d × %d cells, from %s to %s. Cells are (row, column), counted from 0."
                .formatted(grid.rows(), grid.cols(), grid.name(maze.start()), goals);
        return new BareMaze(
                board, CellNames.unbroken(facts) + (Viewport.isWindowed(grid) ? " Only a corner is shown." : ""));
    }
}
