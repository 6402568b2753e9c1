package clew.run.store;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.jspecify.annotations.Nullable;

/**
 * Bytes by name, such as {@code mazes/DIGEST}. An entry goes when it is deleted or has been unused for the store's
 * timeout, and never to make room.
 */
public interface BlobStore {
    /** At most the first so many bytes of an entry; null if there is none. */
    byte @Nullable [] read(String name, int length);

    /** Writes an entry whole or not at all. Throws {@link CannotKeep} if the store is full or cannot be written to. */
    void write(String name, byte[] bytes);

    /** Says that an entry is still in use. False if there is none. */
    @CanIgnoreReturnValue
    boolean renew(String name);

    void delete(String name);
}
