package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.judge.Traversal.Move;
import clew.learn.recording.layer.Cells;
import clew.maze.Maze;
import clew.space.Corners;
import clew.space.Order;
import clew.space.Problem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The ways in which a search moves. One short odd way among the usual four is a slip of the pen. Several are a rule, of which the
 * checker knows only the eight neighbours.
 *
 * @param odd the ways that are not up, down, left or right
 */
record Moves(List<Move> all, Set<Spot> ways, Set<Spot> odd) {

    private static final Spot STILL = new Spot(0, 0);

    static Moves of(Traversal traversal) {
        Set<Spot> ways = traversal.moves().stream()
                .map(Move::way)
                .filter(way -> !way.equals(STILL))
                .collect(Collectors.toSet());
        Set<Spot> odd =
                ways.stream().filter(way -> !Cells.areNeighbours(STILL, way)).collect(Collectors.toSet());
        return new Moves(traversal.moves(), ways, odd);
    }

    /**
     * The problems to judge the search on: with straight moves, and also with diagonals if it makes odd moves or its
     * moves cannot be seen.
     */
    List<Problem> problems(Maze maze) {
        Problem straight = new Problem(maze, Order.DEFAULT, false);
        Problem keeping = new Problem(maze, Order.DEFAULT, true, Corners.KEEP);
        Problem cutting = new Problem(maze, Order.DEFAULT, true, Corners.CUT);
        return all.isEmpty() || !odd.isEmpty() ? List.of(straight, cutting, keeping) : List.of(straight);
    }

    /** The first move in its one odd way, or the first that shows each cell to be added with its numbers swapped. */
    Optional<Move> slip() {
        return (odd.size() == 1 && odd.stream().allMatch(way -> Cells.distance(STILL, way) <= 2)) || swaps()
                ? all.stream().filter(move -> odd.contains(move.way())).findFirst()
                : Optional.empty();
    }

    boolean swaps() {
        return !odd.isEmpty()
                && all.stream()
                        .allMatch(move ->
                                Cells.areNeighbours(move.from(), move.to().swapped()));
    }

    /** A knight's, a rolling ball's, a portal's, or those of a hexagon's six sides. */
    boolean areUnknown() {
        boolean jumps = odd.stream().anyMatch(way -> Cells.distance(STILL, way) > 1);
        boolean sixSided =
                odd.size() == 2 && odd.stream().allMatch(way -> odd.contains(new Spot(-way.row(), -way.col())));
        return slip().isEmpty() && (jumps || sixSided || (!odd.isEmpty() && odd.size() == ways.size()));
    }

    boolean goOnlyDownAndRight() {
        return !ways.isEmpty() && ways.stream().allMatch(way -> way.row() >= 0 && way.col() >= 0);
    }
}
