package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.StateSpace;
import clew.trace.Numbers;
import clew.trace.Run;

/**
 * The marks of a search that marks cells and not states: for each cell, the one state that was admitted, and its cost.
 */
final class CellMarks {
    private final StateSpace space;
    private final Numbers marker; // marker[c]: the state that last marked the cell c
    private final long[] cost;

    CellMarks(Run run, StateSpace space) {
        this.space = space;
        marker = run.numbers(space.maze().size(), NONE);
        cost = new long[run.isReplay() ? 0 : marker.length()];
    }

    /** Marks the state's cell, unless it has been marked at no greater cost. */
    boolean mark(int state, long g) {
        int cell = space.cell(state);
        if (cell == NONE) {
            return true;
        }
        if (marker.get(cell) != NONE && cost[cell] <= g) {
            return false;
        }
        marker.set(cell, state);
        cost[cell] = g;
        return true;
    }

    /** The state that holds the mark on this one's cell. */
    int markerOf(int state) {
        return marker.get(space.cell(state));
    }
}
