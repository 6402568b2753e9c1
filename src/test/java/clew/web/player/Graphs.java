package clew.web.player;

import clew.maze.Maze;
import clew.run.address.MazeSource;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Graphs for the tests of the player, as the queries that open them. */
final class Graphs {
    private Graphs() {}

    /** S, A and B each point at the next and back. S also points at B, dearly, and B at G. A's estimate is too high. */
    static String small() {
        List<Graph.Node> nodes = List.of(
                new Graph.Node("S", 0, new Point(1, 3)),
                new Graph.Node("<A|;>", 5 * Cost.STRAIGHT, new Point(5, 1)),
                new Graph.Node("B", 0, new Point(9, 3)),
                new Graph.Node("G", 0, new Point(13, 3)));
        List<Graph.Edge> edges =
                List.of(edge(0, 1, 1), edge(1, 0, 1), edge(1, 2, 1), edge(2, 1, 1), edge(0, 2, 9), edge(2, 3, 1));
        return query(new Graph(nodes, edges, true));
    }

    /** The first node is joined to every other but the last, the goal, and those are joined in a chain. */
    static String fan(int size, IntFunction<String> name) {
        List<Graph.Edge> edges = new ArrayList<>();
        for (int node = 1; node < size - 1; node++) {
            edges.add(edge(0, node, 1000 + 7 * node));
            edges.add(edge(node, node + 1, 1 + node % 3));
        }
        List<Graph.Node> nodes = IntStream.range(0, size)
                .mapToObj(node ->
                        new Graph.Node(name.apply(node), Cost.STRAIGHT, new Point(20 * (node % 5), 3 * (node / 5))))
                .toList();
        return query(new Graph(nodes, edges, false));
    }

    private static Graph.Edge edge(int from, int to, int cost) {
        return new Graph.Edge(from, to, cost * Cost.STRAIGHT);
    }

    private static String query(Graph graph) {
        return MazeSource.of(Maze.of(graph, 0, List.of(graph.size() - 1)))
                .params()
                .query();
    }
}
