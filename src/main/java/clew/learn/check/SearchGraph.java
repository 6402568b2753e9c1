package clew.learn.check;

import clew.learn.Terms;
import clew.maze.Maze;
import clew.shape.Shape;
import clew.space.Estimate;
import clew.space.Heuristic;
import clew.space.StateSpace;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A maze as a program sees it. A subclass is the maze that a program with some bug sees. */
class SearchGraph {
    final StateSpace moves;
    final Maze maze;
    final Shape shape;
    final Terms terms;
    private final List<Spot> goals;
    private @Nullable Estimate shapesOwn;

    SearchGraph(StateSpace moves) {
        this.moves = moves;
        maze = moves.maze();
        shape = maze.shape();
        terms = new Terms(shape);
        goals = maze.goals().stream().map(goal -> Spot.of(shape, goal)).toList();
    }

    /** {@link Shape#NONE} if there is no such cell. */
    int cell(Spot spot) {
        return spot.cell(shape);
    }

    Spot spot(int cell) {
        return Spot.of(shape, cell);
    }

    int start() {
        return maze.start();
    }

    boolean isGoal(int cell) {
        return maze.isGoal(cell);
    }

    int[] neighbours(int cell) {
        return moves.neighbours(cell);
    }

    private static IntStream adjacent(Shape shape, int cell) {
        return IntStream.range(0, shape.ports(cell)).map(port -> shape.across(cell, port));
    }

    int terrain(int cell) {
        return maze.terrain(cell);
    }

    /** What a move costs. */
    long cost(int from, int to) {
        return moves.cost(from, to);
    }

    /** To the nearest goal. Only a square has a choice of heuristics; any other shape has its one estimate. */
    final long estimate(Heuristic heuristic, int cell) {
        if (!maze.isSquare()) {
            shapesOwn = shapesOwn == null ? moves.estimate() : shapesOwn;
            return shapesOwn.from(cell);
        }
        return toNearestGoal(cell, heuristic::estimate);
    }

    /** A distance, from how many rows and columns lie between two cells. */
    interface Metric {
        long distance(int rows, int cols);
    }

    final long toNearestGoal(int cell, Metric metric) {
        Spot here = spot(cell);
        long least = Long.MAX_VALUE;
        for (Spot goal : goals) {
            least = Math.min(
                    least, metric.distance(Math.abs(here.row() - goal.row()), Math.abs(here.col() - goal.col())));
        }
        return least;
    }

    /** What {@link #estimate} gives, as it follows "It fits". */
    final String estimateWords(Heuristic heuristic) {
        if (maze.isSquare()) {
            return "the " + heuristic.words() + " heuristic";
        }
        return terms.isGraph() ? "the graph's estimates" : "the moves left if there were no walls";
    }

    /** A directed graph as seen by a search that also follows edges against their arrows. */
    final SearchGraph withEdgesBothWays() {
        return new SearchGraph(moves) {
            @Override
            int[] neighbours(int cell) {
                return adjacent(shape, cell).toArray();
            }

            @Override
            long cost(int from, int to) {
                return moves.joins(from, to) ? super.cost(from, to) : super.cost(/* from= */ to, /* to= */ from);
            }
        };
    }

    /** As seen by a search that turns back at a goal, and goes on elsewhere. */
    final SearchGraph withNoWayOnFromGoals() {
        return new SearchGraph(moves) {
            @Override
            int[] neighbours(int cell) {
                return isGoal(cell) ? new int[0] : super.neighbours(cell);
            }
        };
    }
}
