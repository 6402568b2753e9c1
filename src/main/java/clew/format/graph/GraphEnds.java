package clew.format.graph;

import clew.format.reading.Ends;
import clew.shape.Graph;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Chooses the start and the goals that a graph's file does not state. */
final class GraphEnds {
    private static final String BY_NAME = "chosen for its name";

    private GraphEnds() {}

    static Ends of(Graph graph, @Nullable Integer stated, List<Integer> goals) {
        boolean numbered = graph.nodes().stream().allMatch(node -> node.name().matches("[0-9]{1,9}"));
        List<Integer> order = graph.cells().boxed().toList();
        // If there is a node R, the nodes are probably lettered in order, and S does not mean the start.
        List<Integer> named = named(graph, "start|source" + (named(graph, "r").isEmpty() ? "|s" : ""));
        int start = stated != null
                ? stated
                : (named.isEmpty() ? order : named)
                        .stream()
                                .filter(node -> !goals.contains(node))
                                .findFirst()
                                .orElse(0);
        String origin = stated != null ? Ends.MARKED : named.contains(start) ? BY_NAME : "the first node";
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
        Comparator<Integer> later =
                Comparator.comparingInt(node -> numbered ? Integer.parseInt(graph.name(node)) : node);
        List<Integer> others = nodes(graph, node -> node != start);
        int last = others.stream().max(later).orElse(start);
        int goal = others.stream()
                .filter(reached(graph, start)::contains)
                .max(later)
                .orElse(last);
        String which = numbered ? "the node with the highest number" : "the last node";
        return new Ends(start, origin, List.of(goal), which + (goal == last ? "" : " that can be reached"));
    }

    private static Set<Integer> reached(Graph graph, int start) {
        Set<Integer> reached = new HashSet<>(List.of(start));
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            for (Graph.Edge edge : graph.edges()) {
                if (reached.contains(edge.from()) || (!graph.directed() && reached.contains(edge.to()))) {
                    reached.addAll(List.of(edge.from(), edge.to()));
                }
            }
        }
        return reached;
    }

    private static List<Integer> named(Graph graph, String names) {
        return nodes(graph, node -> graph.name(node).matches("(?i)" + names));
    }

    private static List<Integer> nodes(Graph graph, IntPredicate test) {
        return graph.cells().filter(test).boxed().toList();
    }
}
