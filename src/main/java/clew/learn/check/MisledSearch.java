package clew.learn.check;

import clew.learn.check.HeapValidator.Ranking;
import clew.shape.Graph;
import clew.space.Heuristic;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Runs A* on a graph whose estimates are faulty, to learn which dearer routes a right program may return. The ways to
 * break ties are too many to try them all, so it tries those that favour the route or avoid it, and some by chance.
 */
final class MisledSearch {
    private static final int TRIES = 12;

    /** Reopening can take exponential time, so a run ends while one more visit still fits. */
    private static final int MAX_ENTRIES = Validator.MAX_GRAPH_ENTRIES - Graph.MAX_NODES;

    private MisledSearch() {}

    /** Whether some run visits all the route's nodes, and ends at its goal by a route that is no cheaper. */
    static boolean mayReturn(SearchGraph graph, List<Spot> route, long cost) {
        List<Integer> nodes = route.stream().map(graph::cell).toList();
        for (HeapPolicy policy : List.of(HeapPolicy.TEXTBOOK, HeapPolicy.REOPENING)) {
            for (int seed = 0; seed < TRIES; seed++) {
                HeapValidator search = HeapValidator.of(graph, Heuristic.MANHATTAN, policy, Ranking.BY_COST);
                Comparator<Integer> ties = ties(graph.shape.size(), nodes, seed);
                while (!search.mayStop() && search.entries() < MAX_ENTRIES) {
                    search.visit(Collections.min(search.legal(), ties));
                }
                if (nodes.stream().allMatch(search.visited::get) && cost <= search.routeCost()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Comparator<Integer> ties(int size, List<Integer> route, int seed) {
        int[] chance = new Random(seed).ints(size).toArray();
        int side = seed % 3 - 1; // the route's nodes come first, as any other, or last
        return Comparator.<Integer>comparingInt(node -> route.contains(node) ? side : 0)
                .thenComparingInt(node -> chance[node]);
    }
}
