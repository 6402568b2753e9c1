package clew.generate;

import clew.shape.Grid;
import clew.shape.Shape;
import java.util.function.IntPredicate;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * The only source of chance. A seed must give the same maze forever, so the bounded draw and the shuffle are spelled out here, where no
 * library upgrade can change them.
 */
public final class Dice {
    private final SplitMix64 source;
    private final int[] candidates = new int[4];

    public Dice(long seed) {
        source = new SplitMix64(seed);
    }

    public long next() {
        return source.nextLong();
    }

    /** From 0 to just below the bound. Its bias, under 2⁻³², is too small to see. */
    public int below(int bound) {
        return (int) ((next() >>> 1) % bound);
    }

    /** A fair coin. */
    public boolean heads() {
        return next() < 0;
    }

    /** Shuffles the array in place, after Fisher and Yates, and returns it. */
    public int[] shuffled(int[] items) {
        for (int i = items.length - 1; i > 0; i--) {
            int j = below(i + 1);
            int item = items[i];
            items[i] = items[j];
            items[j] = item;
        }
        return items;
    }

    /** One of a cell's wanted neighbours, walls or no walls; {@code Shape.NONE} if it has none. */
    int neighbour(Grid grid, int cell, IntPredicate wanted) {
        int cols = grid.cols();
        int col = grid.col(cell);
        int count = 0;
        if (cell + cols < grid.size() && wanted.test(cell + cols)) {
            candidates[count++] = cell + cols;
        }
        if (col + 1 < cols && wanted.test(cell + 1)) {
            candidates[count++] = cell + 1;
        }
        if (cell >= cols && wanted.test(cell - cols)) {
            candidates[count++] = cell - cols;
        }
        if (col > 0 && wanted.test(cell - 1)) {
            candidates[count++] = cell - 1;
        }
        return count == 0 ? Shape.NONE : candidates[below(count)];
    }
}
