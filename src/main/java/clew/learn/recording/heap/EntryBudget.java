package clew.learn.recording.heap;

/** How many more entries of a recording's collections may be followed through the run. Its weight has room for them. */
public final class EntryBudget {

    /** The heap that following one takes. */
    static final int ENTRY_BYTES = 130;

    private static final int MOST = 300_000;

    /** Ends a reading that would follow more. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private long left;

    /**
     * Allows twice the recording's entries, since an entry may be followed both in its own list and in that list's
     * copies.
     */
    EntryBudget(long entries) {
        left = Math.min(MOST, 2 * entries);
    }

    long left() {
        return left;
    }

    public void spend(int entries) {
        left -= entries;
        if (left < 0) {
            throw new Spent();
        }
    }
}
