package clew.learn.worksheet;

import clew.maze.Maze;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Side;
import clew.shape.Tiling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An opening in the outer wall that leads to the start or the goal, and nowhere else. It is only drawn: the maze itself
 * stays closed.
 *
 * @param cells that end, and then any blocks that are left out between it and the outside
 * @param port the side of the last of them that is left open
 */
record Gap(Tiling tiling, List<Integer> cells, int port) {
    /**
     * The shortest way out, or none for an end that lies within the maze.
     *
     * @param sideways whether an opening to the left or right is preferred to one above or below
     */
    static Optional<Gap> of(Maze maze, int end, MazeEdge edge, boolean sideways) {
        Tiling tiling = (Tiling) maze.shape();
        Set<Integer> seen = new HashSet<>(Set.of(end));
        List<List<Integer>> tunnels = List.of(List.of(end));
        while (!tunnels.isEmpty()) {
            Optional<Gap> best = tunnels.stream()
                    .flatMap(cells -> IntStream.range(0, tiling.ports(last(cells)))
                            .filter(port -> tiling.across(last(cells), port) == Shape.NONE)
                            .mapToObj(port -> new Gap(tiling, cells, port)))
                    .max(Comparator.comparingDouble(gap -> gap.merit(edge, sideways)));
            if (best.isPresent()) {
                return best;
            }
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> cells : tunnels) {
                for (int near : neighbours(tiling, last(cells)).toArray()) {
                    if (isSolid(maze, near, end) && seen.add(near)) {
                        longer.add(
                                Stream.concat(cells.stream(), Stream.of(near)).toList());
                    }
                }
            }
            tunnels = longer;
        }
        return Optional.empty();
    }

    /** Whether the cell is a block that can be left out without making a short cut. */
    private static boolean isSolid(Maze maze, int cell, int end) {
        return maze.isWall(cell) && neighbours(maze.shape(), cell).allMatch(near -> near == end || maze.isWall(near));
    }

    private static IntStream neighbours(Shape shape, int cell) {
        return IntStream.range(0, shape.ports(cell))
                .map(port -> shape.across(cell, port))
                .filter(near -> near != Shape.NONE);
    }

    private static int last(List<Integer> cells) {
        return cells.get(cells.size() - 1);
    }

    /**
     * First that nothing of the maze stands before it, nor beside its arrow. Then that it faces as is preferred, and
     * away from the middle.
     */
    private double merit(MazeEdge edge, boolean sideways) {
        Point middle = new Point(edge.bounds().getCenterX(), edge.bounds().getCenterY());
        boolean clear = !edge.crosses(outside(0.2), outside(tiling.width() + tiling.height()));
        double away = outside(1).distance(middle) - outside(0).distance(middle);
        boolean roomy =
                !edge.crosses(aside(1, -0.8), aside(1, 0.8)) && !edge.crosses(aside(2.5, -0.8), aside(2.5, 0.8));
        return (clear ? 10 : 0)
                + (roomy ? 5 : 0)
                + Math.abs(sideways ? outward().x() : outward().y())
                + away / 2;
    }

    private Point aside(double distance, double across) {
        Point ahead = outside(distance);
        return new Point(
                ahead.x() - across * outward().y(),
                ahead.y() + across * outward().x());
    }

    boolean opens(int cell, int side) {
        return side == port && cell == last(cells);
    }

    /** The unit vector that points out of the maze. */
    Point outward() {
        Side side = tiling.side(last(cells), port);
        double chord = side.from().distance(side.to());
        return new Point(
                (side.from().y() - side.to().y()) / chord,
                (side.to().x() - side.from().x()) / chord);
    }

    /** The point so many cells in front of the opening. */
    Point outside(double distance) {
        Point middle = tiling.side(last(cells), port).middle();
        Point outward = outward();
        return new Point(middle.x() + distance * outward.x(), middle.y() + distance * outward.y());
    }
}
