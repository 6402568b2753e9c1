package clew.generate;

import clew.shape.Shape;
import java.util.function.IntPredicate;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * The only source of chance. A seed must give the same maze forever, so the bounded draw and the shuffle are spelled out here, where no
 * library upgrade can change them.
 */
public final class Dice {
    private final SplitMix64 source;
    private final int[] candidates = new int[Lattice.MAX_PORTS];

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

    /** What {@link #below} gives after this many earlier draws from the seed, without making those. */
    static int drawAt(long seed, int earlierDraws, int bound) {
        long mixed = seed + (earlierDraws + 1L) * 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return (int) (((mixed ^ (mixed >>> 31)) >>> 1) % bound);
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
    int neighbour(Lattice lattice, int cell, IntPredicate wanted) {
        int count = lattice.neighbours(cell, wanted, candidates);
        return count == 0 ? Shape.NONE : candidates[below(count)];
    }
}
