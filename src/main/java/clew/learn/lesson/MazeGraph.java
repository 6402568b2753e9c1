package clew.learn.lesson;

import clew.maze.Maze;
import clew.run.address.SearchOptions;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Point;
import clew.view.Cursor;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A square maze as a graph: a node for each open cell, in the cell's place, and an edge for each passage. */
public final class MazeGraph {
    private static final double SPACING = 2;

    private MazeGraph() {}

    /** The same search on the maze's graph. A lesson's maze is so small that this needs no lease. */
    public static Cursor search(Maze maze, SearchOptions search) {
        return new Cursor(search.solver().program(search.on(of(maze))).trace());
    }

    /** Each node's edges lead down, right, up and left, so a search takes the same steps on both. Terrain is left out. */
    private static Maze of(Maze maze) {
        Grid grid = maze.grid();
        List<Integer> cells =
                grid.cells().filter(cell -> !maze.isWall(cell)).boxed().toList();
        List<Graph.Node> nodes = cells.stream()
                .map(cell -> new Graph.Node(
                        grid.id(cell),
                        0,
                        new Point(Graph.MARGIN + SPACING * grid.col(cell), Graph.MARGIN + SPACING * grid.row(cell))))
                .toList();
        List<Graph.Edge> edges = cells.stream()
                .sorted(Comparator.<Integer>comparingInt(grid::col)
                        .thenComparingInt(grid::row)
                        .reversed())
                .flatMap(cell -> Stream.of(Direction.DOWN, Direction.RIGHT)
                        .filter(way -> maze.isOpen(cell, way))
                        .map(way -> new Graph.Edge(
                                cells.indexOf(cell), cells.indexOf(grid.beside(cell, way)), Cost.STRAIGHT)))
                .toList();
        return Maze.of(
                new Graph(nodes, edges, false),
                cells.indexOf(maze.start()),
                maze.goals().stream().map(cells::indexOf).toList());
    }
}
