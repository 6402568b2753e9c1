package clew.generate.locks;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.space.StateSpace;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** How much a route from a start to a goal must grow to pass through each cell. O(cells) time and space. */
final class Detours {
    private static final int DEAREST = 9;

    private Detours() {}

    /**
     * The extra cost for each cell: 0 on a best route, and below 0 where no route passes.
     *
     * @param price what entering a cell costs, 1 to 9
     */
    static int[] of(StateSpace ways, IntUnaryOperator price) {
        Maze maze = ways.maze();
        int[] through = costs(ways, maze.starts(), price, cell -> 0);
        int[] onward = costs(ways, maze.goals(), price, price);
        int best = maze.goals().stream()
                .mapToInt(goal -> through[goal])
                .filter(cost -> cost != NONE)
                .min()
                .orElse(0);
        for (int cell = 0; cell < through.length; cell++) {
            boolean passed = through[cell] != NONE && onward[cell] != NONE;
            // The cost from the start and the cost to the goal both include this cell, so its price is taken off once.
            through[cell] = passed ? through[cell] + onward[cell] - price.applyAsInt(cell) - best : NONE;
        }
        return through;
    }

    /** Dijkstra's algorithm with a list for each cost. A cell costs the same from every side, so its first cost is final. */
    private static int[] costs(StateSpace ways, List<Integer> sources, IntUnaryOperator price, IntUnaryOperator first) {
        int[] costs = new int[ways.size()];
        int[] next = new int[ways.size()];
        int[] lists = new int[DEAREST + 1];
        Arrays.fill(costs, NONE);
        Arrays.fill(lists, NONE);
        for (int source : sources) {
            costs[source] = first.applyAsInt(source);
            next[source] = lists[costs[source]];
            lists[costs[source]] = source;
        }
        for (int cost = 0, waiting = sources.size(); waiting > 0; cost++) {
            for (int cell = lists[cost % lists.length]; cell != NONE; cell = next[cell], waiting--) {
                for (int i = 0; i < ways.degree(cell); i++) {
                    int near = ways.neighbour(cell, i);
                    if (costs[near] == NONE) {
                        costs[near] = cost + price.applyAsInt(near);
                        next[near] = lists[costs[near] % lists.length];
                        lists[costs[near] % lists.length] = near;
                        waiting++;
                    }
                }
            }
            lists[cost % lists.length] = NONE;
        }
        return costs;
    }
}
