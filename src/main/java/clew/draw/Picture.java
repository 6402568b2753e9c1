package clew.draw;

import java.util.function.Consumer;

/** A drawing on white, measured in pixels or, on paper, in points. */
public record Picture(double width, double height, String title, Consumer<Surface> drawing) {
    /** A larger PNG has jagged curves, since it takes a third of the memory. */
    public static final int MAX_SMOOTH_PIXELS = 3_000_000;

    public byte[] svg() {
        return SvgSurface.write(this);
    }

    public byte[] png() {
        return PngSurface.write(this);
    }

    /** Scaled to fill a page inside a margin, and centred on it. */
    public Picture onPage(double pageWidth, double pageHeight, double margin) {
        double scale = Math.min((pageWidth - 2 * margin) / width, (pageHeight - 2 * margin) / height);
        double x = (pageWidth - scale * width) / 2;
        double y = (pageHeight - scale * height) / 2;
        return new Picture(
                pageWidth, pageHeight, title, surface -> surface.within(x, y, scale, () -> drawing.accept(surface)));
    }
}
