package clew.trace;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * A binary heap of cells, least f = g + h first. Ties go to the lower h, then to the earlier insertion.
 *
 * <p>Only a cell's insertion number is logged, never the sifting. In replay g and h are right only at a step, so what is
 * inserted waits unsorted behind the heap until {@link #first} asks. That then costs what has changed, not the heap's size.
 */
public final class CellHeap extends LoggedStructure implements CellCollection {
    // An entry is three longs, compared in turn: f, h, and its insertion number above its cell. Entries count from 1.
    private static final int WIDTH = 3;

    private final IntToLongFunction g;
    private final IntToLongFunction h;
    private final int[] place; // place[c]: which entry is c's, or 0
    private long[] keys = new long[64 * WIDTH];
    private int size;
    private int insertions;
    private int unsorted; // so many of the last entries have no keys and no place in the order yet; 0 unless replaying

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
        sink(last, 1, size);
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

    /** Unlike a stack's or a queue's, this may be asked while the algorithm runs. */
    @Override
    public boolean contains(int cell) {
        return place[cell] != 0;
    }

    @Override
    public IntStream first(int count) {
        for (; unsorted > 0; unsorted--) {
            int entry = size - unsorted + 1;
            write(0, cellAt(entry), insertionAt(entry));
            rise(entry);
        }
        // The next in order is always a child of an entry that came before it.
        PriorityQueue<Integer> next = new PriorityQueue<>((a, b) -> precedes(a, b) ? -1 : precedes(b, a) ? 1 : 0);
        next.add(1);
        int[] cells = new int[Math.min(count, size)];
        for (int i = 0; i < cells.length; i++) {
            int entry = next.remove();
            cells[i] = cellAt(entry);
            for (int child = 2 * entry; child <= Math.min(size, 2 * entry + 1); child++) {
                next.add(child);
            }
        }
        return Arrays.stream(cells);
    }

    private void insert(int cell, int from) {
        write(0, cell, insertions);
        rise(from);
    }

    /** An entry waits in slot 0 while those above its place move down. */
    private void rise(int from) {
        int at = from;
        for (; at > 1 && precedes(0, at >> 1); at >>= 1) {
            copy(at >> 1, at);
        }
        copy(0, at);
    }

    /** Puts an entry that lies past the heap's end into a gap, or below it. */
    private void sink(int entry, int gap, int end) {
        int at = gap;
        for (int child = 2 * at; child <= end; at = child, child *= 2) {
            if (child < end && precedes(child + 1, child)) {
                child++;
            }
            if (precedes(entry, child)) {
                break;
            }
            copy(child, at);
        }
        copy(entry, at);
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
        int insertion = bits;
        if (place[cell] != 0) {
            insertion ^= insertionAt(place[cell]);
            remove(place[cell]);
            place[cell] = 0;
        }
        if (insertion != 0) {
            place[cell] = newPlace();
            name(size, cell, insertion);
            unsorted++;
        }
    }

    /** In replay. The last sorted entry fills a gap among the sorted, and the last of all fills the gap that is left. */
    private void remove(int entry) {
        int sorted = size - unsorted;
        if (entry > sorted) {
            unsorted--;
        } else if (entry > 1 && precedes(sorted, entry >> 1)) {
            copy(sorted, 0);
            rise(entry);
        } else {
            sink(sorted, entry, sorted - 1);
        }
        int gap = Math.max(entry, sorted);
        if (gap < size) {
            copy(size, gap);
        }
        size--;
    }

    @Override
    long bytes() {
        return 4L * place.length + 8L * keys.length;
    }
}
