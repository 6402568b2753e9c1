package clew.generate.square;

import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;

/**
 * Which cells of one row are joined, by whatever route. Each column holds one cell, and moves down to the next on its
 * own; the columns of a set are linked in a ring.
 */
final class RowSets {
    private final int cols;
    private final Numbers number; // number[c] + c + 1: the number of column c's set
    private final Numbers next; // next[c] + c: the next column in the ring
    private final Numbers previous; // previous[c] + c: the one before
    private final Counter first; // the first of the cells held, in reading order
    private final Counter issued;
    private final Counter count;

    /**
     * Each entry is stored as a difference from its column's own value. All zeros therefore describe the first row, in
     * which each cell is a set of its own.
     */
    RowSets(Run run, int cols) {
        this.cols = cols;
        number = run.numbers(cols, 0);
        next = run.numbers(cols, 0);
        previous = run.numbers(cols, 0);
        first = run.counter(0);
        issued = run.counter(cols);
        count = run.counter(cols);
    }

    boolean hasReached(int cell) {
        return cell < first.get() + cols;
    }

    /** The number of a cell's set, from 1; 0 if the cell is not held. */
    int number(int cell) {
        return cell >= first.get() && hasReached(cell) ? number.get(cell % cols) + cell % cols + 1 : 0;
    }

    int count() {
        return count.get();
    }

    boolean same(int a, int b) {
        return number(a) == number(b);
    }

    boolean isLastOfItsSet(int cell) {
        return next(cell % cols) == cell % cols;
    }

    /** Merges two different sets. The smaller takes the other's number, which keeps the work near linear. */
    void merge(int a, int b) {
        int left = a % cols;
        int right = b % cols;
        if (isSmaller(left, right)) {
            renumber(left, number(b));
        } else {
            renumber(right, number(a));
        }
        int afterLeft = next(left);
        link(previous(right), afterLeft);
        link(left, right);
        count.add(-1);
    }

    /** Moves on to the cell below, which is in the same set. */
    void carryDown(int cell) {
        first.set(cell + 1);
    }

    /** Moves on to the cell below, which is in a set of its own. */
    void startNewBelow(int cell) {
        int col = cell % cols;
        link(previous(col), next(col));
        link(col, col);
        issued.add(1);
        renumber(col, issued.get());
        count.add(1);
        first.set(cell + 1);
    }

    private boolean isSmaller(int col, int other) {
        int here = next(col);
        int there = next(other);
        while (here != col && there != other) {
            here = next(here);
            there = next(there);
        }
        return there != other;
    }

    private void renumber(int ring, int to) {
        int col = ring;
        do {
            number.set(col, to - col - 1);
            col = next(col);
        } while (col != ring);
    }

    private int next(int col) {
        return next.get(col) + col;
    }

    private int previous(int col) {
        return previous.get(col) + col;
    }

    private void link(int from, int to) {
        next.set(from, to - from);
        previous.set(to, from - to);
    }
}
