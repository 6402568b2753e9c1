package clew.run.store;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file for each entry, whose modification time is when it was last used.  */
public final class FolderStore implements BlobStore {
    private static final System.Logger LOG = System.getLogger(FolderStore.class.getName());

    /** A file takes whole blocks of the disk. */
    private static final long BLOCK = 4096;

    private final Path root;
    private final long maxBytes;
    private final Duration timeout;
    private long used;

    public FolderStore(Path folder, long maxBytes, Duration timeout) {
        // Old files are deleted, so Clew works in a folder of its own inside the one that it is given.
        this.root = folder.toAbsolutePath().resolve("clew-v1");
        this.maxBytes = maxBytes;
        this.timeout = timeout;
        if ((root.toFile().mkdirs() || Files.isDirectory(root)) && Files.isWritable(root)) {
            LOG.log(System.Logger.Level.INFO, "What is too large for a link is kept in {0}", root);
        } else {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "{0} cannot be written to, so nothing new can be kept. Set CLEW_DATA.",
                    root);
        }
        sweep();
    }

    @Override
    public byte @Nullable [] read(String name, int length) {
        Path file = root.resolve(name);
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(length);
        } catch (IOException e) {
            if (!Files.exists(file)) {
                return null;
            }
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void write(String name, byte[] bytes) {
        Path file = root.resolve(name);
        long more = onDisk(bytes.length) - onDisk(file);
        if (more > 0 && used + more > maxBytes) {
            throw CannotKeep.full();
        }
        // The entry gets its name only once it is whole, so a crash cannot leave half of one.
        Path partial = root.resolve(name + ".partial");
        try {
            Files.createDirectories(file.getParent());
            Files.write(
                    partial,
                    bytes,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            used += more;
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The store cannot be written to: {0}", e.toString());
            partial.toFile().delete();
            throw CannotKeep.unwritable();
        }
    }

    @Override
    public synchronized boolean renew(String name) {
        File file = root.resolve(name).toFile();
        // An entry in a folder that has become read-only still opens.
        return file.setLastModified(System.currentTimeMillis()) || file.exists();
    }

    @Override
    public synchronized void delete(String name) {
        Path file = root.resolve(name);
        long bytes = onDisk(file);
        used -= file.toFile().delete() ? bytes : 0;
    }

    /** Deletes what has been unused for the timeout, and measures the rest. */
    public synchronized void sweep() {
        if (!Files.isDirectory(root)) {
            return;
        }
        long oldest = System.currentTimeMillis() - timeout.toMillis();
        try (Stream<Path> files = Files.find(root, 2, (path, attributes) -> attributes.isRegularFile())) {
            used = files.mapToLong(file -> file.toFile().lastModified() < oldest
                                    && file.toFile().delete()
                            ? 0
                            : onDisk(file))
                    .sum();
        } catch (IOException | UncheckedIOException e) {
            LOG.log(System.Logger.Level.WARNING, "The store cannot be read: {0}", e.toString());
        }
    }

    private static long onDisk(Path file) {
        return onDisk(file.toFile().length());
    }

    private static long onDisk(long length) {
        return (length + BLOCK - 1) / BLOCK * BLOCK;
    }
}
