package clew.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels. A large picture takes one byte for each, by a palette, and does without antialiasing. */
final class PngSurface implements Surface {
    private final boolean indexed;
    private final BufferedImage image;
    private final Graphics2D graphics;
    private final List<Integer> palette = new ArrayList<>();
    private Color pen = Color.BLACK;
    private double width;

    private PngSurface(BufferedImage image) {
        this.image = image;
        indexed = image.getType() == BufferedImage.TYPE_BYTE_GRAY;
        graphics = image.createGraphics();
        graphics.setColor(paint(Palette.PAPER));
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (!indexed) {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        }
    }

    static byte[] write(Picture picture) {
        int width = (int) Math.ceil(picture.width());
        int height = (int) Math.ceil(picture.height());
        boolean large = (long) width * height > Picture.MAX_SMOOTH_PIXELS;
        int type = large ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_3BYTE_BGR;
        return encode(paint(picture, new BufferedImage(width, height, type)));
    }

    /** Draws over the whole of an image and returns it. A grey one comes back with a palette. */
    static BufferedImage paint(Picture picture, BufferedImage image) {
        PngSurface png = new PngSurface(image);
        picture.drawing().accept(png);
        png.graphics.dispose();
        return png.indexed ? png.withPalette() : image;
    }

    static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return bytes.toByteArray();
    }

    /** Java dithers what it draws on a palette, so each colour is drawn as the grey of its index instead. */
    private Color paint(int colour) {
        if (indexed && !palette.contains(colour)) {
            palette.add(colour);
        }
        return new Color(indexed ? palette.indexOf(colour) * 0x010101 : colour);
    }

    private BufferedImage withPalette() {
        int[] colours = palette.stream().mapToInt(colour -> colour).toArray();
        IndexColorModel model = new IndexColorModel(
                8, colours.length, colours, 0, false, -1, image.getRaster().getTransferType());
        return new BufferedImage(model, image.getRaster(), false, null);
    }

    @Override
    public void pen(int colour, double width) {
        this.pen = paint(colour);
        this.width = width;
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        graphics.setColor(pen);
        if (y1 == y2) {
            graphics.fill(new Rectangle2D.Double(Math.min(x1, x2), y1 - width / 2, Math.abs(x2 - x1), width));
        } else if (x1 == x2) {
            graphics.fill(new Rectangle2D.Double(x1 - width / 2, Math.min(y1, y2), width, Math.abs(y2 - y1)));
        } else {
            graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
            graphics.draw(new Line2D.Double(x1, y1, x2, y2));
        }
    }

    @Override
    public void fill(Shape shape, int colour) {
        graphics.setColor(paint(colour));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape path, int colour, double width) {
        graphics.setColor(paint(colour));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(path);
    }

    @Override
    public void letters(String text, double x, double y, double size, int colour) {
        double at = x;
        for (int character : text.codePoints().toArray()) {
            Typeface.Glyph glyph = Typeface.glyph(character);
            within(at, y, size, () -> fill(glyph.outline(), colour));
            at += size * glyph.advance();
        }
    }

    @Override
    public void within(double x, double y, double scale, Runnable drawing) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        drawing.run();
        graphics.setTransform(before);
    }
}
