package clew.format.saved;

import clew.Refusal;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.shape.Shape;
import clew.space.StateSpace;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes any maze as a graph: its open cells with their centres, and its passages. */
public final class GraphWriter {
    /** A cell takes about a hundred characters, so a larger maze would be a file that few programs could use. */
    public static final int MAX_CELLS = 257 * 257;

    private final Maze maze;
    private final Shape shape;

    private GraphWriter(Maze maze) {
        if (maze.size() > MAX_CELLS) {
            throw new Refusal("A maze is written as a graph up to 66,049 cells (257 by 257), and this one has "
                    + maze.shape().words() + ".");
        }
        this.maze = maze;
        this.shape = maze.shape();
    }

    public static String json(Maze maze, List<Integer> route) {
        return JsonText.object(fields(maze, maze.startCount() == 1 ? 2 : Versions.RULES), maze.shape(), route);
    }

    static List<String> fields(Maze maze, int version) {
        GraphWriter writer = new GraphWriter(maze);
        List<String> fields = new ArrayList<>(List.of("\"directed\": " + writer.directed()));
        fields.addAll(JsonText.ends(maze, version));
        fields.add("\"nodes\": " + JsonText.lines(writer.nodes().mapToObj(writer::jsonNode)));
        fields.add("\"edges\": " + JsonText.lines(writer.edges().map(writer::jsonEdge)));
        return fields;
    }

    public static String dot(Maze maze) {
        GraphWriter writer = new GraphWriter(maze);
        return Stream.concat(
                        writer.nodes().mapToObj(writer::dotNode), writer.edges().map(writer::dotEdge))
                .collect(Collectors.joining(";\n  ", (writer.directed() ? "digraph" : "graph") + " {\n  ", ";\n}\n"));
    }

    /** With terrain a passage costs what the cell entered does, which is not the same both ways. */
    private boolean directed() {
        return shape instanceof Graph graph ? graph.directed() : maze.hasTerrain();
    }

    private IntStream nodes() {
        return shape.cells().filter(cell -> !maze.isWall(cell));
    }

    private Stream<Graph.Edge> edges() {
        if (shape instanceof Graph graph) {
            return graph.edges().stream();
        }
        StateSpace space = StateSpace.of(maze);
        return nodes().boxed()
                .flatMap(from -> IntStream.of(space.neighbours(from))
                        .filter(to -> to > from || directed())
                        .mapToObj(to -> new Graph.Edge(from, to, space.cost(from, to))));
    }

    private String jsonNode(int node) {
        Point centre = shape.centre(node);
        return "{\"id\": " + JsonText.cell(shape, node) + ", \"x\": " + number(centre.x()) + ", \"y\": "
                + number(centre.y()) + estimate(node).map(h -> ", \"h\": " + h).orElse("") + "}";
    }

    private String jsonEdge(Graph.Edge edge) {
        return "{\"from\": " + JsonText.cell(shape, edge.from()) + ", \"to\": " + JsonText.cell(shape, edge.to())
                + ", \"cost\": " + cost(edge.cost()) + "}";
    }

    /** Graphviz measures in points, 72 to an inch, with y upward. */
    private String dotNode(int node) {
        Point centre = shape.centre(node);
        return dotName(node) + " [pos=\"" + number(72 * centre.x()) + "," + number(72 * (shape.height() - centre.y()))
                + "\""
                + estimate(node).map(h -> ", h=" + h).orElse("")
                + (maze.isStart(node) ? ", start=true" : "")
                + (maze.isGoal(node) ? ", goal=true" : "") + "]";
    }

    private String dotEdge(Graph.Edge edge) {
        String cost = cost(edge.cost());
        return dotName(edge.from()) + (directed() ? " -> " : " -- ") + dotName(edge.to()) + " [weight=" + cost
                + ", label=" + cost + "]";
    }

    /** A backslash is doubled, or else it could escape the closing quote, or be drawn as a line break. */
    private String dotName(int node) {
        return '"' + shape.id(node).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private Optional<String> estimate(int node) {
        return shape instanceof Graph graph && graph.hasEstimates()
                ? Optional.of(cost(graph.nodes().get(node).estimate()))
                : Optional.empty();
    }

    private static String cost(long cost) {
        return Cost.exact(cost).toPlainString();
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(1000 * value), 3)
                .stripTrailingZeros()
                .toPlainString();
    }
}
