package clew.trace;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * A binary heap of cells, least f = g + h first. Ties go to the lower h, then to the earlier insertion.
 *
 * <p>Only a cell's insertion number is logged, never the sifting. So in replay the entries lie in no order, and
 * {@link #first} selects among them by asking for g and h again.
 */
public final class CellHeap extends Store implements CellCollection {
    // An entry is three longs, compared in turn: f, h, and its insertion number above its cell. Entries count from 1.
    private static final int WIDTH = 3;

    private final IntToLongFunction g;
    private final IntToLongFunction h;
    private final int[] place; // place[c]: which entry is c's, or 0
    private long[] keys = new long[64 * WIDTH];
    private int size;
    private int insertions;

    CellHeap(Run run, int cells, IntToLongFunction g, IntToLongFunction h) {
        super(run);
        this.g = g;
        this.h = h;
        this.place = new int[cells];
    }

    /** Adds a cell that is not in the heap. */
    public void push(int cell) {
        log(cell, ++insertions);
        insert(cell, newPlace());
    }

    /** Moves up a cell whose g has fallen. It counts as a new insertion. */
    public void decrease(int cell) {
        log(cell, insertionAt(place[cell]) ^ ++insertions);
        insert(cell, place[cell]);
    }

    public int pop() {
        int least = cellAt(1);
        log(least, insertionAt(1));
        int last = size--;
        int at = 1;
        for (int child = 2; child <= size; at = child, child *= 2) {
            if (child < size && precedes(child + 1, child)) {
                child++;
            }
            if (precedes(last, child)) {
                break;
            }
            copy(child, at);
        }
        copy(last, at);
        place[least] = 0;
        return least;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public int size() {
        return size;
    }

    /** A running algorithm may ask this too. */
    @Override
    public boolean contains(int cell) {
        return place[cell] != 0;
    }

    @Override
    public IntStream first(int count) {
        int[] best = new int[Math.min(count, size) + 1]; // entries in order; the last slot takes what falls out
        for (int entry = 1; entry <= size; entry++) {
            write(entry, cellAt(entry), insertionAt(entry));
            int at = Math.min(entry, best.length) - 1;
            for (; at > 0 && precedes(entry, best[at - 1]); at--) {
                best[at] = best[at - 1];
            }
            best[at] = entry;
        }
        return Arrays.stream(best, 0, best.length - 1).map(this::cellAt);
    }

    /** The new entry waits in slot 0 while those above its place move down. */
    private void insert(int cell, int from) {
        write(0, cell, insertions);
        int at = from;
        for (; at > 1 && precedes(0, at >> 1); at >>= 1) {
            copy(at >> 1, at);
        }
        copy(0, at);
    }

    private int newPlace() {
        if (WIDTH * ++size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
        }
        return size;
    }

    private void write(int entry, int cell, int insertion) {
        long estimate = h.applyAsLong(cell);
        keys[WIDTH * entry] = g.applyAsLong(cell) + estimate;
        keys[WIDTH * entry + 1] = estimate;
        name(entry, cell, insertion);
    }

    private void name(int entry, int cell, int insertion) {
        keys[WIDTH * entry + 2] = (long) insertion << 32 | cell;
    }

    private int cellAt(int entry) {
        return (int) keys[WIDTH * entry + 2];
    }

    private int insertionAt(int entry) {
        return (int) (keys[WIDTH * entry + 2] >> 32);
    }

    private boolean precedes(int entry, int other) {
        int a = WIDTH * entry;
        int b = WIDTH * other;
        if (keys[a] != keys[b]) {
            return keys[a] < keys[b];
        }
        return keys[a + 1] != keys[b + 1] ? keys[a + 1] < keys[b + 1] : keys[a + 2] < keys[b + 2];
    }

    private void copy(int from, int to) {
        keys[WIDTH * to] = keys[WIDTH * from];
        keys[WIDTH * to + 1] = keys[WIDTH * from + 1];
        keys[WIDTH * to + 2] = keys[WIDTH * from + 2];
        place[cellAt(to)] = to;
    }

    @Override
    void replay(int cell, int bits, boolean forward) {
        int at = place[cell];
        if (at == 0) {
            place[cell] = newPlace();
            name(size, cell, bits);
        } else if (insertionAt(at) != bits) {
            name(at, cell, insertionAt(at) ^ bits);
        } else {
            copy(size--, at);
            place[cell] = 0;
        }
    }

    @Override
    long bytes() {
        return 4L * place.length + 8L * keys.length;
    }
}
