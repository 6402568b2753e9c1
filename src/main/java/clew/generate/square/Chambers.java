package clew.generate.square;

import static clew.shape.Shape.NONE;

import clew.generate.GeneratorView;
import clew.shape.Grid;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import java.util.function.IntFunction;

/** A stack of chambers, each held as its first and last room, and the one that was taken off last. */
final class Chambers {
    private final Grid grid;
    private final CellStack firsts;
    private final Numbers lasts; // lasts[i]: the last room of the ith chamber from the bottom
    private final Counter currentFirst;
    private final Counter currentLast;

    Chambers(Run run, Grid grid) {
        this.grid = grid;
        firsts = run.stack(grid.size());
        lasts = run.numbers(grid.rows() + grid.cols(), 0); // each cut takes at least one off a chamber's sides
        currentFirst = run.counter(NONE);
        currentLast = run.counter(NONE);
    }

    /** A chamber one room wide has nothing left to divide. */
    void pushUnlessCorridor(Chamber chamber) {
        if (chamber.rows() > 1 && chamber.cols() > 1) {
            lasts.set(size(), grid.cell(chamber.top() + chamber.rows() - 1, chamber.left() + chamber.cols() - 1));
            firsts.push(grid.cell(chamber.top(), chamber.left()));
        }
    }

    Chamber pop() {
        currentFirst.set(firsts.pop());
        currentLast.set(lasts.get(size()));
        return current();
    }

    boolean isEmpty() {
        return firsts.isEmpty();
    }

    int size() {
        return firsts.size();
    }

    Chamber current() {
        int top = grid.row(currentFirst.get());
        int left = grid.col(currentFirst.get());
        return new Chamber(top, left, grid.row(currentLast.get()) - top + 1, grid.col(currentLast.get()) - left + 1);
    }

    boolean inCurrent(int room) {
        return currentFirst.get() != NONE && current().contains(grid.row(room), grid.col(room));
    }

    String currentName(IntFunction<String> name) {
        return currentFirst.get() == NONE ? "–" : name.apply(currentFirst.get()) + "–" + name.apply(currentLast.get());
    }

    void showIn(GeneratorView view) {
        view.panel("Chambers, next first", firsts, first -> view.name(first) + "–" + view.name(lastOf(first)));
    }

    private int lastOf(int first) {
        int index = size() - 1;
        while (firsts.get(index) != first) {
            index--;
        }
        return lasts.get(index);
    }
}
