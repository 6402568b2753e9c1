package clew.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The writes and steps of a run in order, one long each.
 *
 * <pre>
 * write: 0 | store (7 bits) | index (24) | bits (32)
 * step:  1 | expands (1) | kind (14) | cell + 1 (24) | other + 1 (24)
 * </pre>
 */
final class Log {
    static final int MAX_STORES = 1 << 7;

    /** A structure may have no more places than an entry can name. */
    static final int MAX_INDEX = (1 << 24) - 2;

    private static final int CHUNK_BITS = 12; // larger chunks leave gaps in the garbage collector's regions
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final int FIELD = (1 << 24) - 1;
    private static final long EXPANDS = 1L << 62;

    // Chunks, because one doubling array would copy every entry and hold up to three times the memory.
    private final List<long[]> chunks = new ArrayList<>();
    private final long maxBytes;
    private long[] last = new long[0];
    private int used;
    private int size;
    private long written;
    private boolean overflowed;

    Log(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    void write(int store, int index, int bits) {
        Objects.checkIndex(index, MAX_INDEX + 1);
        add((long) store << 56 | (long) index << 32 | Integer.toUnsignedLong(bits));
    }

    void step(int kind, int cell, int other, boolean expands) {
        Objects.checkIndex(Math.max(0, Math.max(cell, other)), MAX_INDEX + 1);
        add(Long.MIN_VALUE | (expands ? EXPANDS : 0) | (long) kind << 48 | (cell + 1L) << 24 | (other + 1L));
    }

    private void add(long entry) {
        if (used == last.length) {
            nextChunk();
        }
        last[used++] = entry;
    }

    private void nextChunk() {
        written += used;
        size += used;
        used = 0;
        if (overflowed || 8L * size >= Math.max(1, maxBytes)) {
            // The log is over its budget, so what it holds is dropped. The run goes on to its result, and writes again
            // and again over one chunk that nobody reads.
            overflowed = true;
            size = 0;
            chunks.clear();
        } else {
            last = new long[CHUNK];
            chunks.add(last);
        }
    }

    /** Ends the recording and gives back the unused end of the last chunk. */
    void close() {
        written += used;
        if (!overflowed && used > 0) {
            size += used;
            chunks.set(chunks.size() - 1, Arrays.copyOf(last, used));
        }
        last = new long[0];
        used = 0;
    }

    boolean overflowed() {
        return overflowed;
    }

    /** How many entries were added, whether or not they were kept. */
    long written() {
        return written;
    }

    int size() {
        return size;
    }

    long get(int position) {
        return chunks.get(position >>> CHUNK_BITS)[position & (CHUNK - 1)];
    }

    static boolean isStep(long entry) {
        return entry < 0;
    }

    static void replay(long write, LoggedStructure[] stores, boolean forward) {
        stores[(int) (write >>> 56)].replay(index(write), (int) write, forward);
    }

    static int index(long write) {
        return (int) (write >>> 32) & FIELD;
    }

    static int kind(long step) {
        return (int) (step >>> 48) & 0x3FFF;
    }

    static int cell(long step) {
        return ((int) (step >>> 24) & FIELD) - 1;
    }

    static int other(long step) {
        return ((int) step & FIELD) - 1;
    }

    static boolean expands(long step) {
        return (step & EXPANDS) != 0;
    }
}
