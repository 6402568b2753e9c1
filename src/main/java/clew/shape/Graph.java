package clew.shape;

import clew.Refusal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Named nodes joined by edges. A node's ports lead first to the nodes that it can move to, in the order of the edges,
 * and then to those that only point at it.
 */
public final class Graph implements Shape {
    public static final String KIND_ID = "graph";
    public static final int MAX_NODES = 200;
    public static final int MAX_EDGES = 2000;
    public static final int MAX_NAME_LENGTH = 40;

    /** The highest cost or estimate, so that no sum along a route can overflow. */
    public static final long MAX_COST = 1_000_000 * Cost.STRAIGHT;

    private static final double MAX_COORDINATE = 100_000;

    /** The room that is left around the outermost nodes. */
    public static final double MARGIN = 1;

    /**
     * A node and where it is drawn.
     *
     * @param estimate the {@link Cost} that is thought to remain from here to a goal; 0 if none was given
     */
    public record Node(String name, long estimate, Point place) {
        /** The place is rounded to hundredths, which is all that a link keeps. */
        public Node {
            if (name.isBlank()
                    || name.length() > MAX_NAME_LENGTH
                    || !name.equals(name.strip())
                    || name.chars().anyMatch(Character::isISOControl)) {
                throw new Refusal("A node's name is 1 to " + MAX_NAME_LENGTH + " characters on one line.");
            }
            requireCost(estimate);
            place = new Point(coordinate(place.x()), coordinate(place.y()));
        }

        private static double coordinate(double value) {
            if (!(Math.abs(value) <= MAX_COORDINATE)) {
                throw new Refusal("A node's coordinates are at most 100,000.");
            }
            return Math.round(100 * value) / 100.0;
        }
    }

    /** An edge between two different nodes, and its {@link Cost}. */
    public record Edge(int from, int to, long cost) {}

    private final List<Node> nodes;
    private final List<Edge> edges;
    private final boolean directed;
    private final int[][] neighbours; // neighbours[n][p]: the node across port p of n
    private final long[][] costs; // costs[n][p]: the cost of leaving n by port p, for the ports by which one can

    /** No two edges may offer the same move, and no two nodes may have the same name. */
    public Graph(List<Node> nodes, List<Edge> edges, boolean directed) {
        this.nodes = List.copyOf(nodes);
        this.edges = List.copyOf(edges);
        this.directed = directed;
        requireValid();
        neighbours = new int[nodes.size()][];
        costs = new long[nodes.size()][];
        for (int node = 0; node < nodes.size(); node++) {
            findPorts(node);
        }
    }

    private void requireValid() {
        if (nodes.isEmpty() || nodes.size() > MAX_NODES) {
            throw new Refusal("A graph has 1 to " + MAX_NODES + " nodes, and this one has " + nodes.size() + ".");
        }
        if (edges.size() > MAX_EDGES) {
            throw new Refusal("A graph has at most 2,000 edges, and this one has " + edges.size() + ".");
        }
        Set<String> names = new HashSet<>();
        for (Node node : nodes) {
            if (!names.add(node.name())) {
                throw new Refusal("Two nodes are called " + node.name() + ".");
            }
        }
        for (Edge edge : edges) {
            if (edge.from() == edge.to()
                    || Math.min(edge.from(), edge.to()) < 0
                    || Math.max(edge.from(), edge.to()) >= size()) {
                throw new Refusal("An edge must join two different nodes of the graph.");
            }
            requireCost(edge.cost());
        }
    }

    private static void requireCost(long cost) {
        if (cost < 0 || cost > MAX_COST) {
            throw new Refusal("A cost or an estimate is a number from 0 to 1,000,000.");
        }
    }

    private void findPorts(int node) {
        Map<Integer, Long> exits = new LinkedHashMap<>();
        IntStream.Builder entrances = IntStream.builder();
        for (Edge edge : edges) {
            if (edge.from() == node || (edge.to() == node && !directed)) {
                int near = edge.from() == node ? edge.to() : edge.from();
                if (exits.put(near, edge.cost()) != null) {
                    throw new Refusal("Two edges lead from " + name(node) + " to " + name(near) + ".");
                }
            } else if (edge.to() == node) {
                entrances.add(edge.from());
            }
        }
        neighbours[node] = IntStream.concat(exits.keySet().stream().mapToInt(near -> near), entrances.build())
                .distinct()
                .toArray();
        costs[node] = exits.values().stream().mapToLong(cost -> cost).toArray();
    }

    public List<Node> nodes() {
        return nodes;
    }

    public List<Edge> edges() {
        return edges;
    }

    public boolean directed() {
        return directed;
    }

    /** Whether an edge leads out by this port, and not only in. */
    public boolean isExit(int node, int port) {
        return port < costs[node].length;
    }

    /** Whether any edge costs other than 1. */
    public boolean hasCosts() {
        return edges.stream().anyMatch(edge -> edge.cost() != Cost.STRAIGHT);
    }

    public boolean hasEstimates() {
        return nodes.stream().anyMatch(node -> node.estimate() != 0);
    }

    /** The node with this name, or {@link #NONE}. */
    public int node(String name) {
        return cells().filter(node -> name(node).equals(name)).findFirst().orElse(NONE);
    }

    /** The same graph with each node at the place that is given for its number. */
    public Graph placed(IntFunction<Point> places) {
        return new Graph(
                cells().mapToObj(node -> new Node(name(node), nodes.get(node).estimate(), places.apply(node)))
                        .toList(),
                edges,
                directed);
    }

    /** The same nodes, with one two-way edge of cost 1 wherever this graph has an edge either way. */
    public Graph undirected() {
        return new Graph(
                nodes,
                edges.stream()
                        .map(edge -> new Edge(
                                Math.min(edge.from(), edge.to()), Math.max(edge.from(), edge.to()), Cost.STRAIGHT))
                        .distinct()
                        .toList(),
                false);
    }

    @Override
    public String kindId() {
        return KIND_ID;
    }

    @Override
    public int size() {
        return nodes.size();
    }

    @Override
    public int ports(int node) {
        return neighbours[node].length;
    }

    @Override
    public int across(int node, int port) {
        return neighbours[node][port];
    }

    @Override
    public String way(int node, int port) {
        return "along the edge";
    }

    @Override
    public String portOrder() {
        return "in the order of the graph's edges";
    }

    @Override
    public long distance(int from, int to) {
        return costs[from][port(from, to)];
    }

    @Override
    public Point centre(int node) {
        return nodes.get(node).place();
    }

    @Override
    public double width() {
        return MARGIN
                + nodes.stream().mapToDouble(node -> node.place().x()).max().orElse(0);
    }

    @Override
    public double height() {
        return MARGIN
                + nodes.stream().mapToDouble(node -> node.place().y()).max().orElse(0);
    }

    @Override
    public String name(int node) {
        return nodes.get(node).name();
    }

    @Override
    public String id(int node) {
        return name(node);
    }

    @Override
    public String words() {
        return size()
                + (size() == 1 ? " node and " : " nodes and ")
                + edges.size()
                + (edges.size() == 1 ? " edge" : " edges");
    }

    @Override
    public long bytes() {
        return 256L * nodes.size() + 64L * edges.size();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Graph that
                && directed == that.directed
                && nodes.equals(that.nodes)
                && edges.equals(that.edges);
    }

    @Override
    public int hashCode() {
        return Objects.hash(nodes, edges, directed);
    }
}
