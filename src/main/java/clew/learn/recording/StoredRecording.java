package clew.learn.recording;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import clew.format.MazeReader;
import clew.learn.recording.heap.Recording;
import clew.run.session.SolverSession;
import clew.run.store.KeptStore;
import clew.trace.listing.Resources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A recording in the store: a byte for the version, eight for its weight, and then its JSON, gzipped. Its id is the
 * digest of a random key, so the store holds no secret, and only who was given the key can delete it.
 *
 * @param weight the heap that reading it and its maze takes, which is known before it is loaded
 */
public record StoredRecording(String id, long weight, Supplier<byte[]> json) {

    public static final String EXAMPLE = "example";

    private static final KeptStore.Kind KIND = KeptStore.Kind.RECORDING;
    private static final byte VERSION = 1;
    private static final int HEAD = 1 + Long.BYTES;
    private static final long EXAMPLE_WEIGHT = 1 << 20;
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Stores it, or refuses it, and returns its key. */
    public static String keep(byte[] json, SolverSession session) {
        Recording recording = Recording.read(json);
        byte[] maze = recording.mazeFile();
        long weight = json.length + recording.bytes() + (maze.length == 0 ? 0 : MazeReader.workingBytes(maze));
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        stored.writeBytes(ByteBuffer.allocate(HEAD).put(VERSION).putLong(weight).array());
        try (OutputStream zipped = new GZIPOutputStream(stored)) {
            zipped.write(json);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        byte[] random = new byte[16];
        RANDOM.nextBytes(random);
        String key = HexFormat.of().formatHex(random);
        session.keep(KIND, idOf(key), stored.toByteArray());
        return key;
    }

    public static String idOf(String key) {
        return KeptStore.digest(key.getBytes(US_ASCII));
    }

    /** Refuses a key that is no recording's. */
    public static void delete(String key, KeptStore store) {
        store.delete(KIND, idOf(key));
    }

    public static StoredRecording find(String id, KeptStore store) {
        if (id.equals(EXAMPLE)) {
            return new StoredRecording(id, EXAMPLE_WEIGHT, StoredRecording::example);
        }
        long weight = ByteBuffer.wrap(store.head(KIND, id)).getLong(1);
        return new StoredRecording(id, weight, () -> unzip(store.whole(KIND, id)));
    }

    private static byte[] example() {
        return Resources.text("runners/example/recording.json").getBytes(UTF_8);
    }

    private static byte[] unzip(byte[] stored) {
        try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(stored, HEAD, stored.length - HEAD))) {
            return json.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
