package clew.learn.recording.search;

import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Layer;
import java.util.List;

/**
 * The cells that went through one variable, in order: a candidate for the visits of a search.
 *
 * @param pushes for a frontier, whose visits are what came out, what went in; otherwise none
 */
public record Visits(Layer layer, List<Visit> cells, List<Visit> pushes) {

    /** A cell, the step that visits it, and the step that put it into its frontier, or the same step again. */
    public record Visit(CellReader.Pair pair, int step, int since) {}

    boolean isFrontier() {
        return !pushes.isEmpty();
    }

    int begin() {
        return cells.get(0).since;
    }

    int end() {
        return Math.max(last(cells), last(pushes));
    }

    private static int last(List<Visit> visits) {
        return visits.isEmpty() ? 0 : visits.get(visits.size() - 1).step;
    }
}
