package clew.run.cache;

import clew.Refusal;

/**
 * How a heap is shared out. The three accounts are apart, so that neither large work nor slow uploads can take the
 * memory that a small maze needs. Cached results use whatever the accounts leave free.
 */
public record Capacity(long heap) {
    /** The share of a container's memory that the Dockerfile gives to the heap. */
    public static final double HEAP_SHARE = 0.48;

    private static final long MB = 1 << 20;

    /** Spring's own objects, and the buffers of the server's threads and connections. */
    private static final long FRAMEWORK = 56 * MB;

    /** The garbage collector needs the rest as room to move in. */
    private static final double USABLE = 0.86;

    public enum Account {
        /** Light work, its results while they are in use, and its answers until they are sent. */
        SMALL,
        /** The same for heavy work. */
        LARGE,
        /** What has arrived of the requests' bodies, and the answers of heavy work where there is room for them. */
        TRANSFERS
    }

    long of(Account account) {
        return switch (account) {
            case SMALL -> Math.max(16 * MB, total() / 12);
            case TRANSFERS -> Math.max(24 * MB, total() / 9);
            case LARGE -> Math.max(0, total() - of(Account.SMALL) - of(Account.TRANSFERS));
        };
    }

    /** For the sessions, where they are kept in the heap. */
    public long sessions() {
        return heap / 64;
    }

    long total() {
        return (long) (USABLE * heap) - FRAMEWORK - sessions();
    }

    /** Says how much memory a server must have for one request to use this many bytes. */
    Refusal refusal(long bytes) {
        long enough = heap / (16 * MB) * (16 * MB);
        while (new Capacity(enough).of(Account.LARGE) < bytes) {
            enough += 16 * MB;
        }
        long container = (long) Math.ceil(enough / HEAP_SHARE / (64 * MB)) * 64;
        return new Refusal("This needs more memory than the server has. Try a smaller maze or file."
                + " For whoever runs Clew: it needs a heap of %d MB, or a container of %d MB, and the heap is %d MB."
                        .formatted(enough / MB, container, heap / MB));
    }
}
