package clew.solve;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Shape;
import clew.space.Corners;
import clew.space.Problem;
import java.util.List;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.interfaces.ShortestPathAlgorithm;
import org.jgrapht.alg.shortestpath.AllDirectedPaths;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.GraphWalk;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/** What JGraphT makes of a problem. */
final class Oracle {
    private final Maze maze;
    private final Graph<Integer, DefaultWeightedEdge> graph =
            new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);

    Oracle(Problem problem) {
        maze = problem.maze();
        for (int cell = 0; cell < maze.size(); cell++) {
            graph.addVertex(cell);
        }
        if (maze.shape() instanceof clew.shape.Graph given) {
            for (var edge : given.edges()) {
                graph.setEdgeWeight(graph.addEdge(edge.from(), edge.to()), Cost.value(edge.cost()));
                if (!given.directed()) {
                    graph.setEdgeWeight(graph.addEdge(edge.to(), edge.from()), Cost.value(edge.cost()));
                }
            }
        } else if (maze.isSquare()) {
            addSquareMoves(problem);
        } else {
            maze.shape()
                    .cells()
                    .forEach(cell -> problem.ports(cell)
                            .filter(port -> maze.isOpen(cell, port))
                            .map(port -> maze.shape().across(cell, port))
                            .forEach(near -> graph.setEdgeWeight(graph.addEdge(cell, near), maze.terrain(near))));
        }
    }

    private void addSquareMoves(Problem problem) {
        for (int cell = 0; cell < maze.size(); cell++) {
            for (Direction way : Direction.values()) {
                if (way.isDiagonal() ? allowsDiagonal(problem, cell, way) : maze.isOpen(cell, way)) {
                    int near = maze.grid().beside(cell, way);
                    double length = way.isDiagonal() ? Math.sqrt(2) : 1;
                    graph.setEdgeWeight(graph.addEdge(cell, near), length * maze.terrain(near));
                }
            }
        }
    }

    /** Goes by the four half-walls that meet at the corner, and takes nothing from the engine's own diagonals. */
    private boolean allowsDiagonal(Problem problem, int cell, Direction way) {
        int near = maze.grid().beside(cell, way);
        if (!problem.diagonals() || near == Shape.NONE || maze.isWall(cell) || maze.isWall(near)) {
            return false;
        }
        Direction vertical = Direction.toward(way.rowStep(), 0);
        Direction horizontal = Direction.toward(0, way.colStep());
        boolean wallOnOneHand = !maze.isOpen(cell, vertical) || !maze.isOpen(near, horizontal.opposite());
        boolean wallOnTheOther = !maze.isOpen(cell, horizontal) || !maze.isOpen(near, vertical.opposite());
        if (problem.corners() == Corners.KEEP) {
            return !wallOnOneHand && !wallOnTheOther;
        }
        return maze.walls() == Walls.BLOCK || !(wallOnOneHand && wallOnTheOther);
    }

    boolean joins(int from, int to) {
        return graph.containsEdge(from, to);
    }

    boolean hasPath() {
        return Double.isFinite(leastCost());
    }

    int fewestMoves() {
        return (int) best(new BFSShortestPath<>(graph));
    }

    double leastCost() {
        return best(new DijkstraShortestPath<>(graph));
    }

    double leastCostFrom(int cell) {
        var paths = new DijkstraShortestPath<>(graph).getPaths(cell);
        return maze.goals().stream().mapToDouble(paths::getWeight).min().orElseThrow();
    }

    int regions() {
        return (int) new ConnectivityInspector<>(graph)
                .connectedSets().stream()
                        .filter(cells -> !maze.isWall(cells.iterator().next()))
                        .count();
    }

    /** For each open cell; infinite where no start leads to it. */
    List<Double> movesFromNearestStart() {
        var searches = maze.starts().stream()
                .map(new BFSShortestPath<>(graph)::getPaths)
                .toList();
        return graph.vertexSet().stream()
                .filter(cell -> !maze.isWall(cell))
                .map(cell -> searches.stream()
                        .map(paths -> paths.getWeight(cell))
                        .reduce(Double.POSITIVE_INFINITY, Math::min))
                .toList();
    }

    /** Every simple path from the start that ends at the first goal that it meets. */
    List<List<Integer>> routes() {
        var onward = new MaskSubgraph<>(graph, cell -> false, edge -> maze.isGoal(graph.getEdgeSource(edge)));
        return new AllDirectedPaths<>(onward)
                .getAllPaths(Set.of(maze.start()), Set.copyOf(maze.goals()), true, null).stream()
                        .map(GraphPath::getVertexList)
                        .toList();
    }

    /** Throws unless each cell is one move from the last. */
    double costOf(List<Integer> path) {
        return new GraphWalk<>(graph, path, 0)
                .getEdgeList().stream().mapToDouble(graph::getEdgeWeight).sum();
    }

    private double best(ShortestPathAlgorithm<Integer, DefaultWeightedEdge> algorithm) {
        var paths = algorithm.getPaths(maze.start());
        return maze.goals().stream().mapToDouble(paths::getWeight).min().orElseThrow();
    }
}
