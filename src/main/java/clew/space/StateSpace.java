package clew.space;

import static java.util.Objects.requireNonNull;

import clew.maze.Adjacency;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a solver searches: where it starts and ends, and each state's neighbours in the order in which they are tried. A
 * state is an int. In a plain maze it is the cell where the searcher stands.
 *
 * <p>This is one final class for every shape, because an interface with four kinds behind it doubles the time of a search.
 */
public final class StateSpace {
    private final Problem problem;
    private final Maze maze;
    private final boolean diagonals;
    // Exactly one of these two gives the neighbours.
    private final @Nullable SquareMoves square;
    private final @Nullable Adjacency adjacency;

    public StateSpace(Problem problem) {
        this.problem = problem;
        this.maze = problem.maze();
        this.diagonals = problem.diagonals();
        this.adjacency = maze.adjacency();
        this.square = adjacency == null ? new SquareMoves(problem) : null;
    }

    /** With the default order, and no diagonals. */
    public static StateSpace of(Maze maze) {
        return new StateSpace(new Problem(maze, Order.DEFAULT, false));
    }

    public Problem problem() {
        return problem;
    }

    public Maze maze() {
        return maze;
    }

    /** Every state's number is below this. */
    public int size() {
        return maze.size();
    }

    public int start() {
        return maze.start();
    }

    public boolean isGoal(int state) {
        return maze.isGoal(state);
    }

    /** A state as users read it. */
    public String name(int state) {
        return maze.shape().name(state);
    }

    /** How many neighbours can be reached from the state. */
    public int degree(int state) {
        return square != null ? square.degree(state) : requireNonNull(adjacency).degree(state);
    }

    /** The ith of the neighbours that can be reached, for i below {@link #degree}. */
    public int neighbour(int state, int i) {
        return square != null
                ? square.neighbour(state, i)
                : requireNonNull(adjacency).neighbour(state, i);
    }

    /** All the neighbours that can be reached, in order. */
    public int[] neighbours(int state) {
        int[] neighbours = new int[degree(state)];
        for (int i = 0; i < neighbours.length; i++) {
            neighbours[i] = neighbour(state, i);
        }
        return neighbours;
    }

    /** The states from which one move leads to this one. Only in a directed graph are they not its neighbours. */
    public int[] predecessors(int state) {
        return maze.shape() instanceof Graph graph && graph.directed()
                ? IntStream.range(0, graph.ports(state))
                        .map(port -> graph.across(state, port))
                        .filter(near -> joins(near, state))
                        .toArray()
                : neighbours(state);
    }

    /** Whether one move leads from the first state to the second. */
    public boolean joins(int from, int to) {
        for (int i = 0; i < degree(from); i++) {
            if (neighbour(from, i) == to) {
                return true;
            }
        }
        return false;
    }

    /** The {@link Cost} of a move between neighbours: its distance times the terrain entered. */
    public long cost(int from, int to) {
        boolean straight = square != null && !diagonals; // the usual case needs no division to find rows
        return maze.terrain(to) * (straight ? Cost.STRAIGHT : maze.shape().distance(from, to));
    }

    /** Works out the problem's heuristic, which on some shapes takes a pass over the cells. */
    public Estimate estimate() {
        return Estimate.of(problem);
    }

    public boolean diagonals() {
        return diagonals;
    }

    /** Whether there are diagonals, and they follow {@link Corners#CUT}. */
    public boolean cutsCorners() {
        return problem.corners() == Corners.CUT;
    }

    /** The moves by direction, for work that has made sure of a square. */
    public SquareMoves square() {
        return requireNonNull(square, "Only a square has directions");
    }
}
