package clew.format.graph.layout;

import clew.draw.GraphGeometry;
import clew.shape.Graph;
import clew.shape.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Places a graph's nodes so that it can be read on a board of about 4:3. */
public final class GraphLayout {
    /** How many comparisons of an edge with a node or an edge one layout may make. Time would differ by machine. */
    private static final long WORK = 60_000_000;

    private static final int MOVES_PER_NODE = 500;
    private static final int MOST_TRIES = 6;
    private static final int MOST_GROWTHS = 8;

    private GraphLayout() {}

    /** A tree is drawn as one if that fits. Otherwise a few force layouts are untangled, and the best is taken. */
    public static Graph arranged(Graph graph, int start, int goal) {
        Arrangement arrangement = TreeLayout.of(graph, start).orElseGet(() -> untangled(graph, start, goal));
        for (int growth = 0; growth < MOST_GROWTHS && hidesCost(arrangement.graph()); growth++) {
            arrangement.scale(1.1);
        }
        return arrangement.graph();
    }

    /** Past some hundreds of edges a drawing is too dense for more room to help. */
    private static boolean hidesCost(Graph graph) {
        if (!graph.hasCosts() || graph.edges().size() > GraphGeometry.DENSE) {
            return false;
        }
        GraphGeometry geometry = new GraphGeometry(graph);
        return IntStream.range(0, graph.edges().size())
                .anyMatch(edge -> geometry.costBox(edge).isEmpty());
    }

    private static Arrangement untangled(Graph graph, int start, int goal) {
        long affordable = WORK / Untangler.workPerMove(graph);
        int wanted = MOVES_PER_NODE * graph.size();
        int tries = (int) Math.max(1, Math.min(Math.min(MOST_TRIES, graph.size() - 2), affordable / wanted));
        return IntStream.range(0, tries)
                .mapToObj(seed -> {
                    Random random = new Random(seed);
                    Arrangement arrangement = new Arrangement(graph);
                    Point frame = arrangement.frame();
                    arrangement.seat(ForceLayout.of(graph, start, goal, frame, seed == 0, random));
                    return new Untangler(arrangement, start, goal).anneal((int) Math.min(wanted, affordable), random);
                })
                .min(Comparator.comparingDouble(Untangler::energy))
                .orElseThrow()
                .arrangement();
    }

    /**
     * The graph with the places that its file gives, in whatever unit. They are scaled if the nodes would otherwise
     * touch or be specks, and a node is moved only if it would still lie on another.
     */
    public static Graph at(Graph graph, List<Point> places) {
        Arrangement arrangement = new Arrangement(graph);
        double scale = arrangement.scaleFor(places);
        arrangement.seat(places.stream()
                .map(place -> new Point(scale * place.x(), scale * place.y()))
                .toList());
        return arrangement.graph();
    }
}
