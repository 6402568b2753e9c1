package clew.space;

import static clew.shape.Shape.NONE;

import java.util.Arrays;

/** Numbers longs from 0 in the order in which they are first met. A map of boxed longs would take five times the memory. */
final class Numbering {
    private static final long SCRAMBLE = 0x9E3779B97F4A7C15L; // 2⁶⁴ divided by the golden ratio

    private long[] values = new long[8];
    private int[] slots = new int[16]; // a hash table of each value's number + 1, never more than half full
    private int size;

    int size() {
        return size;
    }

    long value(int number) {
        return values[number];
    }

    /** {@code Shape.NONE} if it was never added. */
    int find(long value) {
        return slots[slotOf(value)] - 1;
    }

    /** Its number, old or new. */
    int add(long value) {
        int known = find(value);
        if (known != NONE) {
            return known;
        }
        if (size == StateLimit.MAX) {
            throw new TooManyStates();
        }
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            slots = new int[4 * size];
            for (int number = 0; number < size; number++) {
                slots[slotOf(values[number])] = number + 1;
            }
        }
        values[size] = value;
        slots[slotOf(value)] = size + 1;
        return size++;
    }

    private int slotOf(long value) {
        int mask = slots.length - 1;
        int slot = (int) ((value * SCRAMBLE) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && values[slots[slot] - 1] != value) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    long bytes() {
        return 8L * values.length + 4L * slots.length;
    }
}
