package clew.solve;

import clew.trace.Numbers;
import clew.trace.Run;

/** One cost that a run logs, from 0. A cost is a long, so it is kept as two halves. */
final class CostCounter {
    private final Numbers halves;

    CostCounter(Run run) {
        halves = run.numbers(2, 0);
    }

    long get() {
        return (long) halves.get(0) << Integer.SIZE | Integer.toUnsignedLong(halves.get(1));
    }

    void set(long cost) {
        halves.set(0, (int) (cost >> Integer.SIZE));
        halves.set(1, (int) cost);
    }

    void add(long cost) {
        set(get() + cost);
    }
}
