package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.VariableLayer;
import java.util.HashSet;
import java.util.List;

/**
 * Cells in the order in which a program came to them: a candidate for the visits of a search.
 *
 * @param layer the frontier, the marks, or the parameter of the recursive function
 * @param pushes for a frontier, what went in; otherwise none
 * @param end the last step that belongs to it
 */
public record Visits(Source source, VariableLayer layer, List<Visit> cells, List<Visit> pushes, int end) {

    public enum Source {
        /** What came out of a queue, a stack or a heap. */
        FRONTIER,
        /** The calls of a recursive function. */
        CALLS,
        /** What was put into a set, a list or a grid. */
        MARKS
    }

    /** A cell and its step. It dates from the step that put it into its frontier, or began the call that called it. */
    public record Visit(CellReader.Pair pair, int step, int since) {}

    /** A frontier or a recursion makes a search go, where marks only follow it. */
    public boolean drives() {
        return source != Source.MARKS;
    }

    public Visit first() {
        return cells.get(0);
    }

    public int begin() {
        return first().since;
    }

    public int distinct() {
        return new HashSet<>(asWritten()).size();
    }

    /** Whether it has so many cells, but perhaps for the start and the goal. */
    public boolean covers(int count) {
        return distinct() >= count - 2;
    }

    public List<Spot> asWritten() {
        return cells.stream().map(visit -> visit.pair.asWritten()).toList();
    }
}
