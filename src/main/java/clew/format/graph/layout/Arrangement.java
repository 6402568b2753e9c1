package clew.format.graph.layout;

import static clew.draw.GraphGeometry.NODE_HEIGHT;

import clew.draw.GraphGeometry;
import clew.shape.Graph;
import clew.shape.Point;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The places of a graph's nodes while they are being chosen, and the room that nodes and edges need. */
final class Arrangement {
    static final double ASPECT = 4.0 / 3;

    /** The least space between two nodes' boxes. */
    static final double GAP = 0.3;

    final Graph source;
    final double[] x;
    final double[] y;
    final double[] widths;

    /** Each pair of joined nodes once, whichever way its edges run. */
    final List<Graph.Edge> links;

    private final double costWidth; // that of the widest cost, or 0 if none is shown
    private final double bareLength; // what must show of an edge besides its cost

    Arrangement(Graph graph) {
        source = graph;
        x = new double[graph.size()];
        y = new double[graph.size()];
        widths = GraphGeometry.widths(graph);
        links = graph.undirected().edges();
        costWidth = graph.hasCosts()
                ? graph.edges().stream()
                        .mapToDouble(GraphGeometry::costWidth)
                        .max()
                        .orElse(0)
                : 0;
        bareLength = graph.directed() ? 1.1 : 0.85;
    }

    /** The width and height that the nodes' centres should keep within. More edges need more space between nodes. */
    Point frame() {
        double width = Arrays.stream(widths).average().orElseThrow();
        double area = x.length * (width + bareLength + costWidth) * (NODE_HEIGHT + edgeRoom(0));
        area *= Math.min(5, 0.1 + 0.85 * density());
        return new Point(Math.sqrt(area * ASPECT), Math.sqrt(area / ASPECT));
    }

    /** Links to a node, but at least 1. */
    double density() {
        return Math.max(1, (double) links.size() / x.length);
    }

    /** The space between two nodes' boxes, across or down, whichever is more. */
    double gap(int a, int b) {
        return Math.max(Math.abs(x[a] - x[b]) - (widths[a] + widths[b]) / 2, Math.abs(y[a] - y[b]) - NODE_HEIGHT);
    }

    /**
     * The length of an edge that must be visible to hold its arrow and its cost. {@code level} is the cosine of its
     * angle to the horizontal.
     */
    double edgeRoom(double level) {
        return bareLength + (costWidth == 0 ? 0 : Math.max(0.5, level * costWidth));
    }

    /** How far apart two joined nodes should be, if they lie in this direction from each other. */
    double leastLength(int a, int b, double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        double level = Math.abs(dx) / length;
        double hidden = Math.min((widths[a] + widths[b]) / 2 / level, NODE_HEIGHT * length / Math.abs(dy));
        return hidden + edgeRoom(level);
    }

    /** Whether the node would keep clear of the first few nodes at this place. */
    boolean isFree(int node, double atX, double atY, int others) {
        for (int other = 0; other < others; other++) {
            if (Math.abs(y[other] - atY) < NODE_HEIGHT + GAP
                    && Math.abs(x[other] - atX) < (widths[node] + widths[other]) / 2 + GAP
                    && other != node) {
                return false;
            }
        }
        return true;
    }

    /** Puts each node at its place, or else at the nearest free one on a spiral round it. */
    void seat(List<Point> places) {
        for (int node = 0; node < x.length; node++) {
            int step = 0;
            do {
                double radius = 0.3 * Math.sqrt(step);
                x[node] = places.get(node).x() + radius * StrictMath.cos(2.4 * step);
                y[node] = places.get(node).y() + radius * StrictMath.sin(2.4 * step);
                step++;
            } while (!isFree(node, x[node], y[node], node));
        }
    }

    /** The factor that makes given places roomy enough, and 1 for places that are so already. */
    double scaleFor(List<Point> places) {
        double[] needs = IntStream.range(0, x.length)
                .mapToDouble(node -> scaleFor(places, node))
                .filter(need -> need > 0)
                .sorted()
                .toArray();
        if (needs.length == 0) {
            return 1;
        }
        // Two nodes at almost the same place, or one far from the rest, must not make the drawing vast.
        double scale = Math.min(needs[needs.length - 1], 2 * needs[needs.length / 2]);
        double reach = places.stream()
                .mapToDouble(place -> place.distance(places.get(0)))
                .max()
                .orElseThrow();
        return Math.min(scale > 0.5 && scale < 1.25 ? 1 : scale, 2000 / reach);
    }

    private double scaleFor(List<Point> places, int node) {
        double need = 0;
        for (int other = 0; other < x.length; other++) {
            double dx = Math.abs(places.get(other).x() - places.get(node).x());
            double dy = Math.abs(places.get(other).y() - places.get(node).y());
            if (dx + dy > 1e-9) {
                double room = GAP + 0.02;
                need = Math.max(
                        need,
                        source.port(node, other) == Graph.NONE
                                ? Math.min(((widths[node] + widths[other]) / 2 + room) / dx, (NODE_HEIGHT + room) / dy)
                                : leastLength(node, other, dx, dy) / Math.hypot(dx, dy));
            }
        }
        return need;
    }

    /** Whether the straight edge between two nodes passes through or close by a third. */
    boolean passes(int a, int b, int node) {
        double halfWidth = widths[node] / 2 + 0.2;
        double halfHeight = NODE_HEIGHT / 2 + 0.2;
        double dx = x[b] - x[a];
        double dy = y[b] - y[a];
        double offX = x[node] - x[a] - dx / 2;
        double offY = y[node] - y[a] - dy / 2;
        return Math.abs(offX) < halfWidth + Math.abs(dx) / 2
                && Math.abs(offY) < halfHeight + Math.abs(dy) / 2
                && Math.abs(dx * offY - dy * offX) < halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)
                && node != a
                && node != b;
    }

    /** Whether the straight edges from a to b and from c to d cross. Two with a common end do not. */
    boolean cross(int a, int b, int c, int d) {
        return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
    }

    private double side(int a, int b, int node) {
        return (x[b] - x[a]) * (y[node] - y[a]) - (y[b] - y[a]) * (x[node] - x[a]);
    }

    void scale(double factor) {
        Arrays.setAll(x, node -> factor * x[node]);
        Arrays.setAll(y, node -> factor * y[node]);
    }

    Graph graph() {
        double left = Arrays.stream(x).min().orElseThrow() - Graph.MARGIN;
        double top = Arrays.stream(y).min().orElseThrow() - Graph.MARGIN;
        return source.placed(node -> new Point(x[node] - left, y[node] - top));
    }
}
