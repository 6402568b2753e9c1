package clew.trace;

/** A set of cells. */
public final class CellSet extends LoggedStructure {
    private final long[] words; // a bit for each cell, so that a large maze's set stays in the processor's cache
    private int size;

    CellSet(Run run, int cells) {
        super(run);
        words = new long[cells / Long.SIZE + 1];
    }

    public boolean contains(int cell) {
        return (words[cell >> 6] & (1L << cell)) != 0;
    }

    public void add(int cell) {
        set(cell, true);
    }

    public void remove(int cell) {
        set(cell, false);
    }

    /** Adds or removes a cell. */
    public void set(int cell, boolean member) {
        if (contains(cell) != member) {
            log(cell, 1);
            flip(cell);
        }
    }

    public int size() {
        return size;
    }

    private void flip(int cell) {
        words[cell >> 6] ^= 1L << cell;
        size += contains(cell) ? 1 : -1;
    }

    @Override
    void replay(int cell, int bits, boolean forward) {
        flip(cell);
    }

    @Override
    long bytes() {
        return (long) Long.BYTES * words.length;
    }
}
