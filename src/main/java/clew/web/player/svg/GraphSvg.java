package clew.web.player.svg;

import static clew.web.player.svg.Markup.text;
import static clew.web.player.svg.SvgPath.units;

import clew.draw.GraphGeometry;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.view.CellView;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A graph as SVG. Every node holds all of its badges, and graph.css shows those that its classes call for. */
public final class GraphSvg {
    /** The fewest pixels to a unit at which names can be read. A graph that is too large for that scrolls. */
    private static final int LEGIBLE = 21;

    /** A narrower graph is given margins, or it would be blown up to fill the board. */
    private static final int LEAST_WIDTH = 10;

    private final Graph graph;
    private final GraphGeometry geometry;
    private final IntFunction<CellView> nodes;
    private final List<String> edgeClasses;

    public GraphSvg(Graph graph, IntFunction<CellView> nodes, List<String> edgeClasses) {
        this.graph = graph;
        this.geometry = new GraphGeometry(graph);
        this.nodes = nodes;
        this.edgeClasses = edgeClasses;
    }

    /** The markup in pieces, each made as it is read. */
    public Stream<String> parts() {
        int edges = graph.edges().size();
        return Stream.of(
                        Stream.of(opening(), "<g class=\"edges\">"),
                        IntStream.range(0, edges).mapToObj(this::edge),
                        Stream.of("</g><g class=\"weights\">"),
                        IntStream.range(0, edges).mapToObj(this::cost),
                        Stream.of("</g><g class=\"cells\">"),
                        graph.cells().mapToObj(this::node),
                        Stream.of("</g></svg>"))
                .reduce(Stream::concat)
                .orElseThrow();
    }

    private String opening() {
        Rectangle2D bounds = geometry.bounds();
        double width = Math.max(LEAST_WIDTH, bounds.getWidth());
        bounds.setFrame(bounds.getCenterX() - width / 2, bounds.getY(), width, bounds.getHeight());
        return "<svg aria-hidden=\"true\" width=\"" + Math.round(LEGIBLE * bounds.getWidth())
                + "\" height=\"" + Math.round(LEGIBLE * bounds.getHeight())
                + "\" viewBox=\"" + units(bounds.getX()) + " " + units(bounds.getY()) + " " + units(bounds.getWidth())
                + " " + units(bounds.getHeight()) + (graph.directed() ? "\" data-directed>" : "\">");
    }

    private String edge(int index) {
        Graph.Edge edge = graph.edges().get(index);
        String classes = edgeClasses.get(index);
        String line = " d=\"" + SvgPath.of(geometry.path(index)) + "\"/>";
        return "<g" + (classes.isEmpty() ? "" : " class=\"" + classes + "\"")
                + " data-ends=\"" + edge.from() + " " + edge.to()
                + (graph.hasCosts() ? "\" data-cost=\"" + Cost.text(edge.cost()) : "")
                + "\"><path" + line + (graph.hasEstimates() ? "<path class=\"dashes\"" + line : "")
                + (graph.directed() ? "<path class=\"head\" d=\"" + SvgPath.of(geometry.arrowhead(index)) + "\"/>" : "")
                + (graph.hasCosts() && geometry.costBox(index).isEmpty() ? tooltip(edge) : "")
                + "</g>";
    }

    /** For an edge that is too crowded to have its cost written on it. */
    private String tooltip(Graph.Edge edge) {
        String text = graph.name(edge.from()) + " to " + graph.name(edge.to()) + ": " + Cost.text(edge.cost());
        return "<title>" + Markup.escaped(text) + "</title>";
    }

    private String cost(int edge) {
        String cost = Cost.text(graph.edges().get(edge).cost());
        return geometry.costBox(edge)
                .map(box -> "<g>" + rect("", box, 0)
                        + text("edge-weight", new Point(box.getCenterX(), box.getCenterY()), cost) + "</g>")
                .orElse("<g/>");
    }

    private String node(int node) {
        CellView view = nodes.apply(node);
        RectangularShape box = geometry.box(node);
        Point centre = graph.centre(node);
        double left = box.getMinX();
        double right = box.getMaxX();
        double top = box.getMinY();
        double bottom = box.getMaxY();
        return "<g" + view.attributes() + ">"
                + rect("halo", box, 0.13)
                + rect("box", box, 0)
                + text("name", centre, graph.name(node))
                + (graph.hasEstimates()
                        ? text("estimate", geometry.estimatePlace(node), geometry.estimateText(node))
                        : "")
                + text("label", geometry.labelPlace(node), view.label())
                + text("badge for-start", new Point(left, top), "●")
                + text("badge for-goal", new Point(right, top), "🚩")
                + text("badge for-mouse", new Point(centre.x(), top - 0.12), "🐭")
                + text("badge for-fault", new Point(left, bottom), "!")
                + text("badge for-wrong", new Point(right, bottom), "✗")
                + text("badge for-right", new Point(right, bottom), "✓")
                + "</g>";
    }

    private static String rect(String classes, RectangularShape box, double outset) {
        return "<rect" + (classes.isEmpty() ? "" : " class=\"" + classes + "\"")
                + " x=\"" + units(box.getX() - outset) + "\" y=\"" + units(box.getY() - outset)
                + "\" width=\"" + units(box.getWidth() + 2 * outset) + "\" height=\""
                + units(box.getHeight() + 2 * outset)
                + "\" rx=\"" + units(Math.min(GraphGeometry.CORNER_RADIUS + outset, box.getHeight() / 2)) + "\"/>";
    }
}
