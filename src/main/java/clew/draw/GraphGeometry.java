package clew.draw;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.shape.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the parts of a graph are drawn, in the shape's units, for the screen and for pictures alike. An edge is its
 * index in {@link Graph#edges}. A text's place is its middle, so its baseline lies half a capital's height lower.
 */
public final class GraphGeometry {
    public static final double NAME_SIZE = 0.46;

    /** The size of an estimate, and of a search's label. */
    public static final double NOTE_SIZE = 0.32;

    public static final double COST_SIZE = 0.38;
    public static final double NODE_HEIGHT = 1.24;
    public static final double CORNER_RADIUS = 0.42;

    /** With more edges than this, few can avoid every node or other edge, and looking for a way would be slow. */
    public static final int DENSE = 600;

    private static final double NOTE_OFFSET = 0.38;
    private static final double PADDING = 0.2;
    private static final double ARROW_LENGTH = 0.34;
    private static final double ARROW_HALF_WIDTH = 0.14;

    /** How far an edge's middle may bow out to pass a node, in the order tried. */
    private static final double[] BOWS = {0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2.2, -2.2};

    /** The same for each of two opposite edges. Both bow to their own right, and so stay apart. */
    private static final double[] PAIRED_BOWS = {0.36, 0.8, 1.3, 2};

    /** How far along its edge a cost may stand, in the order tried. */
    private static final double[] COST_STOPS = {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9};

    private final Graph graph;
    private final List<RoundRectangle2D> boxes;
    private final List<Curve> curves; // curves.get(e): edge e, from the outline of one node to that of the other
    private final @Nullable Rectangle2D[] costBoxes;

    public GraphGeometry(Graph graph) {
        this.graph = graph;
        double[] widths = widths(graph);
        boxes = graph.cells()
                .mapToObj(node -> box(graph.centre(node), widths[node]))
                .toList();
        curves = graph.edges().stream().map(this::route).toList();
        costBoxes = new Rectangle2D[curves.size()];
        if (graph.hasCosts()) {
            placeCosts();
        }
    }

    /** The width of each node's box, which does not depend on where the nodes are. */
    public static double[] widths(Graph graph) {
        long costs = graph.edges().stream()
                .mapToLong(edge -> -edge.cost())
                .sorted()
                .limit(graph.size() - 1)
                .sum();
        long estimate =
                graph.nodes().stream().mapToLong(Graph.Node::estimate).max().orElse(0);
        boolean whole = graph.edges().stream().allMatch(edge -> edge.cost() % Cost.STRAIGHT == 0);
        // No route costs more than the dearest edges do together.
        String longestLabel = (estimate - costs) / Cost.STRAIGHT + (whole ? "" : ".00");
        boolean estimates = graph.hasEstimates();
        return graph.nodes().stream()
                .mapToDouble(node -> {
                    double note = Math.max(
                            width(longestLabel, NOTE_SIZE),
                            estimates ? width(estimateText(node), NOTE_SIZE) + PADDING : 0);
                    return Math.max(NODE_HEIGHT, Math.max(width(node.name(), NAME_SIZE), note) + 2 * PADDING);
                })
                .toArray();
    }

    /** The width of an edge's cost with the space round it. */
    public static double costWidth(Graph.Edge edge) {
        return width(Cost.text(edge.cost()), COST_SIZE) + 0.16;
    }

    /** A node's outline. Its name stands at {@link Graph#centre}. */
    public RoundRectangle2D box(int node) {
        return (RoundRectangle2D) boxes.get(node).clone();
    }

    /** "h 366", to be shown if the graph {@link Graph#hasEstimates has estimates}. */
    public String estimateText(int node) {
        return estimateText(graph.nodes().get(node));
    }

    /** Inside the box, above the name. */
    public Point estimatePlace(int node) {
        return new Point(graph.centre(node).x(), graph.centre(node).y() - NOTE_OFFSET);
    }

    /** Where a search's label, such as g or f, stands: inside the box, below the name. */
    public Point labelPlace(int node) {
        return new Point(graph.centre(node).x(), graph.centre(node).y() + NOTE_OFFSET);
    }

    /** The edge along which one can move from a node to another, or {@link Shape#NONE}. */
    public int edge(int from, int to) {
        for (int index = 0; index < curves.size(); index++) {
            Graph.Edge edge = graph.edges().get(index);
            if ((edge.from() == from && edge.to() == to)
                    || (!graph.directed() && edge.from() == to && edge.to() == from)) {
                return index;
            }
        }
        return Shape.NONE;
    }

    /** An edge's line, to stroke. It is straight or one quadratic curve, and ends under its arrowhead if it has one. */
    public Path2D path(int edge) {
        Curve curve = curves.get(edge);
        return (graph.directed() ? curve.part(0, curve.before(0.8 * ARROW_LENGTH)) : curve).path();
    }

    /** An edge's arrowhead, to fill. It is an empty path if the graph is not directed. */
    public Path2D arrowhead(int edge) {
        return graph.directed() ? curves.get(edge).arrowhead(ARROW_LENGTH, ARROW_HALF_WIDTH) : new Path2D.Double();
    }

    /**
     * The box that an edge's cost is centred in, to be filled with the background. It lies on no node and no other
     * cost. There is none if every edge costs 1, or if the edge is so crowded that no such place is left.
     */
    public Optional<Rectangle2D> costBox(int edge) {
        return Optional.ofNullable(costBoxes[edge]).map(Rectangle2D::getBounds2D);
    }

    /** Everything that is drawn, with a little room round it. It need not begin at the origin. */
    public Rectangle2D bounds() {
        Rectangle2D bounds = boxes.get(0).getBounds2D();
        boxes.forEach(box -> bounds.add(box.getBounds2D()));
        for (int edge = 0; edge < curves.size(); edge++) {
            bounds.add(curves.get(edge).bounds());
            costBox(edge).ifPresent(bounds::add);
        }
        return grown(bounds, 0.35);
    }

    private static String estimateText(Graph.Node node) {
        return "h " + Cost.text(node.estimate());
    }

    /** A browser draws the letters that the typeface lacks, Chinese for one, about as wide as they are high. */
    private static double width(String text, double size) {
        return text.codePoints()
                .mapToDouble(
                        letter -> Typeface.canPrint(letter) ? Typeface.width(Character.toString(letter), size) : size)
                .sum();
    }

    private static RoundRectangle2D box(Point centre, double width) {
        return new RoundRectangle2D.Double(
                centre.x() - width / 2,
                centre.y() - NODE_HEIGHT / 2,
                width,
                NODE_HEIGHT,
                2 * CORNER_RADIUS,
                2 * CORNER_RADIUS);
    }

    /** The flattest curve that passes no other node, or the flattest of all if each does. */
    private Curve route(Graph.Edge edge) {
        boolean paired = graph.directed() && graph.isExit(edge.to(), graph.port(edge.to(), edge.from()));
        double[] bows = paired ? PAIRED_BOWS : BOWS;
        Point from = graph.centre(edge.from());
        Point to = graph.centre(edge.to());
        Curve taken = Curve.bowed(from, to, bows[0]);
        for (double bow : graph.edges().size() > DENSE ? new double[0] : bows) {
            Curve curve = Curve.bowed(from, to, bow);
            if (graph.cells()
                    .noneMatch(node -> node != edge.from()
                            && node != edge.to()
                            && curve.crosses(grown(boxes.get(node).getFrame(), 0.06)))) {
                taken = curve;
                break;
            }
        }
        return taken.between(boxes.get(edge.from()), boxes.get(edge.to()));
    }

    /** Short edges have the fewest places to offer, so they choose first. */
    private void placeCosts() {
        List<Rectangle2D> taken = new ArrayList<>();
        boxes.forEach(box -> taken.add(box.getFrame()));
        IntStream.range(0, curves.size())
                .boxed()
                .sorted(Comparator.comparingDouble(edge -> curves.get(edge).chord()))
                .forEach(edge -> placeCost(edge, taken).ifPresent(box -> {
                    costBoxes[edge] = box;
                    taken.add(box);
                }));
    }

    /** Of the free places, the first that no other edge runs through, since there it could be that edge's cost. */
    private Optional<Rectangle2D> placeCost(int edge, List<Rectangle2D> taken) {
        Curve whole = curves.get(edge);
        Curve curve = graph.directed() ? whole.part(0, whole.before(ARROW_LENGTH)) : whole;
        double width = costWidth(graph.edges().get(edge));
        double height = COST_SIZE + 0.06;
        Rectangle2D crossed = null;
        for (double stop : COST_STOPS) {
            Point at = curve.at(stop);
            Rectangle2D box = new Rectangle2D.Double(at.x() - width / 2, at.y() - height / 2, width, height);
            if (taken.stream().noneMatch(box::intersects)) {
                if (curves.size() > DENSE
                        || curves.stream().noneMatch(other -> !other.equals(whole) && other.crosses(box))) {
                    return Optional.of(box);
                }
                crossed = crossed == null ? box : crossed;
            }
        }
        return Optional.ofNullable(crossed);
    }

    private static Rectangle2D grown(Rectangle2D box, double by) {
        return new Rectangle2D.Double(
                box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
    }
}
