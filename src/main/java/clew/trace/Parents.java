package clew.trace;

import static clew.shape.Shape.NONE;

/** A search tree: for each cell that was reached, the cell that it was reached from. */
public sealed class Parents extends LoggedStructure permits CostTree {
    private static final int SHIFT = 2; // leaves 0 for "not reached", beside NONE for a root

    private final int[] parent;
    private final int[] depth; // kept in replay only
    private int size;

    Parents(Run run, int cells) {
        super(run);
        parent = new int[cells];
        depth = new int[run.replaying ? cells : 0];
    }

    public boolean contains(int cell) {
        return parent[cell] != 0;
    }

    /** {@code Shape.NONE} for a root, and for a cell that was not reached. */
    public int get(int cell) {
        return Math.max(NONE, parent[cell] - SHIFT);
    }

    /** A root's parent is {@code Shape.NONE}. */
    public void put(int cell, int from) {
        log(cell, parent[cell] ^ (from + SHIFT));
        parent[cell] = from + SHIFT;
    }

    /** For views: how many cells were reached. */
    public int size() {
        return size;
    }

    /** For views: the links from the cell to its root, as of when the cell was last put. */
    public int depth(int cell) {
        return depth[cell];
    }

    @Override
    void replay(int cell, int bits, boolean forward) {
        size -= contains(cell) ? 1 : 0;
        parent[cell] ^= bits;
        size += contains(cell) ? 1 : 0;
        depth[cell] = get(cell) == NONE ? 0 : depth[get(cell)] + 1;
    }

    @Override
    long bytes() {
        return 4L * (parent.length + depth.length);
    }
}
