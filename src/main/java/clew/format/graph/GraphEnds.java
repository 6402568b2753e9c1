package clew.format.graph;

import clew.format.reading.Ends;
import clew.shape.Graph;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Chooses the start and the goals that a graph's file does not state. */
final class GraphEnds {
    private static final String BY_NAME = "chosen for its name";

    private GraphEnds() {}

    static Ends of(Graph graph, @Nullable Integer stated, List<Integer> goals) {
        boolean numbered = graph.nodes().stream().allMatch(node -> node.name().matches("[0-9]{1,9}"));
        List<Integer> order = graph.cells()
                .boxed()
                .sorted(Comparator.comparingInt(node -> numbered ? Integer.parseInt(graph.name(node)) : node))
                .toList();
        // Where nodes are lettered in order, S and G are letters like any other.
        List<Integer> named = named(graph, "start|source" + (named(graph, "r").isEmpty() ? "|s" : ""));
        int start = stated != null
                ? stated
                : (named.isEmpty() ? order : named)
                        .stream()
                                .filter(node -> !goals.contains(node))
                                .findFirst()
                                .orElse(0);
        String origin = stated != null
                ? Ends.MARKED
                : named.contains(start) ? BY_NAME : numbered ? "the node with the lowest number" : "the first node";
        if (!goals.isEmpty()) {
            return new Ends(start, origin, goals, Ends.MARKED);
        }
        List<Integer> zero = nodes(graph, node -> graph.nodes().get(node).estimate() == 0);
        if (graph.hasEstimates() && zero.size() == 1 && zero.get(0) != start) {
            return new Ends(start, origin, zero, "the node whose estimate is 0");
        }
        boolean lettered = named.isEmpty() && !named(graph, "f").isEmpty();
        for (String names :
                List.of("goal[0-9]?|end|target|sink", lettered ? "" : "g[0-9]?", named.isEmpty() ? "" : "t")) {
            List<Integer> found = named(graph, names);
            if (!found.isEmpty() && !found.contains(start)) {
                return new Ends(start, origin, found, BY_NAME);
            }
        }
        int last = order.stream().filter(node -> node != start).reduce(start, (earlier, later) -> later);
        return new Ends(start, origin, List.of(last), numbered ? "the node with the highest number" : "the last node");
    }

    private static List<Integer> named(Graph graph, String names) {
        return nodes(graph, node -> graph.name(node).matches("(?i)" + names));
    }

    private static List<Integer> nodes(Graph graph, IntPredicate test) {
        return graph.cells().filter(test).boxed().toList();
    }
}
