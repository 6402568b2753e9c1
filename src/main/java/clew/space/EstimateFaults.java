package clew.space;

import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where a graph's estimates, times their weight, break the two rules that A* relies on. O(nodes × edges) time at worst.
 *
 * @param tooHigh the nodes whose estimate is above the least cost from there to a goal
 * @param inconsistent the moves along which the estimate falls by more than the move costs
 * @param sentences one for each of the first few faults
 */
public record EstimateFaults(Set<Integer> tooHigh, Set<Graph.Edge> inconsistent, List<String> sentences) {
    static final EstimateFaults NONE = new EstimateFaults(Set.of(), Set.of(), List.of());

    private static final long NO_WAY = Long.MAX_VALUE;
    private static final int NAMED = 3;

    /** A maze on a tiling has none of its own: its estimates are worked out. */
    static EstimateFaults of(Problem problem) {
        Maze maze = problem.maze();
        if (!(maze.shape() instanceof Graph graph) || !graph.hasEstimates()) {
            return NONE;
        }
        List<Graph.Edge> moves = graph.edges().stream()
                .flatMap(edge -> graph.directed()
                        ? Stream.of(edge)
                        : Stream.of(edge, new Graph.Edge(edge.to(), edge.from(), edge.cost())))
                .toList();
        long[] least = leastCosts(maze, moves);
        long[] h = graph.cells().mapToLong(problem.cells().estimate()::from).toArray();
        String called = problem.estimateName();
        List<Integer> tooHigh =
                graph.cells().filter(node -> h[node] > least[node]).boxed().toList();
        List<Graph.Edge> inconsistent = moves.stream()
                .filter(move -> h[move.from()] > move.cost() + h[move.to()])
                .toList();

        List<String> sentences = new ArrayList<>();
        name(
                tooHigh,
                sentences,
                called + " overestimates at %d more",
                node -> called
                        + " overestimates at %s: it is %s, and the least cost from there is %s."
                                .formatted(graph.name(node), exact(h[node]), exact(least[node])));
        name(
                inconsistent,
                sentences,
                called + " is inconsistent on %d more",
                move -> called
                        + " is inconsistent from %s to %s: it falls from %s to %s along an edge that costs %s."
                                .formatted(
                                        graph.name(move.from()),
                                        graph.name(move.to()),
                                        exact(h[move.from()]),
                                        exact(h[move.to()]),
                                        exact(move.cost())));
        return new EstimateFaults(Set.copyOf(tooHigh), Set.copyOf(inconsistent), List.copyOf(sentences));
    }

    private static <T> void name(List<T> faults, List<String> sentences, String rest, Function<T, String> sentence) {
        faults.stream().limit(NAMED).map(sentence).forEach(sentences::add);
        if (faults.size() > NAMED) {
            sentences.add(rest.formatted(faults.size() - NAMED) + ", which the board marks.");
        }
    }

    private static String exact(long cost) {
        return Cost.exact(cost).toPlainString();
    }

    /** From each node to the nearest goal, after Bellman and Ford. */
    private static long[] leastCosts(Maze maze, List<Graph.Edge> moves) {
        long[] least = maze.shape()
                .cells()
                .mapToLong(node -> maze.isGoal(node) ? 0 : NO_WAY)
                .toArray();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Graph.Edge move : moves) {
                if (least[move.to()] != NO_WAY && move.cost() + least[move.to()] < least[move.from()]) {
                    least[move.from()] = move.cost() + least[move.to()];
                    changed = true;
                }
            }
        }
        return least;
    }
}
