package clew.format.mask;

import clew.Refusal;
import clew.format.image.Silhouette;
import clew.shape.mask.Mask;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * The figure in a picture, as a bitmap that is small enough for an address.
 *
 * @param packed Base64url of a zlib stream: a byte each for the width and the height, then a bit for each pixel
 */
public record PictureMask(String packed, double aspect) implements Mask {
    private static final int MAX_SIDE = 96;
    private static final int MAX_LENGTH = 2 + MAX_SIDE * MAX_SIDE / 8;

    /** Decodes an image file. */
    public static PictureMask read(byte[] file) {
        Silhouette figure = Silhouette.of(file, MAX_SIDE);
        byte[] bits = figure.bits().toByteArray();
        ByteBuffer plain = ByteBuffer.allocate(2 + bits.length)
                .put((byte) figure.width())
                .put((byte) figure.height())
                .put(bits);
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(plain.array()))) {
            return new PictureMask(
                    Base64.getUrlEncoder().withoutPadding().encodeToString(in.readAllBytes()),
                    (double) figure.width() / figure.height());
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    /** Refuses a damaged one in the name of a parameter. */
    public static PictureMask parse(String parameter, String packed) {
        try {
            Bitmap bitmap = unpack(packed);
            return new PictureMask(packed, (double) bitmap.width() / bitmap.height());
        } catch (IllegalArgumentException damaged) {
            throw Refusal.ofParameter(
                    parameter, "is damaged or cut short. Copy the whole link, or upload the picture again.");
        }
    }

    private static Bitmap unpack(String packed) {
        byte[] deflated = Base64.getUrlDecoder().decode(packed);
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
            int width = in.read();
            int height = in.read();
            BitSet bits = BitSet.valueOf(in.readNBytes(MAX_LENGTH));
            boolean sized = Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE;
            if (!sized || bits.isEmpty() || bits.length() > width * height || in.read() >= 0) {
                throw new IllegalArgumentException("Not a bitmap");
            }
            return new Bitmap(width, height, bits);
        } catch (IOException damaged) {
            throw new IllegalArgumentException(damaged);
        }
    }

    @Override
    public String words() {
        return "a picture";
    }

    @Override
    public Region region() {
        return unpack(packed);
    }
}
