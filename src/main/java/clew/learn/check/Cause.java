package clew.learn.check;

import java.util.Locale;

/** A usual cause of a wrong run. */
public enum Cause {
    SWAPPED("rows and columns swapped", "With rows and columns swapped it would be right."),
    COUNTED_FROM_ONE("counting from 1", "Counted from 1 it would be right. Clew counts rows and columns from 0."),
    SWAPPED_AND_FROM_ONE(
            "x and y counted from 1", "With rows and columns swapped, and counted from 1, it would be right."),
    START_LEFT_OUT("leaving out the start", "With the start in front it would be right. Print the start too."),
    BACKWARDS("printing it backwards", "Read backwards it would be right. Reverse it, so that it begins at the start."),
    VISITED_TWICE(
            "visiting a cell twice",
            "Mark each cell as visited, check the mark before you visit one, and print it only that once."),
    PRINTED_BEFORE_TEST(
            "printing before the test",
            "These are all the cells that the search tries, even those that it turns down."
                    + " Print a cell only once it is known to be inside, open and new."),
    QUEUE_FOR_STACK(
            "a queue in place of a stack",
            "This is a legal breadth-first order, so you may have a queue in place of a stack."),
    STACK_FOR_QUEUE(
            "a stack in place of a queue",
            "This order always takes the newest cell, so you may have a stack in place of a queue."),
    MARKED_ON_PUSH(
            "marking on push",
            "This is the order of a stack that marks cells as it pushes them. Mark a cell"
                    + " when it is popped, so that a deeper route can still reach it."),
    RESULT_IGNORED(
            "going on after the goal is found",
            "The search turns back at the goal and then goes on, as it does when the true that"
                    + " a recursive call returns is ignored. Hand that result up, and stop."),
    INDEX_WRAPS(
            "an index that wraps round",
            "Python reads index -1 as the last row or column, and raises no error."
                    + " Test that the row and the column are at least 0."),
    COSTS_IGNORED(
            "adding 1 for every move",
            "It would be right if every move cost the same. A move costs the terrain of the cell entered."),
    COSTS_NOT_ADDED(
            "not adding up the costs",
            "This order ranks a cell by the cost of its last move alone."
                    + " Add the cost of the cell that the move comes from."),
    COST_OF_CELL_LEFT(
            "charging for the cell left",
            "This order charges the terrain of the cell that a move leaves."
                    + " A move costs the terrain of the cell entered."),
    DIAGONAL_COST(
            "a diagonal that costs no more",
            "It would be right if a diagonal cost the same as a straight move."
                    + " It costs √2 times the terrain entered."),
    DIAGONAL_ROUNDED(
            "rounding the cost of a diagonal",
            "It would be right if a diagonal cost 1.4, 1.41 or 1.5 times the terrain entered. Use √2, not rounded."),
    COST_NOT_UPDATED(
            "never lowering a waiting cell's cost",
            "A waiting cell keeps the first cost that it was given."
                    + " When a cheaper way to it turns up, use that one."),
    HEAP_BY_CELL(
            "a heap ordered by cell",
            "This order takes the waiting cell with the lowest row and column."
                    + " Put the cost first in each entry of the heap."),
    LARGEST_FIRST(
            "taking the largest cost first",
            "This order takes the waiting cell with the largest cost."
                    + " Turn the heap round, so that the least comes first."),
    HEURISTIC_IGNORED(
            "leaving out the heuristic",
            "This is the order of Dijkstra's algorithm." + " A* orders its heap by the cost so far plus the estimate."),
    HEURISTIC_ONLY(
            "ranking by the heuristic alone",
            "This is the order of greedy search, which heeds only the estimate." + " Add the cost so far."),
    HEURISTIC_TOO_HIGH(
            "an estimate that is too high",
            "A* gives this when its estimate is too high, as a squared or multiplied distance is."
                    + " The estimate must never be more than the cost that is really left."),
    COST_ADDED(
            "adding the cost so far", "This is the order of A*. Greedy search orders its heap by the estimate alone."),
    OTHER_HEURISTIC("another heuristic", "It would be right with another heuristic than the one that was named."),
    GOAL_TESTED_EARLY(
            "testing for the goal early",
            "The search stops when the goal is first seen, and here a cheaper route is left."
                    + " Test for the goal when a cell comes off the heap."),
    DIAGONALS_TAKEN(
            "diagonal moves",
            "It would be right if diagonal moves were allowed, perhaps past a wall's corner. Here they are not."),
    DIAGONALS_LEFT_OUT(
            "leaving out the diagonals", "It would be right without diagonal moves, but here they are allowed."),
    CORNERS_CUT(
            "cutting corners",
            "It would be right if a diagonal could cut a wall's corner. Here both ways round must be open."),
    CORNERS_KEPT(
            "keeping clear of corners",
            "It would be right if a diagonal needed both ways round open. Here it may cut a wall's corner."),
    ARROWS_IGNORED(
            "following edges both ways",
            "It would be right if every edge led both ways. This graph is directed: follow an edge only along its arrow."),
    EDGES_ONE_WAY(
            "following edges one way only",
            "It would be right if each edge led only from its first node to its second. This graph is undirected: add each edge both ways."),
    STOPPED_EARLY(
            "stopping early", "Go on until the goal itself is visited, and print it too, or until no cell is left."),
    PATH_CUT_SHORT("leaving out the goal", "Include the last cell: a path runs from the start to a goal.");

    private final String label;
    private final String advice;

    Cause(String label, String advice) {
        this.label = label;
        this.advice = advice;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A few words that name it inside a sentence. */
    public String label() {
        return label;
    }

    /** A sentence or two for the student. */
    public String advice(boolean onGraph) {
        if (onGraph && this == COSTS_IGNORED) {
            return "It would be right if every edge cost the same. Add each edge's own cost.";
        } else if (onGraph && this == HEAP_BY_CELL) {
            return "This order takes the waiting node whose name sorts first. Put the cost first in each entry of the heap.";
        }
        return advice;
    }
}
