package clew.format.saved;

import static clew.format.saved.SavedFields.parse;
import static clew.format.saved.SavedFields.required;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.saved.SavedFields.ShortList;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a save file that hold a graph. {@link GraphWriter} writes them. */
final class SavedGraph {
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Node(
            @Nullable String id,
            @Nullable Double x,
            @Nullable Double y,
            @Nullable BigDecimal h) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Edge(
            @Nullable String from,
            @Nullable String to,
            @Nullable BigDecimal cost) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Fields(
            @Nullable Boolean directed,
            @Nullable String start,
            @Nullable ShortList<String> goals,
            @Nullable ShortList<Node> nodes,
            @Nullable ShortList<Edge> edges) {}

    /** Apart from the others, since version 2 ignores a field of this name, whatever it holds. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Starts(@Nullable ShortList<String> starts) {}

    private SavedGraph() {}

    static Draft read(String json, int version) {
        Fields file = parse(json, Fields.class);
        List<Graph.Node> nodes = required(file.nodes(), "nodes").stream()
                .map(node -> required(node, "nodes"))
                .map(node -> new Graph.Node(
                        required(node.id(), "id"),
                        node.h() == null ? 0 : cost(node.h()),
                        new Point(required(node.x(), "x"), required(node.y(), "y"))))
                .toList();
        List<String> names = nodes.stream().map(Graph.Node::name).toList();
        List<Graph.Edge> edges = required(file.edges(), "edges").stream()
                .map(edge -> required(edge, "edges"))
                .map(edge -> new Graph.Edge(
                        node(names, edge.from(), "from"),
                        node(names, edge.to(), "to"),
                        cost(required(edge.cost(), "cost"))))
                .toList();
        Draft draft = new Draft(new Graph(nodes, edges, required(file.directed(), "directed")), Walls.THIN, List.of());
        if (version >= Versions.RULES) {
            draft.exactEnds(
                    nodes(names, parse(json, Starts.class).starts(), "starts"), nodes(names, file.goals(), "goals"));
        } else {
            draft.start(node(names, file.start(), "start"));
            nodes(names, file.goals(), "goals").forEach(draft::goal);
        }
        return draft;
    }

    private static List<Integer> nodes(List<String> names, @Nullable List<String> given, String field) {
        return required(given, field).stream()
                .map(name -> node(names, name, field))
                .toList();
    }

    private static int node(List<String> names, @Nullable String name, String field) {
        int node = names.indexOf(required(name, field));
        if (node < 0) {
            throw new Refusal("The save file's \"" + field + "\" names a node that is not among its \"nodes\".");
        }
        return node;
    }

    /** The scale is checked too, since rounding a number such as 1e-999999999 would take very long. */
    private static long cost(BigDecimal number) {
        if (number.signum() < 0 || Math.abs(number.scale()) > 30 || number.doubleValue() > Cost.value(Graph.MAX_COST)) {
            throw new Refusal(
                    "A cost or an estimate is a number from 0 to 1,000,000, and the save file has " + number + ".");
        }
        return Cost.of(number);
    }
}
