package clew.testing;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Plays a GIF as a viewer does, each frame over those before it. */
public final class GifFrames {
    /** The delay is in hundredths of a second, and the area is the part that the frame stores. */
    public record Shown(BufferedImage image, Rectangle area, int delay) {}

    private GifFrames() {}

    public static List<Shown> of(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        List<Shown> frames = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            Element tree = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            BufferedImage patch = reader.read(i);
            BufferedImage before = i == 0 ? patch : frames.get(i - 1).image;
            BufferedImage image = new BufferedImage(before.getWidth(), before.getHeight(), BufferedImage.TYPE_INT_RGB);
            Rectangle area = new Rectangle(
                    number(tree, "ImageDescriptor", "imageLeftPosition"),
                    number(tree, "ImageDescriptor", "imageTopPosition"),
                    patch.getWidth(),
                    patch.getHeight());
            Graphics2D graphics = image.createGraphics();
            graphics.drawImage(before, 0, 0, null);
            graphics.drawImage(patch, area.x, area.y, null);
            graphics.dispose();
            frames.add(new Shown(image, area, number(tree, "GraphicControlExtension", "delayTime")));
        }
        return frames;
    }

    /** The most by which two images of one size differ in a pixel's red, green or blue. */
    public static int difference(BufferedImage one, BufferedImage other) {
        int[] these = one.getRGB(0, 0, one.getWidth(), one.getHeight(), null, 0, one.getWidth());
        int[] those = other.getRGB(0, 0, one.getWidth(), one.getHeight(), null, 0, one.getWidth());
        int most = 0;
        for (int at = 0; at < these.length; at++) {
            for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(most, Math.abs((these[at] >> shift & 0xFF) - (those[at] >> shift & 0xFF)));
            }
        }
        return most;
    }

    private static int number(Element tree, String element, String attribute) {
        return Integer.parseInt(((Element) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
