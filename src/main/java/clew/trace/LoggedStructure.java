package clew.trace;

import org.jspecify.annotations.Nullable;

/** A data structure of a run. While the run is recorded it logs its own writes, and it can redo and undo them. */
abstract class LoggedStructure {
    private final @Nullable Log log;
    private final int id;

    @SuppressWarnings("ConstructorLeaksThis")
    LoggedStructure(Run run) {
        this.log = run.log;
        this.id = run.register(this);
    }

    final void log(int index, int bits) {
        if (log != null) {
            log.write(id, index, bits);
        }
    }

    /** Redoes or undoes a logged write. Most log old XOR new, which makes the two the same. */
    abstract void replay(int index, int bits, boolean forward);

    abstract long bytes();
}
