package clew.run.cache;

/** Decides how much of the transfers' account an upload or a download may use. */
enum TransferKind {
    /** Leaves an eighth of the account to small ones. */
    LARGE,
    /** May use all of it. */
    SMALL,
    /**
     * An upload that is read only to be dropped. Most are refused because the account is full, so they may overdraw it
     * by half. Cached results make way for that, and after them the room that is kept for the garbage collector.
     */
    REFUSED;

    /** The bytes that must stay free in an account of this size. Negative for an overdraft. */
    long mustLeave(long account) {
        return switch (this) {
            case LARGE -> account / 8;
            case SMALL -> 0;
            case REFUSED -> -account / 2;
        };
    }
}
