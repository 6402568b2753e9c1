package clew.trace;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A stack of cells. A cell may be in it more than once. */
public final class CellStack extends LoggedStructure implements CellCollection {
    private static final int PUSH = 1;
    private static final int POP = 0;

    private int[] items = new int[16];
    private int size;
    // Kept in replay only, with places counted from 1:
    private final int[] place; // place[c]: the highest place that holds c, or 0
    private int[] lowerPlace = new int[16]; // lowerPlace[p]: the next place down with the same cell as p, or 0

    CellStack(Run run, int cells) {
        super(run);
        place = new int[run.replaying ? cells : 0];
    }

    public void push(int cell) {
        log(cell, PUSH);
        append(cell);
    }

    public int pop() {
        int cell = items[--size];
        log(cell, POP);
        return cell;
    }

    public int peek() {
        return items[size - 1];
    }

    /** Counted from the bottom, from 0. */
    public int get(int index) {
        return items[index];
    }

    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(int cell) {
        return place[cell] != 0;
    }

    @Override
    public IntStream first(int count) {
        return IntStream.range(0, Math.min(count, size)).map(i -> items[size - 1 - i]);
    }

    /** Bottom first. */
    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    /** For views: hands over the cells just above and below this one, wherever it is in the stack. */
    public void forEachAdjacent(int cell, IntConsumer action) {
        for (int at = place[cell]; at != 0; at = lowerPlace[at]) {
            if (at > 1) {
                action.accept(items[at - 2]);
            }
            if (at < size) {
                action.accept(items[at]);
            }
        }
    }

    private void append(int cell) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = cell;
    }

    @Override
    void replay(int cell, int operation, boolean forward) {
        if ((operation == PUSH) == forward) {
            append(cell);
            if (size == lowerPlace.length) {
                lowerPlace = Arrays.copyOf(lowerPlace, 2 * size);
            }
            lowerPlace[size] = place[cell];
            place[cell] = size;
        } else {
            place[cell] = lowerPlace[size--];
        }
    }

    @Override
    long bytes() {
        return 4L * (items.length + place.length + lowerPlace.length);
    }
}
