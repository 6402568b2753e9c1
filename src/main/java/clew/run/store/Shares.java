package clew.run.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Duration;
import java.time.Instant;

/**
 * How much each user has added to the store, so that nobody fills it for everyone. The count is an entry of the store
 * itself, so it outlives a restart and holds across instances. It starts afresh after the store's timeout.
 */
final class Shares {
    private static final int USER_PARTS = 16;
    private static final int ANONYMOUS_PARTS = 4;

    private record Tally(long bytes, Instant since) {}

    private final BlobStore blobs;
    private final long storeBytes;
    private final Duration period;

    Shares(BlobStore blobs, long storeBytes, Duration period) {
        this.blobs = blobs;
        this.storeBytes = storeBytes;
        this.period = period;
    }

    void requireRoom(String user, long bytes) {
        boolean anonymous = user.equals(KeptStore.ANONYMOUS);
        if (bytes > 0 && tally(user).bytes + bytes > storeBytes / (anonymous ? ANONYMOUS_PARTS : USER_PARTS)) {
            throw CannotKeep.ofServer(
                    anonymous
                            ? "programs and browsers without a cookie have used their share of the server's store"
                            : "you have used your share of the server's store");
        }
    }

    void add(String user, long bytes) {
        Tally tally = tally(user);
        String text = Math.max(0, tally.bytes + bytes) + " " + tally.since.getEpochSecond();
        blobs.write(name(user), text.getBytes(US_ASCII));
    }

    private Tally tally(String user) {
        byte[] stored = blobs.read(name(user), 64);
        if (stored != null) {
            String[] parts = new String(stored, US_ASCII).split(" ", 2);
            Instant since = Instant.ofEpochSecond(Long.parseLong(parts[1]));
            if (since.plus(period).isAfter(Instant.now())) {
                return new Tally(Long.parseLong(parts[0]), since);
            }
        }
        return new Tally(0, Instant.now());
    }

    private static String name(String user) {
        return "shares/" + user;
    }
}
