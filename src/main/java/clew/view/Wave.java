package clew.view;

import static clew.shape.Shape.NONE;

import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongFunction;

/**
 * Shades the visited cells by how far they are from the start. The scale is measured once, at the last step, so that a
 * step recolours no old cell.
 */
public final class Wave {
    private final String meaning;
    private final IntPredicate visited;
    private final IntToLongFunction distance;
    private final LongFunction<String> text;
    private long farthest;
    private byte[] nearest = new byte[0]; // nearest[c]: the least shade of any state at the cell c, or 0
    private int[] nearestState = new int[0]; // nearestState[c]: the state with that shade and the least distance

    /**
     * @param meaning what the distance measures, for the legend
     * @param text writes a distance
     */
    public Wave(String meaning, IntPredicate visited, IntToLongFunction distance, LongFunction<String> text) {
        this.meaning = meaning;
        this.visited = visited;
        this.distance = distance;
        this.text = text;
    }

    public String meaning() {
        return meaning;
    }

    /** The distance that has the last shade. The first shade is always 0. */
    public String farthest() {
        return text.apply(farthest);
    }

    /** Fixes the scale. The algorithm's structures must stand at the last step. */
    void measure(int states) {
        for (int state = 0; state < states; state++) {
            farthest = visited.test(state) ? Math.max(farthest, distance.applyAsLong(state)) : farthest;
        }
    }

    /** After {@link #measure}, where a cell can be several states. */
    void merge(int states, int cells, IntUnaryOperator cellOf) {
        nearest = new byte[cells];
        nearestState = new int[cells];
        for (int state = 0; state < states; state++) {
            int cell = cellOf.applyAsInt(state);
            if (cell != NONE
                    && visited.test(state)
                    && (nearest[cell] == 0 || distance.applyAsLong(state) < distance.applyAsLong(nearestState[cell]))) {
                nearest[cell] = (byte) shade(state);
                nearestState[cell] = state;
            }
        }
    }

    /** Of the states at a cell that the run ever visits, the nearest to the start; {@code Shape.NONE} if there is none. */
    int nearestAt(int cell) {
        return nearest[cell] == 0 ? NONE : nearestState[cell];
    }

    void paint(int state, Look look) {
        if (visited.test(state)) {
            look.shade(shade(state));
        }
    }

    /** A cell that shows several states at once has the shade of the nearest. */
    void paintMerged(int cell, Look look) {
        look.shade(nearest[cell]);
    }

    private int shade(int state) {
        double part = farthest == 0 ? 0 : Math.min(1, (double) distance.applyAsLong(state) / farthest);
        return 1 + (int) Math.round(part * (Look.SHADES - 1));
    }

    long bytes() {
        return 5L * nearest.length;
    }
}
