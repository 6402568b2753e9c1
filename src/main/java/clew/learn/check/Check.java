package clew.learn.check;

import clew.Refusal;
import clew.shape.Shape;
import clew.solve.catalogue.Frontier;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.StateSpace;
import clew.trace.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a student's cells are held to. A run is legal if some right form of the search gives it, with some choice among
 * neighbours and ties. It may go on past a goal, and must not stop before one while a cell is left. Checking takes a
 * bounded number of passes over the run; a path also takes one search of the maze.
 *
 * @param heuristic for A* and greedy search on a square; null accepts any
 * @param strict accepts only the textbook's form
 */
public record Check(
        StateSpace moves, Solver solver, @Nullable Heuristic heuristic, boolean strict, Subject subject) {
    /** {@code dfs-unwind} counts as {@code dfs}. */
    public static final List<Solver> SOLVERS =
            List.of(Solver.DFS, Solver.DFS_UNWIND, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);

    public Check {
        requireCheckable(solver);
    }

    public static void requireCheckable(Solver solver) {
        if (!SOLVERS.contains(solver)) {
            throw new Refusal("Clew checks programs for the solvers dfs, bfs, dijkstra, astar and greedy, not "
                    + solver.id() + ".");
        }
    }

    /** One judge can be asked about many lists of cells, and searches the maze at most once for them all. */
    public Judge judge() {
        SearchGraph graph = new SearchGraph(moves);
        return subject == Subject.VISITS ? new VisitsJudge(this, graph) : new PathJudge(this, graph);
    }

    /** Plays the spots on the maze up to the first wrong one. Its last step shows the report, which is its result. */
    public Program<Report> replay(List<Spot> spots) {
        return CheckReplay.program(this, spots);
    }

    boolean heedsCosts() {
        return heedsCosts(solver);
    }

    public static boolean heedsCosts(Solver solver) {
        return solver == Solver.DIJKSTRA || solver == Solver.ASTAR;
    }

    boolean isDepthFirst() {
        return solver.keeps(Frontier.STACK);
    }

    boolean usesHeap() {
        return heedsCosts() || solver == Solver.GREEDY;
    }

    public Shape shape() {
        return moves.maze().shape();
    }

    public Check withOtherSubject() {
        return new Check(moves, solver, heuristic, strict, subject == Subject.PATH ? Subject.VISITS : Subject.PATH);
    }

    Check withStrict(boolean only) {
        return new Check(moves, solver, heuristic, only, subject);
    }
}
