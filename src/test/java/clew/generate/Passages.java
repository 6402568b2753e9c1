package clew.generate;

import clew.maze.Maze;
import clew.shape.Shape;
import java.util.function.IntPredicate;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** Mazes and shapes as JGraphT sees them. */
final class Passages {
    private Passages() {}

    /** The open cells, and the passages between them. */
    static Graph<Integer, DefaultEdge> of(Maze maze) {
        Shape shape = maze.shape();
        Graph<Integer, DefaultEdge> graph = among(shape, cell -> !maze.isWall(cell));
        graph.removeAllEdges(graph.edgeSet().stream()
                .filter(edge -> !maze.isOpen(
                        graph.getEdgeSource(edge), shape.port(graph.getEdgeSource(edge), graph.getEdgeTarget(edge))))
                .toList());
        return graph;
    }

    /** With no wall standing. */
    static Graph<Integer, DefaultEdge> possibleOn(Shape shape) {
        return among(shape, cell -> true);
    }

    private static Graph<Integer, DefaultEdge> among(Shape shape, IntPredicate open) {
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        shape.cells().filter(open).forEach(graph::addVertex);
        for (int cell : graph.vertexSet()) {
            for (int port = 0; port < shape.ports(cell); port++) {
                if (graph.containsVertex(shape.across(cell, port))) {
                    graph.addEdge(cell, shape.across(cell, port));
                }
            }
        }
        return graph;
    }
}
