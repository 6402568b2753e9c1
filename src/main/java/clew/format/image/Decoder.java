package clew.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import clew.Refusal;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns a file into pixels, once its header shows that they are not too many. */
final class Decoder {
    private static final long MAX_PIXELS = 25_000_000;
    private static final int MAX_SIDE = 50_000; // it bounds the search for a grid
    private static final int BMP_COMPRESSION = 30; // the field's offset; 4 and 5 mean a JPEG or PNG inside

    static {
        // ImageIO may have looked for readers before it could see inside the application's jar.
        ImageIO.scanForPlugins();
    }

    private Decoder() {}

    /** By signature, and more strictly than ImageIO, for which a title that begins "BM" makes a bitmap. */
    static Optional<String> format(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, 18), ISO_8859_1);
        if (head.startsWith("\u0089PNG")) {
            return Optional.of("PNG");
        }
        if (head.startsWith("\u00FF\u00D8\u00FF")) {
            return Optional.of("JPEG");
        }
        if (head.startsWith("GIF87a") || head.startsWith("GIF89a")) {
            return Optional.of("GIF");
        }
        return head.startsWith("BM") && head.indexOf(0) > 0 ? Optional.of("BMP") : Optional.empty();
    }

    /** From the header; 0 for an image that {@link #decode} will refuse on sight. */
    static long pixels(byte[] file, String format) {
        if (wrapsAnother(file, format)) {
            return 0;
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
            return pixels > MAX_PIXELS ? 0 : pixels;
        } catch (IOException | RuntimeException fault) {
            return 0;
        } finally {
            reader.dispose();
        }
    }

    private static boolean wrapsAnother(byte[] file, String format) {
        return format.equals("BMP")
                && file.length > BMP_COMPRESSION
                && (file[BMP_COMPRESSION] == 4 || file[BMP_COMPRESSION] == 5);
    }

    static Pixels decode(byte[] file, String format) {
        if (wrapsAnother(file, format)) {
            throw new Refusal("This BMP wraps another image, whose size its header hides. Save it as a PNG.");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            // The JPEG reader fills what is missing with grey and only warns.
            reader.addIIOReadWarningListener((source, warning) -> {
                if (warning.toLowerCase(Locale.ROOT).matches(".*(truncated|premature).*")) {
                    throw damaged(format);
                }
            });
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height > MAX_PIXELS) {
                throw new Refusal(
                        "This image is " + width + " by " + height + " pixels, past the limit of 25 megapixels.");
            }
            if (Math.max(width, height) > MAX_SIDE) {
                throw new Refusal("This image is more than 50,000 pixels long, which no maze needs.");
            }
            boolean jpeg = format.equals("JPEG");
            return new Pixels(
                    reader.read(0), jpeg ? orientation(file) : 1, jpeg ? Pixels.Source.JPEG : Pixels.Source.EXACT);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException fault) { // ImageIO throws many kinds at a damaged file
            if (fault.getCause() instanceof OutOfMemoryError noRoom) {
                throw noRoom; // the PNG reader wraps it, and it is no fault of the file
            }
            throw damaged(format);
        } finally {
            reader.dispose();
        }
    }

    /** How a camera was held, as EXIF numbers it. Viewers show a picture with unreadable EXIF as it is stored. */
    private static int orientation(byte[] jpeg) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg))) {
            InputStream exif =
                    JPEGSegmentUtil.readSegments(in, JPEG.APP1, "Exif").get(0).data();
            exif.skipNBytes(1); // padding
            Entry entry =
                    new TIFFReader().read(new MemoryCacheImageInputStream(exif)).getEntryById(TIFF.TAG_ORIENTATION);
            return entry.getValue() instanceof Number number && number.intValue() <= 8 ? number.intValue() : 1;
        } catch (IOException | RuntimeException noneOrUnreadable) {
            return 1;
        }
    }

    private static Refusal damaged(String format) {
        return new Refusal("This " + format + " file is damaged or cut short, so it cannot be read.");
    }
}
