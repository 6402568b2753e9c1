package clew.run.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Mazes, outputs and recordings that are too large for a link. Each is stored once, under its digest, and opens for anyone. */
public final class KeptStore {
    /** Stands for all the callers without a cookie, who have one share between them. */
    public static final String ANONYMOUS = "anonymous";

    private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{32}");

    /** Enough of an entry to tell its size without loading it. */
    private static final int HEAD_BYTES = 1024;

    public enum Kind {
        MAZE("mazes/", "maze", "An earlier draft of a drawing also gives way to the next. Open its file again."),
        OUTPUT("mazes/cells-", "output", "Check it again."),
        RECORDING("recordings/", "recording", "Its author may also have deleted it. Record the program again.");

        private final String prefix;
        private final String noun;
        private final String remedy;

        Kind(String prefix, String noun, String remedy) {
            this.prefix = prefix;
            this.noun = noun;
            this.remedy = remedy;
        }
    }

    private final BlobStore blobs;
    private final Shares shares;
    private final Duration timeout;

    /**
     * The first bytes of recently used entries, so that a step need not ask the store. An entry's timeout starts afresh
     * whenever its head is read from the store again.
     */
    private final Cache<String, byte[]> heads = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(500)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    public KeptStore(BlobStore blobs, long maxBytes, Duration timeout) {
        this.blobs = blobs;
        this.shares = new Shares(blobs, maxBytes, timeout);
        this.timeout = timeout;
    }

    public static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** Keeps these bytes under their digest, or throws {@link CannotKeep}. What is there already costs the user nothing. */
    public synchronized void keep(Kind kind, byte[] bytes, String user) {
        String id = digest(bytes);
        if (!use(kind, id)) {
            add(kind.prefix + id, bytes, user, 0);
        }
    }

    /** Keeps bytes under an id of the caller's, which is as long as a digest and is new. */
    public synchronized void keep(Kind kind, String id, byte[] bytes, String user) {
        add(kind.prefix + id, bytes, user, 0);
    }

    /** Throws {@link NotKept} if there is no such entry. */
    public synchronized void delete(Kind kind, String id) {
        if (!DIGEST.matcher(id).matches() || !blobs.renew(kind.prefix + id)) {
            throw missing(kind);
        }
        blobs.delete(kind.prefix + id);
        heads.invalidate(kind.prefix + id);
    }

    /**
     * Keeps a drawing in the place of the user's draft before it. That one is deleted only if it is still a draft: once
     * its address has been opened, or someone else has stored the same maze, it stays like any other.
     */
    public synchronized void keepDraft(byte[] bytes, String user, String replaced) {
        String id = digest(bytes);
        if (id.equals(replaced) && blobs.renew(Kind.MAZE.prefix + id)) {
            return;
        }
        byte[] old = isDraftOf(user, replaced) ? blobs.read(Kind.MAZE.prefix + replaced, Integer.MAX_VALUE) : null;
        int freed = old == null ? 0 : old.length;
        if (use(Kind.MAZE, id)) {
            attempt(() -> shares.add(user, -freed));
        } else {
            add(Kind.MAZE.prefix + id, bytes, user, freed);
            attempt(() -> blobs.write(draftMark(id), user.getBytes(US_ASCII)));
        }
        if (old != null) {
            blobs.delete(Kind.MAZE.prefix + replaced);
            blobs.delete(draftMark(replaced));
        }
    }

    private boolean isDraftOf(String user, String id) {
        return DIGEST.matcher(id).matches() && Arrays.equals(blobs.read(draftMark(id), 64), user.getBytes(US_ASCII));
    }

    private static String draftMark(String id) {
        return "drafts/" + id;
    }

    private void add(String name, byte[] bytes, String user, int freed) {
        shares.requireRoom(user, bytes.length - freed);
        blobs.write(name, bytes);
        attempt(() -> shares.add(user, bytes.length - freed));
    }

    /** For bookkeeping that comes after an entry is safely stored. */
    private static void attempt(Runnable write) {
        try {
            write.run();
        } catch (CannotKeep justFilled) {
            // The entry is kept all the same, and the next one will be refused.
        }
    }

    /** Renews an entry and ends its time as a draft. False if there is none. */
    private boolean use(Kind kind, String id) {
        blobs.delete(draftMark(id));
        return blobs.renew(kind.prefix + id);
    }

    /** The beginning of an entry. Throws {@link NotKept} if there is none. */
    public byte[] head(Kind kind, String id) {
        byte[] head = heads.getIfPresent(kind.prefix + id);
        if (head == null) {
            if (!DIGEST.matcher(id).matches() || !useInTurn(kind, id)) {
                throw missing(kind);
            }
            head = read(kind, id, HEAD_BYTES);
            heads.put(kind.prefix + id, head);
        } else if (kind == Kind.RECORDING) {
            return read(kind, id, HEAD_BYTES); // its author may have deleted it through another instance
        }
        return head;
    }

    /** Waits for any draft that is being replaced, so that an address is never deleted while it is being opened. */
    private synchronized boolean useInTurn(Kind kind, String id) {
        return use(kind, id);
    }

    /** The whole of an entry whose head was read. It may be megabytes, so this is for work that has its turn. */
    public byte[] whole(Kind kind, String id) {
        return read(kind, id, Integer.MAX_VALUE);
    }

    private byte[] read(Kind kind, String id, int length) {
        byte[] bytes = blobs.read(kind.prefix + id, length);
        if (bytes == null) {
            heads.invalidate(kind.prefix + id);
            throw missing(kind);
        }
        return bytes;
    }

    private NotKept missing(Kind kind) {
        return new NotKept(
                kind,
                "This " + kind.noun
                        + (kind == Kind.RECORDING
                                ? " is not on this server."
                                : " is too large for a link, and this server does not have it.")
                        + " It may be on another server, or have been unused for "
                        + timeout.toDays() + " days, or its address may be cut short. " + kind.remedy);
    }
}
