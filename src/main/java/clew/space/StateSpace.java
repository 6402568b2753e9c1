package clew.space;

import static java.util.Objects.requireNonNull;

import clew.maze.Adjacency;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Shape;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a solver searches: where it starts and ends, and each state's neighbours in the order in which they are tried. A
 * state is an int. In a plain maze it is the cell where the searcher stands; under rules it is one of the {@link States},
 * and the space is then for one thread at a time.
 *
 * <p>This is one final class for every shape, because an interface with four kinds behind it doubles the time of a search.
 */
public final class StateSpace {
    private final Problem problem;
    private final Maze maze;
    private final boolean diagonals;
    // Exactly one of these three gives the neighbours.
    private final @Nullable SquareMoves square;
    private final @Nullable Adjacency adjacency;
    private final @Nullable RuleMoves ruled;

    StateSpace(Problem problem, @Nullable RuleMoves ruled) {
        this.problem = problem;
        this.maze = problem.maze();
        this.diagonals = problem.diagonals();
        this.ruled = ruled;
        this.adjacency = ruled == null ? maze.adjacency() : null;
        this.square = ruled == null && adjacency == null ? new SquareMoves(problem) : null;
    }

    /** The cells of a maze, with the default order and no diagonals. */
    public static StateSpace of(Maze maze) {
        return new Problem(maze, Order.DEFAULT, false).cells();
    }

    /** The same moves between cells, without the rules. */
    public StateSpace cells() {
        return ruled == null ? this : ruled.cells;
    }

    /** What a state is made of, if it is more than a cell. */
    public Optional<States> states() {
        return ruled == null ? Optional.empty() : Optional.of(ruled.states);
    }

    /** Where the searcher stands; {@code Shape.NONE} for none, and for {@link States#SOURCE}. */
    public int cell(int state) {
        return ruled == null ? state : ruled.states.cell(state);
    }

    /** The moves on a route of so many links from {@link #start}. The link from {@link States#SOURCE} is no move. */
    public int moves(int links) {
        return ruled != null && maze.startCount() != 1 ? Math.max(0, links - 1) : links;
    }

    public Problem problem() {
        return problem;
    }

    public Maze maze() {
        return maze;
    }

    /** Every state's number is below this. */
    public int size() {
        return ruled == null ? maze.size() : ruled.states.size();
    }

    /** {@code Shape.NONE} among the cells of a maze that has no start. */
    public int start() {
        return ruled != null ? ruled.start() : maze.startCount() == 0 ? Shape.NONE : maze.start();
    }

    public boolean isGoal(int state) {
        return ruled == null ? maze.isGoal(state) : ruled.isGoal(state);
    }

    /** A state as users read it. */
    public String name(int state) {
        return ruled == null ? maze.shape().name(state) : ruled.states.name(state);
    }

    /** How many neighbours can be reached from the state. */
    public int degree(int state) {
        return square != null
                ? square.degree(state)
                : ruled != null
                        ? ruled.degree(state)
                        : requireNonNull(adjacency).degree(state);
    }

    /** The ith of the neighbours that can be reached, for i below {@link #degree}. */
    public int neighbour(int state, int i) {
        return square != null
                ? square.neighbour(state, i)
                : ruled != null
                        ? ruled.neighbour(state, i)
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

    /** The cells from which one move leads to this one. Only in a directed graph are they not its neighbours. */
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
        if (ruled != null) {
            return ruled.cost(from, to);
        }
        boolean straight = square != null && !diagonals; // the usual case needs no division to find rows
        return maze.terrain(to) * (straight ? Cost.STRAIGHT : maze.shape().distance(from, to));
    }

    /** Works out the problem's heuristic, which on some shapes takes a pass over the cells. */
    public Estimate estimate() {
        return (ruled == null ? Estimate.toNearestGoal(problem) : ruled.estimate()).times(problem.weight());
    }

    /** For replaying a search that has ended: it knows the states that were met, and can meet no others. */
    public StateSpace replica() {
        return new StateSpace(problem, ruled == null ? null : new RuleMoves(problem, ruled.states.closed()));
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
