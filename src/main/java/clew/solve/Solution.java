package clew.solve;

import clew.maze.Maze;
import clew.space.StateSpace;
import clew.space.States;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a search found. */
public final class Solution {
    private final Maze maze;
    private final Outcome outcome;
    private final int[] path;
    private final int[] route;
    private final PathLayers layers;
    private final long cost;
    private final int[] expanded; // under rules, the cell of each state at its first expansion only
    private final int expansions;
    private final boolean ruled;
    private final @Nullable Finding finding;
    private boolean exhausted;

    /** From the states of the path, and of each expansion. */
    Solution(StateSpace space, Outcome outcome, int[] path, long cost, int[] expanded, @Nullable Finding finding) {
        this.finding = finding;
        this.maze = space.maze();
        this.outcome = outcome;
        this.cost = cost;
        this.expansions = expanded.length;
        States states = space.states().orElse(null);
        this.ruled = states != null;
        this.path = states == null ? path : cells(states, path);
        this.route = states == null ? path : walked(states, path);
        this.layers = states == null ? PathLayers.NONE : PathLayers.of(states, path);
        if (states != null) {
            this.expanded = cells(states, firsts(expanded));
        } else {
            // Memory for a solution is set aside by the number of cells, so a very long list of expansions is kept
            // without its repeats.
            this.expanded = expanded.length > maze.size() ? firsts(expanded) : expanded;
        }
    }

    private static int[] cells(States states, int[] some) {
        int skipped = some.length > 0 && some[0] == States.SOURCE ? 1 : 0;
        int[] cells = new int[some.length - skipped];
        Arrays.setAll(cells, i -> states.cell(some[i + skipped]));
        return cells;
    }

    private static int[] walked(States states, int[] path) {
        IntStream.Builder cells = IntStream.builder();
        for (int i = 0; i < path.length; i++) {
            states.cellsEntered(i == 0 ? States.SOURCE : path[i - 1], path[i]).forEach(cells::add);
        }
        return cells.build().toArray();
    }

    public Maze maze() {
        return maze;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** Empty for a solver that only seeks one route. */
    public Optional<Finding> finding() {
        return Optional.ofNullable(finding);
    }

    Solution asExhausted() {
        exhausted = true;
        return this;
    }

    /** Whether it marked cells and ran out of them, so that such a program would answer that there is no path. */
    public boolean exhausted() {
        return exhausted;
    }

    public boolean found() {
        return outcome == Outcome.FOUND;
    }

    /**
     * The cell of each state from a start to the end; empty if no path was found. Without rules it is a simple route of
     * adjacent cells. With them it may come back to a cell, stay in one for a turn, or skip those that a ball rolls over.
     */
    public List<Integer> path() {
        return listOf(path);
    }

    /** Every cell that the path goes through, each beside the one before, for drawing it. */
    public List<Integer> route() {
        return listOf(route);
    }

    public PathLayers layers() {
        return layers;
    }

    private static List<Integer> listOf(int[] cells) {
        // A view, since boxing millions of cells at once would take five times their memory.
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return cells[index];
            }

            @Override
            public int size() {
                return cells.length;
            }
        };
    }

    /** -1 without a path. */
    public int moves() {
        return path.length - 1;
    }

    /** The path's {@code Cost}; 0 without one. */
    public long cost() {
        return cost;
    }

    /** The cells in the order first entered, or taken off the frontier. Under rules a cell is there once for each state. */
    public IntStream visits() {
        return Arrays.stream(ruled ? expanded : firsts(expanded));
    }

    private static int[] firsts(int[] expanded) {
        BitSet seen = new BitSet();
        // A walker may enter each cell many times, so its expansions can far outnumber the states.
        int[] visits = new int
                [Math.min(expanded.length, 1 + Arrays.stream(expanded).max().orElse(0))];
        int count = 0;
        for (int cell : expanded) {
            if (!seen.get(cell)) {
                seen.set(cell);
                visits[count++] = cell;
            }
        }
        return count == visits.length ? visits : Arrays.copyOf(visits, count);
    }

    /** How many {@link #visits} there are. */
    public int visited() {
        if (ruled) {
            return expanded.length;
        }
        BitSet seen = new BitSet();
        Arrays.stream(expanded).forEach(seen::set);
        return seen.cardinality();
    }

    /** Like {@link #visited}, but a cell counts each time that it is entered. */
    public int expansions() {
        return expansions;
    }

    public long bytes() {
        return layers.bytes()
                + 4L * (path.length + expanded.length + (ruled ? route.length : 0))
                + (finding instanceof Finding.Routes routes ? routes.list().bytes() : 0);
    }
}
