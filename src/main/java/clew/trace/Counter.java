package clew.trace;

/** One int variable. */
public final class Counter extends LoggedStructure {
    private int value;

    Counter(Run run, int initial) {
        super(run);
        value = initial;
    }

    public int get() {
        return value;
    }

    public void set(int next) {
        if (value != next) {
            log(0, value ^ next);
            value = next;
        }
    }

    public void add(int amount) {
        set(value + amount);
    }

    @Override
    void replay(int index, int bits, boolean forward) {
        value ^= bits;
    }

    @Override
    long bytes() {
        return 4;
    }
}
