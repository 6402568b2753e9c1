package clew.format.graph.layout;

import clew.shape.Graph;
import clew.shape.Point;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jgrapht.alg.drawing.FRLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.model.Box2D;
import org.jgrapht.alg.drawing.model.LayoutModel2D;
import org.jgrapht.alg.drawing.model.MapLayoutModel2D;
import org.jgrapht.alg.drawing.model.Point2D;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** A graph's overall form, by JGraphT's Fruchterman-Reingold layout, which takes nodes for points. */
final class ForceLayout {
    private static final int ITERATIONS = 50;
    private static final int TURNS = 48;

    private ForceLayout() {}

    /**
     * Places that fill a frame, with the start to the left of the goal where that costs little room.
     *
     * @param unfolded whether to begin from the nodes' distances, and not at random. A large graph stays folded otherwise
     */
    static List<Point> of(Graph graph, int start, int goal, Point frame, boolean unfolded, Random random) {
        SimpleGraph<Integer, DefaultEdge> links = new SimpleGraph<>(DefaultEdge.class);
        graph.cells().forEach(links::addVertex);
        graph.undirected().edges().forEach(edge -> links.addEdge(edge.from(), edge.to()));
        // Nodes that are not joined drift to the sides of the area, so it is kept small if there are any.
        int[] fromStart = hops(links, start);
        double spread = IntStream.of(fromStart).anyMatch(hops -> hops < 0) ? 0.4 : 0.12;
        FRLayoutAlgorithm2D<Integer, DefaultEdge> forces = new FRLayoutAlgorithm2D<>(ITERATIONS, spread, random);
        if (unfolded) {
            List<Point> first = byDistances(links, fromStart, random);
            forces.setInitializer(
                    node -> Point2D.of(first.get(node).x(), first.get(node).y()));
        }
        LayoutModel2D<Integer> model = new MapLayoutModel2D<>(Box2D.of(1, 1));
        forces.layout(links, model);
        List<Point> places = graph.cells()
                .mapToObj(node ->
                        new Point(model.get(node).getX(), model.get(node).getY()))
                .toList();
        return stretched(
                IntStream.range(0, TURNS)
                        .mapToObj(turn -> turned(places, 2 * Math.PI * turn / TURNS))
                        .min(Comparator.comparingDouble(turned -> awkwardness(turned, start, goal)))
                        .orElseThrow(),
                frame);
    }

    /** Each axis is the difference of a node's distances from two nodes that lie far apart. */
    private static List<Point> byDistances(SimpleGraph<Integer, DefaultEdge> links, int[] fromStart, Random random) {
        int size = fromStart.length;
        int[] west = hops(links, highest(size, node -> fromStart[node]));
        int[] east = hops(links, highest(size, node -> west[node]));
        int[] across = hops(links, highest(size, node -> Math.min(west[node], east[node])));
        int[] north = hops(links, highest(size, node -> across[node] - Math.abs(west[node] - east[node])));
        int[] south = hops(links, highest(size, node -> north[node] - Math.abs(west[node] - east[node])));
        return stretched(
                        IntStream.range(0, size)
                                .mapToObj(node -> new Point(
                                        west[node] - east[node] + random.nextDouble(),
                                        north[node] - south[node] + random.nextDouble()))
                                .toList(),
                        new Point(0.6, 0.6))
                .stream()
                .map(place -> new Point(place.x() + 0.2, place.y() + 0.2))
                .toList();
    }

    /** The fewest edges from one node to each, and -1 where there is no way. */
    private static int[] hops(SimpleGraph<Integer, DefaultEdge> links, int from) {
        var paths = new BFSShortestPath<>(links).getPaths(from);
        return links.vertexSet().stream()
                .mapToDouble(paths::getWeight)
                .mapToInt(hops -> Double.isInfinite(hops) ? -1 : (int) hops)
                .toArray();
    }

    private static int highest(int size, IntToDoubleFunction score) {
        return IntStream.range(0, size)
                .boxed()
                .max(Comparator.comparingDouble(score::applyAsDouble))
                .orElseThrow();
    }

    private static List<Point> turned(List<Point> places, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return places.stream()
                .map(place -> new Point(cos * place.x() - sin * place.y(), sin * place.x() + cos * place.y()))
                .toList();
    }

    /** The area of the bounds, counted for more if they are upright or the route would run to the left or upward. */
    private static double awkwardness(List<Point> places, int start, int goal) {
        double width = span(range(places, Point::x));
        double height = span(range(places, Point::y));
        Point from = places.get(start);
        Point to = places.get(goal);
        double onward = (to.x() - from.x() + 0.1 * (to.y() - from.y())) / Math.max(from.distance(to), 1e-9);
        return width * height * (height > width ? 1.2 : 1) * (1 - 0.4 * onward);
    }

    private static List<Point> stretched(List<Point> places, Point frame) {
        DoubleSummaryStatistics xs = range(places, Point::x);
        DoubleSummaryStatistics ys = range(places, Point::y);
        return places.stream()
                .map(place -> new Point(
                        frame.x() * (place.x() - xs.getMin()) / span(xs),
                        frame.y() * (place.y() - ys.getMin()) / span(ys)))
                .toList();
    }

    private static DoubleSummaryStatistics range(List<Point> places, ToDoubleFunction<Point> axis) {
        return places.stream().mapToDouble(axis).summaryStatistics();
    }

    private static double span(DoubleSummaryStatistics range) {
        return Math.max(range.getMax() - range.getMin(), 1e-9);
    }
}
