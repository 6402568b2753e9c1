package clew.testing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** Image files to make masks of. */
public final class Silhouettes {
    private Silhouettes() {}

    /** A letter L, 200 wide and 400 high, off the middle of its page. */
    public static byte[] letterL(String format, Color ink, Color ground) {
        return file(format, ink, ground, pen -> {
            pen.fillRect(50, 30, 100, 400);
            pen.fillRect(50, 330, 200, 100);
        });
    }

    /** A black disc on a square page of so many pixels a side. */
    public static byte[] disc(int side) {
        return file(
                side,
                side,
                "png",
                Color.BLACK,
                Color.WHITE,
                pen -> pen.fillOval(side / 8, side / 8, 3 * side / 4, 3 * side / 4));
    }

    /** A page of 600 by 500 pixels. */
    public static byte[] file(String format, Color ink, Color ground, Consumer<Graphics2D> drawing) {
        return file(600, 500, format, ink, ground, drawing);
    }

    private static byte[] file(
            int width, int height, String format, Color ink, Color ground, Consumer<Graphics2D> drawing) {
        int type = ground.getAlpha() < 255 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        BufferedImage image = new BufferedImage(width, height, type);
        Graphics2D pen = image.createGraphics();
        pen.setBackground(ground);
        pen.clearRect(0, 0, width, height);
        pen.setColor(ink);
        drawing.accept(pen);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return file.toByteArray();
    }
}
