package clew.draw;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Pictures of one size as a looping GIF. Each frame holds only the pixels that differ from the frame before. It needs
 * nine bytes a pixel, however many frames there are.
 */
public final class Gif {
    private static final String METADATA = "javax_imageio_gif_image_1.0";
    /** In hundredths of a second, as all of a GIF's times are. */
    private static final int LAST_DELAY = 250;

    private final BufferedImage canvas;
    private final int[] drawn; // the canvas's pixels
    private final int[] shown; // the frame before, and at first no colour at all
    private final byte[] indices;

    private Gif(int width, int height) {
        canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        drawn = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
        shown = new int[drawn.length];
        indices = new byte[drawn.length];
        Arrays.fill(shown, 0x01000000);
    }

    /** The last frame is held, so that the result can be seen before the loop begins again. */
    public static void write(List<Picture> frames, int framesPerSecond, OutputStream out) {
        Gif gif = new Gif((int) frames.get(0).width(), (int) frames.get(0).height());
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < frames.size(); i++) {
                PngSurface.paint(frames.get(i), gif.canvas);
                Rectangle area = gif.changedArea();
                BufferedImage patch = gif.patch(area);
                int delay = i + 1 < frames.size() ? Math.round(100f / framesPerSecond) : LAST_DELAY;
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), null);
                metadata.mergeTree(METADATA, describe(area, delay, i == 0));
                writer.writeToSequence(new IIOImage(patch, null, metadata), null);
                stream.flush();
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
    }

    /** A frame that changes nothing still needs one pixel. */
    private Rectangle changedArea() {
        int width = canvas.getWidth();
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int y = 0, row = 0; y < canvas.getHeight(); y++, row += width) {
            int left = Arrays.mismatch(drawn, row, row + width, shown, row, row + width);
            if (left >= 0) {
                int right = width - 1;
                while (drawn[row + right] == shown[row + right]) {
                    right--;
                }
                area.add(new Rectangle(left, y, right - left + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    /** The area's changed pixels, with a palette of their own. The others are transparent. */
    private BufferedImage patch(Rectangle area) {
        int width = canvas.getWidth();
        GifPalette palette = new GifPalette();
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int at = y * width + area.x, end = at + area.width; at < end; at++) {
                if (drawn[at] != shown[at]) {
                    palette.count(drawn[at], isFlat(at));
                }
            }
        }
        palette.choose();
        for (int y = area.y, slot = 0; y < area.y + area.height; y++) {
            for (int at = y * width + area.x, end = at + area.width; at < end; at++) {
                indices[slot++] = drawn[at] == shown[at] ? GifPalette.CLEAR : palette.indexOf(drawn[at]);
                shown[at] = drawn[at];
            }
        }
        return palette.image(indices, area.width, area.height);
    }

    /** Whether a pixel belongs to a fill, and not to a smoothed edge: it is part of a plain square of four. */
    private boolean isFlat(int at) {
        int above = at - canvas.getWidth();
        return isPlainSquare(at) || isPlainSquare(at - 1) || isPlainSquare(above) || isPlainSquare(above - 1);
    }

    private boolean isPlainSquare(int corner) {
        int below = corner + canvas.getWidth();
        return corner >= 0
                && below + 1 < drawn.length
                && drawn[corner] == drawn[corner + 1]
                && drawn[corner] == drawn[below]
                && drawn[corner] == drawn[below + 1];
    }

    private static IIOMetadataNode describe(Rectangle area, int delay, boolean first) {
        IIOMetadataNode frame = new IIOMetadataNode(METADATA);
        frame.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", area.x,
                        "imageTopPosition", area.y,
                        "imageWidth", area.width,
                        "imageHeight", area.height,
                        "interlaceFlag", "FALSE")));
        frame.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        first ? "FALSE" : "TRUE",
                        "transparentColorIndex",
                        GifPalette.CLEAR,
                        "delayTime",
                        delay)));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0}); // repeat for ever
            frame.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        return frame;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((attribute, value) -> node.setAttribute(attribute, value.toString()));
        return node;
    }
}
