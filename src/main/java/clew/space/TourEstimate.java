package clew.space;

import clew.Refusal;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The estimate where several targets, goals or keys, must all be visited: the moves to the nearest one that is left,
 * plus a minimum spanning tree of all that are left. A route reaches one of them and then joins them up, so it is never
 * shorter. The moves go round walls unless walls may be broken, and through doors. The estimate is consistent.
 */
public final class TourEstimate implements Estimate {
    /** A table of distances is kept for each target, and these are the most cells in all of them. */
    public static final int MAX_TABLE_CELLS = 4_000_000;

    private final States states;
    private final boolean keys;
    private final long targets; // a bit for each
    private final int[][] moves; // moves[t][c]: from the cell c to the target t
    private final int[][] between; // between[t][u]: from one target to another
    private int[] trees = new int[0]; // trees[l]: 1 + the spanning tree of what is left in the layer l, or 0 if unknown

    TourEstimate(States states) {
        this.states = states;
        Problem problem = states.problem();
        Maze maze = problem.maze();
        keys = problem.rules().goals() == Goals.KEYS;
        List<int[]> places = keys ? keyPlaces(maze) : goalPlaces(maze);
        targets = keys ? maze.keys() : (1L << places.size()) - 1;
        if (!fits(problem)) {
            throw new Refusal("An estimate for visiting everything measures the maze once for each goal or key, "
                    + "4,000,000 cells at most. Use a smaller maze, fewer of them, or Dijkstra's algorithm.");
        }
        StateSpace ways = problem.rules().breaks() == 0
                ? problem.cells()
                : StateSpace.of(MazeBuilder.open(maze.shape(), Walls.THIN).build());
        moves = places.stream().map(cells -> distances(ways, cells)).toArray(int[][]::new);
        between = new int[moves.length][moves.length];
        for (int t = 0; t < moves.length; t++) {
            for (int u = 0; u < moves.length && moves[t].length > 0; u++) {
                int[] from = moves[t];
                between[t][u] = Arrays.stream(places.get(u))
                        .map(cell -> Math.max(0, from[cell]))
                        .min()
                        .orElse(0);
            }
        }
    }

    /** Whether the problem's tables, if it needs any, are within the limit. */
    public static boolean fits(Problem problem) {
        Maze maze = problem.maze();
        long tables = problem.rules()
                .targets(Integer.bitCount(maze.keys()), maze.goals().size());
        return tables * maze.size() <= MAX_TABLE_CELLS;
    }

    private static List<int[]> goalPlaces(Maze maze) {
        return maze.goals().stream().map(goal -> new int[] {goal}).toList();
    }

    /** A key may lie in several places, or in none. */
    private static List<int[]> keyPlaces(Maze maze) {
        Map<Integer, Item> items = maze.items();
        return IntStream.range(0, Item.LOCKS)
                .mapToObj(lock -> items.keySet().stream()
                        .filter(cell -> Item.key(lock).equals(items.get(cell)))
                        .mapToInt(cell -> cell)
                        .toArray())
                .toList();
    }

    private static int[] distances(StateSpace ways, int[] from) {
        if (from.length == 0) {
            return from;
        }
        Distances.Wave wave = new Distances.Wave(ways);
        wave.from(from);
        return wave.moves;
    }

    @Override
    public long from(int state) {
        if (state == States.SOURCE) {
            return 0;
        }
        int number = states.layerOf(state);
        Layer layer = states.layer(number);
        long left = targets & ~(keys ? layer.keys() : layer.goals());
        if (left == 0) {
            return 0;
        }
        int cell = states.cell(state);
        int nearest = Integer.MAX_VALUE;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            nearest = Math.min(nearest, Math.max(0, moves[Long.numberOfTrailingZeros(rest)][cell]));
        }
        if (number >= trees.length) {
            trees = Arrays.copyOf(trees, 2 * number + 1);
        }
        if (trees[number] == 0) {
            trees[number] = 1 + spanningTree(left);
        }
        return (nearest + trees[number] - 1) * Cost.STRAIGHT;
    }

    /** By Prim's algorithm. */
    private int spanningTree(long members) {
        int[] gap = new int[moves.length]; // gap[t]: from the target t to the tree so far
        Arrays.fill(gap, Integer.MAX_VALUE);
        int total = 0;
        int joined = Long.numberOfTrailingZeros(members);
        for (long outside = members & ~(1L << joined); outside != 0; outside &= ~(1L << joined)) {
            int[] fromJoined = between[joined];
            joined = Long.numberOfTrailingZeros(outside);
            for (long rest = outside; rest != 0; rest &= rest - 1) {
                int target = Long.numberOfTrailingZeros(rest);
                gap[target] = Math.min(gap[target], fromJoined[target]);
                joined = gap[target] < gap[joined] ? target : joined;
            }
            total += gap[joined];
        }
        return total;
    }
}
