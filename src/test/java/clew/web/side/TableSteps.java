package clew.web.side;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.run.replay.RecentRows;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Trace;
import clew.view.Cursor;
import java.util.IntSummaryStatistics;

/** Steps through a run with the Table showing, and does for the table what a step request does. */
public final class TableSteps {
    private final TableView table = new TableView();
    private final Cursor cursor;
    private final RecentRows recent;

    public TableSteps(Solver solver, Maze maze) {
        Trace<Solution> trace =
                solver.program(new Problem(maze, Order.DEFAULT, false)).trace();
        cursor = new Cursor(trace);
        recent = new RecentRows(trace.result().expansions());
    }

    /** A maze without walls, where the frontier is as long as a side. */
    public static Maze room(int side) {
        return MazeBuilder.open(new Grid(side, side), Walls.THIN).build();
    }

    public int total() {
        return cursor.trace().total();
    }

    /** Opens the table at a step. */
    public TableSteps at(int step) {
        table.paint(recent, cursor.seek(step));
        return this;
    }

    /** Takes so many steps forward (1) or back (-1), and gives the characters that each sends. */
    public IntSummaryStatistics walk(int steps, int direction) {
        IntSummaryStatistics sent = new IntSummaryStatistics();
        for (int i = 0; i < steps; i++) {
            Sheet shown = table.paint(recent, cursor);
            Sheet wanted = table.paint(recent, cursor.seek(cursor.step().number() + direction));
            sent.accept(wanted.changesSince(shown).orElseGet(wanted::html).length());
        }
        return sent;
    }
}
