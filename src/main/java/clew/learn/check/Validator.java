package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.learn.Terms;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.space.Order;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Follows a list of cells under the rules of one form of a search, keeping open every choice that the rules leave. */
abstract class Validator {
    /**
     * A node may have 199 edges, so a run that searches from it again and again would fill the memory with waiting
     * entries. One that searches from each node once adds at most 4,000.
     */
    static final int MAX_GRAPH_ENTRIES = 10_000;

    final SearchGraph graph;
    final Shape shape;
    final Terms terms;
    final BitSet visited = new BitSet();
    private final int[] after = new int[1 << 8]; // after[d]: the bits of the directions that must be tried after d
    private int count;
    private int entries;
    private int reachedFrom = NONE;
    private int goalAt; // the number of the first visit to a goal, or 0
    private boolean testsEarly;
    private int besideGoal = NONE; // with an early test, the cell from which a goal was found

    Validator(SearchGraph graph) {
        this.graph = graph;
        shape = graph.shape;
        terms = graph.terms;
    }

    /** The cells that may come next, once the start is visited. */
    abstract IntStream candidates();

    boolean isCandidate(int cell) {
        return candidates().anyMatch(candidate -> candidate == cell);
    }

    /** Takes a legal cell, which is already marked visited, and tells which cell it was reached from. */
    abstract int take(int cell, boolean again);

    /** Why an open, unvisited cell is no candidate, as the rest of a sentence about it. */
    abstract String objection(int cell);

    /** Why a cell that was reached from this one was legal, as a clause. */
    abstract String grounds(int from);

    /** Makes the search end as soon as a goal is among the neighbours. That goal may be printed last, or not at all. */
    final Validator testingEarly() {
        testsEarly = true;
        return this;
    }

    final boolean allows(int cell) {
        if (count == 0) {
            return cell == graph.start();
        }
        return cell != NONE && (foundEarly() ? next().anyMatch(goal -> goal == cell) : isCandidate(cell));
    }

    private IntStream next() {
        return foundEarly() ? neighbours(besideGoal).filter(near -> goalAt == 0 && graph.isGoal(near)) : candidates();
    }

    final void visit(int cell) {

        boolean again = visited.get(cell);
        visited.set(cell);
        count++;
        goalAt = goalAt == 0 && graph.isGoal(cell) ? count : goalAt;
        if (foundEarly()) {
            reachedFrom = besideGoal;
            return;
        }
        besideGoal = testsEarly && neighbours(cell).anyMatch(graph::isGoal) ? cell : NONE;
        reachedFrom = take(cell, again);
    }

    /** The cell from which the last visit was reached, or {@code NONE} for the start. */
    final int reachedFrom() {
        return reachedFrom;
    }

    /** Visits the spots for as long as they are legal, and tells whether all were. */
    final boolean follows(List<Spot> spots) {
        while (count < spots.size() && allows(graph.cell(spots.get(count)))) {
            visit(graph.cell(spots.get(count)));
        }
        return count == spots.size();
    }

    /** The same, and whether they make a whole run. */
    final boolean accepts(List<Spot> spots) {
        return follows(spots) && mayStop();
    }

    /** Counts entries that are added to a queue, a stack or a heap. */
    final void countEntries(int added) {
        entries += terms.isGraph() ? added : 0;
        if (entries > MAX_GRAPH_ENTRIES) {
            throw new Refusal(
                    "This run is too long to check: it searches from the same nodes again and again. Skip a node that is already visited.");
        }
    }

    final int entries() {
        return entries;
    }

    boolean mayStop() {
        return goalAt > 0 || foundEarly() || isExhausted();
    }

    final boolean isExhausted() {
        return count > 0 && candidates().findAny().isEmpty();
    }

    final boolean foundEarly() {
        return besideGoal != NONE;
    }

    final int count() {
        return count;
    }

    final int goalAt() {
        return goalAt;
    }

    final List<Integer> legal() {
        return count == 0
                ? List.of(graph.start())
                : next().distinct().sorted().boxed().toList();
    }

    /** Why the spot may not come next, as the rest of a sentence about it. */
    final String refusal(Spot spot, List<Spot> spots) {
        int cell = spot.cell(shape);
        if (cell == NONE) {
            return shape instanceof Tiling tiling && tiling.count() == tiling.rows() * tiling.cols()
                    ? "is outside the maze, which runs from (0, 0) to " + shape.name(shape.size() - 1) + "."
                    : terms.say("is outside the maze.");
        } else if (graph.maze.isWall(cell)) {
            return "is a wall.";
        } else if (count == 0) {
            return "is not the start, " + shape.name(graph.start()) + ".";
        } else if (visited.get(cell)) {
            return "came already, as number " + (spots.indexOf(spot) + 1) + ".";
        }
        return objection(cell);
    }

    /** Notes that the search took the way from a cell to one neighbour before the way to another. */
    final void prefer(int from, int first, int second) {
        if (graph.maze.isSquare()) {
            Grid grid = graph.maze.grid();
            after[grid.direction(from, first).bit()] |=
                    grid.direction(from, second).bit();
        }
    }

    /** The direction orders that agree with every choice so far. Only a square has any. */
    List<Order> orders() {
        return graph.maze.isSquare() ? Order.all().stream().filter(this::agrees).toList() : List.of();
    }

    private boolean agrees(Order order) {
        int tried = 0;
        for (List<Direction> ways : List.of(order.directions(), Direction.DIAGONAL)) {
            for (Direction way : ways) {
                if ((after[way.bit()] & tried) != 0) {
                    return false;
                }
                tried |= way.bit();
            }
        }
        return true;
    }

    final IntStream neighbours(int cell) {
        return Arrays.stream(graph.neighbours(cell));
    }

    final IntStream unvisitedNeighbours(int cell) {
        return neighbours(cell).filter(near -> !visited.get(near));
    }

    /** Why no move joins two cells, as the rest of a sentence about the second. */
    final String noMove(int from, int to) {
        if (shape instanceof Graph) {
            return (graph.moves.joins(/* from= */ to, /* to= */ from)
                            ? "has an edge to, but none from, "
                            : "has no edge from ")
                    + shape.name(from);
        } else if (!graph.maze.isSquare()) {
            return (shape.port(from, to) == NONE ? "is not one move from " : "is cut off by a wall from ")
                    + shape.name(from);
        }
        String why = graph.moves.square().directions().stream()
                .filter(way -> graph.maze.grid().beside(from, way) == to)
                .map(way -> way.isDiagonal() && !graph.moves.cutsCorners()
                        ? "lies past a wall's corner from "
                        : "is cut off by a wall from ")
                .findFirst()
                .orElse("is not one move from ");
        return why + shape.name(from);
    }

    /** The objection to a cell that no visited cell leads to. */
    final String unreached() {
        return isExhausted()
                ? "cannot be reached from the start."
                : terms.say("has not been reached: no cell visited so far has a move to it.");
    }
}
