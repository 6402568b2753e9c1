package clew.trace;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Cells of which the newest, the oldest or a random one can be taken, each in constant time. A cell may be added only
 * once: one that was removed keeps its links and its slot, and that is how a removal is undone.
 */
public final class CellPool extends LoggedStructure implements CellCollection {
    private static final int ADD = 1;
    private static final int REMOVE = 0;

    private int[] items = new int[16];
    private int size;
    private final int[] slot; // slot[c]: where c is, or last was, among the items
    private final int[] older; // older[c]: the cell added before c, in a ring through the end
    private final int[] newer; // newer[c]: the cell added after c
    private final int end; // stands after the newest cell and before the oldest

    public CellPool(Run run, int cells) {
        super(run);
        slot = new int[cells];
        older = new int[cells + 1];
        newer = new int[cells + 1];
        end = cells;
        older[end] = end;
        newer[end] = end;
    }

    public void add(int cell) {
        log(cell, ADD);
        replay(cell, ADD, true);
    }

    public void remove(int cell) {
        log(cell, REMOVE);
        takeOut(cell);
    }

    /** One of the cells, for an index below the size. Their order is arbitrary, but the same in every run. */
    public int get(int index) {
        return items[index];
    }

    public int newest() {
        return older[end];
    }

    public int oldest() {
        return newer[end];
    }

    @Override
    public int size() {
        return size;
    }

    /** Unlike a stack's or a queue's, this may be asked while the algorithm runs. */
    @Override
    public boolean contains(int cell) {
        return slot[cell] < size && items[slot[cell]] == cell;
    }

    /** Newest first. */
    @Override
    public IntStream first(int count) {
        return IntStream.iterate(newest(), cell -> older[cell]).limit(Math.min(count, size));
    }

    @Override
    void replay(int cell, int operation, boolean forward) {
        if (operation == ADD && forward) {
            slot[cell] = size;
            older[cell] = newest();
            newer[cell] = end;
        }
        if ((operation == ADD) == forward) {
            putIn(cell);
        } else {
            takeOut(cell);
        }
    }

    private void putIn(int cell) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        if (slot[cell] < size) {
            place(items[slot[cell]], size);
        }
        items[slot[cell]] = cell;
        size++;
        newer[older[cell]] = cell;
        older[newer[cell]] = cell;
    }

    private void takeOut(int cell) {
        place(items[--size], slot[cell]);
        newer[older[cell]] = newer[cell];
        older[newer[cell]] = older[cell];
    }

    private void place(int cell, int index) {
        items[index] = cell;
        slot[cell] = index;
    }

    @Override
    long bytes() {
        return 4L * (items.length + slot.length + older.length + newer.length);
    }
}
