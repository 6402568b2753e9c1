package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.View;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A search that remembers only the path that it is on, and so enters a cell once for every way there. That takes
 * exponential time among loops, so it gives up after {@link #MAX_ENTRIES}.
 */
public abstract class PathSearch extends Search {
    public static final int MAX_ENTRIES = 250_000;
    public static final String LIMIT = "250,000 expansions";

    /**
     * The work counted for each expansion that a run keeps. It is high so that a search which repeats itself soon
     * counts as heavy work, which is given the memory for them.
     */
    static final int WORK_OF_A_KEPT_CELL = 50;

    final CellStack path; // the route from the start to the current cell
    private final BitSet marked = new BitSet(); // the cells of the path
    private int[] tried = new int[16]; // tried[i]: how many neighbours of the path's ith cell have been looked at

    // The search never reads these. They show what it costs.
    private final Numbers entered; // entered[c]: how often c was entered
    private final Counter entries;
    private final Counter repeats; // the entries into a cell that had been entered before
    private final Counter peak;

    PathSearch(Run run, Problem problem) {
        super(run, problem);
        path = run.stack(space.size());
        entered = run.numbers(space.size(), 0);
        entries = run.counter(0);
        repeats = run.counter(0);
        peak = run.counter(0);
    }

    final void markAndPush(int cell) {
        if (path.size() == tried.length) {
            tried = Arrays.copyOf(tried, 2 * tried.length);
        }
        tried[path.size()] = 0;
        marked.set(cell);
        path.push(cell);
        run.touch(WORK_OF_A_KEPT_CELL);
        entries.add(1);
        repeats.add(entered.get(cell) > 0 ? 1 : 0);
        entered.set(cell, entered.get(cell) + 1);
        peak.set(Math.max(peak.get(), path.size()));
    }

    /** Leaves the last cell of the path for the one before it, if there is one. */
    final void unmarkAndBacktrack() {
        int cell = path.pop();
        marked.clear(cell);
        if (!path.isEmpty()) {
            step("backtrack", path.peek(), cell);
        }
    }

    /** The next neighbour of the path's last cell that is not on the path, or {@code Shape.NONE}. */
    final int nextUnmarked() {
        int cell = path.peek();
        int last = path.size() - 1;
        while (tried[last] < space.degree(cell)) {
            int near = space.neighbour(cell, tried[last]++);
            if (!marked.get(near)) {
                return near;
            }
        }
        return NONE;
    }

    final boolean mayEnter() {
        return entries.get() < MAX_ENTRIES;
    }

    final Solution giveUp() {
        return fail(Outcome.GAVE_UP, "gave-up", NONE);
    }

    /** The path, and beside it what the search has forgotten. */
    final void showPath(View view) {
        view.tree().by("start", "move").repeating();
        view.walker(View.Walker.MOUSE)
                .fill(cell -> entered.get(cell) > 0, CellState.VISITED, "Entered, and forgotten")
                .fill(path::contains, CellState.PATH, "Path being tried")
                .thread(path)
                .frontier(path::size)
                .variable("peak", "Peak held", () -> visited(peak.get()))
                .variable("repeats", "Repeats", repeats::get)
                .fact("limit-words", () -> LIMIT)
                .panel("Path, top first", path);
        Views.labels(view, cell -> entered.get(cell) > 0, cell -> Labels.count(entered.get(cell)), "Times entered");
        Views.pathTable(view, path);
    }
}
