package clew.web.practice;

import clew.learn.Terms;
import clew.shape.Graph;
import clew.shape.Shape;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A node in the table of a graph, which gives what the drawing cannot: the order in which its edges are tried.
 *
 * @param estimate empty if the graph has none
 * @param edges where each leads, with its cost if the graph has costs
 */
public record NodeRow(String name, String estimate, String edges) {
    /** Empty for any shape but a graph. */
    public static List<NodeRow> all(Shape shape) {
        if (!(shape instanceof Graph graph)) {
            return List.of();
        }
        Terms terms = new Terms(graph);
        boolean costs = graph.hasCosts();
        return graph.cells()
                .mapToObj(node -> new NodeRow(
                        graph.name(node),
                        graph.hasEstimates()
                                ? terms.cost(graph.nodes().get(node).estimate())
                                : "",
                        IntStream.range(0, graph.ports(node))
                                .filter(port -> graph.isExit(node, port))
                                .map(port -> graph.across(node, port))
                                .mapToObj(near -> graph.name(near)
                                        + (costs ? "\u00a0(" + terms.cost(graph.distance(node, near)) + ")" : ""))
                                .collect(Collectors.joining(", "))))
                .toList();
    }
}
