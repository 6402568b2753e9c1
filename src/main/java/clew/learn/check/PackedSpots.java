package clew.learn.check;

import clew.Refusal;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A student's cells as they travel in a link, which must open forever: a version byte and a zlib stream, in URL-safe
 * Base64. The stream holds the number of cells, then each one's row and column less those of the cell before, all as
 * 32-bit integers.
 */
public final class PackedSpots {
    /** More than are read from one output. */
    public static final int MAX_SPOTS = 1_250_001;

    private static final int VERSION = 1;

    private PackedSpots() {}

    public static String pack(List<Spot> spots) {
        ByteBuffer numbers = ByteBuffer.allocate(4 + 8 * spots.size()).putInt(spots.size());
        Spot last = new Spot(0, 0);
        for (Spot spot : spots) {
            numbers.putInt(spot.row() - last.row()).putInt(spot.col() - last.col());
            last = spot;
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(VERSION);
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(numbers.array());
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    public static List<Spot> unpack(String text) {
        try (DataInputStream in = open(text)) {
            return read(in);
        } catch (IOException | IllegalArgumentException cutOrMistyped) {
            throw damaged();
        }
    }

    /** How many cells there are, without unpacking them. */
    public static int count(String text) {
        try (DataInputStream in = open(text)) {
            return readCount(in);
        } catch (IOException | IllegalArgumentException cutOrMistyped) {
            throw damaged();
        }
    }

    private static DataInputStream open(String text) {
        ByteArrayInputStream packed =
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(text));
        if (packed.read() != VERSION) {
            throw damaged();
        }
        return new DataInputStream(new BufferedInputStream(new InflaterInputStream(packed)));
    }

    private static int readCount(DataInputStream in) throws IOException {
        int count = in.readInt();
        if (count < 0 || count > MAX_SPOTS) {
            throw damaged();
        }
        return count;
    }

    private static List<Spot> read(DataInputStream in) throws IOException {
        int count = readCount(in);
        List<Spot> spots = new ArrayList<>();
        for (Spot last = new Spot(0, 0); spots.size() < count; spots.add(last)) {
            last = new Spot(last.row() + in.readInt(), last.col() + in.readInt());
        }
        if (in.read() != -1) { // reaching the end also verifies the checksum
            throw damaged();
        }
        return spots;
    }

    private static Refusal damaged() {
        return new Refusal("The parameter cells is damaged or cut short. Copy the whole link again.");
    }
}
