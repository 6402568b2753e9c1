package clew.space;

import java.util.Arrays;

/** Numbers longs from 0 in the order in which they are first met. A map of boxed longs would take five times the memory. */
final class Numbering {
    private static final long SCRAMBLE = 0x9E3779B97F4A7C15L; // 2⁶⁴ divided by the golden ratio
    private static final int NEAR = 3;

    private final int room;
    private long[] values;
    private int[] slots; // a hash table of each value's number + 1, never more than half full
    private int size;

    /** Growing the table costs as much as filling it, so it starts with space for the expected number of values. */
    Numbering(int expected, int room) {
        this.room = room;
        values = new long[2 * Integer.highestOneBit(Math.max(8, expected) - 1)];
        slots = new int[2 * values.length];
    }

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
        int slot = slotOf(value);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        if (size == room) {
            throw new TooManyStates();
        }
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            slots = new int[4 * size];
            for (int number = 0; number < size; number++) {
                slots[slotOf(values[number])] = number + 1;
            }
            slot = slotOf(value);
        }
        values[size] = value;
        slots[slot] = size + 1;
        return size++;
    }

    private int slotOf(long value) {
        int mask = slots.length - 1;
        // Values that differ only in their last bits, as cells side by side do, share a line of the processor's cache.
        int slot = (int) (((value >>> NEAR) * SCRAMBLE) >>> Long.numberOfLeadingZeros(mask))
                ^ ((int) value & ((1 << NEAR) - 1));
        while (slots[slot] != 0 && values[slots[slot] - 1] != value) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    long bytes() {
        return 8L * values.length + 4L * slots.length;
    }
}
