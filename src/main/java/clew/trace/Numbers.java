package clew.trace;

import java.util.Arrays;

/** An array of ints, usually one for each cell. */
public final class Numbers extends LoggedStructure {
    private final int[] values;

    Numbers(Run run, int length, int initial) {
        super(run);
        values = new int[length];
        if (initial != 0) {
            Arrays.fill(values, initial);
        }
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        if (values[index] != value) {
            log(index, values[index] ^ value);
            values[index] = value;
        }
    }

    public int length() {
        return values.length;
    }

    @Override
    void replay(int index, int bits, boolean forward) {
        values[index] ^= bits;
    }

    @Override
    long bytes() {
        return 4L * values.length;
    }
}
