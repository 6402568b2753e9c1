package clew.learn.check;

import clew.maze.Maze;
import clew.maze.Moves;
import clew.maze.Order;
import clew.maze.Refusal;
import clew.solve.Solver;
import clew.trace.Program;
import clew.trace.View;
import java.util.List;

/**
 * What a student's search did on a maze, to be checked. A run is legal if some choice among neighbours and ties gives
 * it. It may go on past a goal, and must not stop before one while a cell is left. Checking takes time linear in the
 * run; a path also takes one search of the maze.
 *
 * @param spots as read by {@link Printout#read}
 */
public record Check(Maze maze, boolean diagonals, Solver solver, Subject subject, List<Spot> spots) {
    /** {@code dfs-unwind} counts as {@code dfs}. */
    public static final List<Solver> SOLVERS = List.of(Solver.DFS, Solver.DFS_UNWIND, Solver.BFS, Solver.DIJKSTRA);

    public Check {
        requireCheckable(solver);
        spots = List.copyOf(spots);
    }

    public static void requireCheckable(Solver solver) {
        if (!SOLVERS.contains(solver)) {
            throw new Refusal("Clew checks programs for the solvers dfs, bfs and dijkstra, not " + solver.id() + ".");
        }
    }

    public Report report() {
        return judge().report(spots);
    }

    /** Plays the spots on the maze up to the first wrong one. Its last step shows the report, which is its result. */
    public Program<Report> replay() {
        Judge judge = judge();
        Report report = judge.report(spots);
        // The program stays in a cache. No legal run is longer than its maze, so the rest need not stay with it.
        int length = spots.size();
        List<Spot> shown = spots.subList(0, Math.min(length, maze.size() + View.PANEL_ITEMS));
        Check kept = new Check(maze, diagonals, solver, subject, shown);
        return new Program<>("check-" + subject.id(), run -> new Replay(run, kept, length, judge, report));
    }

    private Judge judge() {
        Moves moves = new Moves(maze, Order.DEFAULT, diagonals);
        return subject == Subject.VISITS ? new VisitsJudge(moves, solver) : new PathJudge(moves, solver);
    }
}
