package clew.format.graph.layout;

import clew.shape.Graph;
import clew.shape.Point;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Improves an arrangement by simulated annealing, after Davidson and Harel. A force layout knows nothing of boxes,
 * costs or crossings, so nodes are moved one at a time to lower an energy that counts these. No move puts a node on
 * another.
 */
final class Untangler {
    private static final double CROSSING = 4;
    private static final double THROUGH_NODE = 9;
    private static final double CROWDING = 1.5;
    private static final double TOO_SHORT = 12;
    private static final double LENGTH = 0.5;
    private static final double SLANT = 0.12;
    private static final double BACKWARD = 0.6;
    private static final double OUTSIDE = 1;
    private static final double END_FROM_SIDE = 0.25;
    private static final double FIRST_TEMPERATURE = 0.7;

    private final Arrangement places;
    private final Graph graph;
    private final double[] x;
    private final double[] y;
    private final int[] from; // from[l] and to[l]: the ends of link l
    private final int[] to;
    private final Point frame;
    private final double pitch; // the usual distance between nodes that fill the frame
    private final double pull; // weaker where there are many edges, which would crush the nodes together
    private final int start;
    private final int goal;

    Untangler(Arrangement places, int start, int goal) {
        this.places = places;
        this.start = start;
        this.goal = goal;
        graph = places.source;
        x = places.x;
        y = places.y;
        from = places.links.stream().mapToInt(Graph.Edge::from).toArray();
        to = places.links.stream().mapToInt(Graph.Edge::to).toArray();
        frame = places.frame();
        pitch = Math.sqrt(frame.x() * frame.y() / x.length);
        pull = LENGTH / (pitch * pitch * places.density() * places.density());
    }

    /** About how many comparisons one move takes. */
    static long workPerMove(Graph graph) {
        long links = graph.undirected().edges().size();
        return 2 * (graph.size() + links) * (graph.size() + 2 * links) / graph.size();
    }

    Arrangement arrangement() {
        return places;
    }

    Untangler anneal(int moves, Random random) {
        // With few moves to spend there is no time to recover from a bad one.
        double first = FIRST_TEMPERATURE * Math.min(1, moves / (400.0 * x.length));
        for (int move = 0; move < moves; move++) {
            double heat = 1 - (double) move / moves;
            int node = random.nextInt(x.length);
            double allowance = -first * heat * heat * StrictMath.log(1 - random.nextDouble());
            int near = graph.ports(node) == 0 ? node : graph.across(node, random.nextInt(graph.ports(node)));
            double reach = pitch * (0.1 + heat * random.nextDouble());
            double dx = 2 * random.nextDouble() - 1;
            double dy = 2 * random.nextDouble() - 1;
            switch (random.nextInt(8)) {
                case 0 -> trySwap(node, near, allowance);
                case 1, 2 -> tryMove(node, x[near] + 1.5 * pitch * dx, y[near] + 1.5 * pitch * dy, allowance);
                case 3 -> tryMove(node, dx < 0 ? x[near] : x[node], dx < 0 ? y[node] : y[near], allowance);
                default -> tryMove(node, x[node] + reach * dx, y[node] + reach * dy, allowance);
            }
        }
        return this;
    }

    private void tryMove(int node, double newX, double newY, double allowance) {
        if (places.isFree(node, newX, newY, x.length)) {
            double limit = energy(node) + allowance;
            double oldX = x[node];
            double oldY = y[node];
            x[node] = newX;
            y[node] = newY;
            if (energy(node) > limit) {
                x[node] = oldX;
                y[node] = oldY;
            }
        }
    }

    private void trySwap(int a, int b, double allowance) {
        double limit = energy(a) + energy(b) + allowance;
        swap(a, b);
        if (!places.isFree(a, x[a], y[a], x.length)
                || !places.isFree(b, x[b], y[b], x.length)
                || energy(a) + energy(b) > limit) {
            swap(a, b);
        }
    }

    private void swap(int a, int b) {
        double oldX = x[a];
        double oldY = y[a];
        x[a] = x[b];
        y[a] = y[b];
        x[b] = oldX;
        y[b] = oldY;
    }

    double energy() {
        return IntStream.range(0, x.length).mapToDouble(this::energy).sum();
    }

    /** All of the energy that depends on where this node is. */
    private double energy(int node) {
        double outX = Math.max(0, Math.max(-x[node], x[node] - frame.x()));
        double outY = Math.max(0, Math.max(-y[node], y[node] - frame.y()));
        double energy = OUTSIDE * (outX * outX + outY * outY);
        energy += END_FROM_SIDE * ((node == start ? x[node] : 0) + (node == goal ? frame.x() - x[node] : 0));
        for (int link = 0; link < from.length; link++) {
            energy += places.passes(from[link], to[link], node) ? THROUGH_NODE : 0;
        }
        for (int other = 0; other < x.length; other++) {
            energy += other == node ? 0 : CROWDING * Math.max(0, 1 - places.gap(node, other));
        }
        for (int port = 0; port < graph.ports(node); port++) {
            energy += edgeEnergy(node, port);
        }
        return energy;
    }

    private double edgeEnergy(int node, int port) {
        int near = graph.across(node, port);
        double dx = x[near] - x[node];
        double dy = y[near] - y[node];
        double length = Math.sqrt(dx * dx + dy * dy);
        double energy = pull * length * length
                + TOO_SHORT * Math.max(0, 1 - length / places.leastLength(node, near, dx, dy))
                + (dx == 0 || dy == 0 ? 0 : SLANT);
        int way = (graph.isExit(node, port) ? 1 : 0) - (graph.isExit(near, graph.port(near, node)) ? 1 : 0);
        energy += BACKWARD * Math.max(0, 0.3 * Math.abs(way) - way * dx / length);
        for (int other = 0; other < x.length; other++) {
            energy += places.passes(node, near, other) ? THROUGH_NODE : 0;
        }
        for (int link = 0; link < from.length; link++) {
            energy += places.cross(node, near, from[link], to[link]) ? CROSSING : 0;
        }
        return energy;
    }
}
