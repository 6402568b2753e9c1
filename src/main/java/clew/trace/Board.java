package clew.trace;

import java.util.Arrays;

/** The looks of the cells in a window, at one step. */
public final class Board {
    private final Window window;
    private final long[] looks;
    private final String[] labels;

    Board(Window window, long[] looks, String[] labels) {
        this.window = window;
        this.looks = looks;
        this.labels = labels;
    }

    public Window window() {
        return window;
    }

    public int size() {
        return looks.length;
    }

    /** A copy of the look of a slot. */
    public Look look(int slot) {
        return new Look(looks[slot], labels[slot]);
    }

    public boolean sameAt(int slot, Board other) {
        return looks[slot] == other.looks[slot] && labels[slot].equals(other.labels[slot]);
    }

    /** This board with every cell of one state put in another. */
    public Board recoloured(State from, State to) {
        long[] next = looks.clone();
        for (int slot = 0; slot < next.length; slot++) {
            Look look = look(slot);
            next[slot] = look.state() == from ? look.state(to).bits : look.bits;
        }
        return new Board(window, next, labels);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board that
                && window.equals(that.window)
                && Arrays.equals(looks, that.looks)
                && Arrays.equals(labels, that.labels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(looks);
    }
}
