package clew.space;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Graph;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A maze and the rules by which it is searched. The order and the heuristic apply to a square only. */
public record Problem(Maze maze, Order order, boolean diagonals, Corners corners, Heuristic heuristic) {
    public Problem {
        corners = diagonals ? corners : Corners.KEEP;
        if (diagonals && !maze.isSquare()) {
            throw Refusal.ofParameter(
                    "diagonals",
                    "needs a maze of square cells, not one of " + maze.shape().words() + ".");
        }
    }

    /** With no corner cut. */
    public Problem(Maze maze, Order order, boolean diagonals, Heuristic heuristic) {
        this(maze, order, diagonals, Corners.KEEP, heuristic);
    }

    /** With the default heuristic. */
    public Problem(Maze maze, Order order, boolean diagonals, Corners corners) {
        this(maze, order, diagonals, corners, Heuristic.tightest(diagonals));
    }

    /** With no corner cut, and the default heuristic. */
    public Problem(Maze maze, Order order, boolean diagonals) {
        this(maze, order, diagonals, Heuristic.tightest(diagonals));
    }

    /** Whether the route with the fewest moves is sure to be the cheapest too. */
    public boolean movesCostTheSame() {
        return !diagonals && !maze.hasTerrain() && !(maze.shape() instanceof Graph graph && graph.hasCosts());
    }

    /** Whether a diagonal may reach a cell that straight moves cannot: only by slipping between two blocks. */
    public boolean diagonalsMayReachMore() {
        return corners == Corners.CUT && maze.walls() == Walls.BLOCK;
    }

    /** A cell's ports, open or not, in the order in which they are tried. Diagonals are not among them. */
    public IntStream ports(int cell) {
        return maze.isSquare() ? order.ports() : IntStream.range(0, maze.shape().ports(cell));
    }

    /** The order in which neighbours are tried, in words. */
    public String orderWords() {
        return maze.isSquare()
                ? order.words() + (diagonals ? ", then the diagonals" : "")
                : maze.shape().portOrder();
    }

    /** Sentences that point out where a graph's estimates are too high or inconsistent. */
    public List<String> heuristicFaults() {
        return EstimateFaults.of(maze).sentences();
    }

    /** Why an A* that never reopens a cell may miss the cheapest route here, as a clause; empty if it cannot. */
    public Optional<String> heuristicFlaw() {
        if (heuristic.overestimates(diagonals)) {
            return Optional.of("Manhattan distance overestimates diagonals");
        }
        EstimateFaults faults = EstimateFaults.of(maze);
        if (!faults.tooHigh().isEmpty()) {
            return Optional.of("h overestimates");
        }
        return faults.inconsistent().isEmpty()
                ? Optional.empty()
                : Optional.of("h is inconsistent and no node is reopened");
    }

    /** The same problem without diagonals. */
    public Problem straight() {
        return new Problem(maze, order, false, heuristic);
    }

    public StateSpace space() {
        return new StateSpace(this);
    }
}
