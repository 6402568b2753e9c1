package clew.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDBorderStyleDictionary;
import org.apache.pdfbox.util.Matrix;

/** One page of a PDF. */
final class PdfSurface implements Surface {
    /** Some viewers and printers choke on very long paths. */
    private static final int LINES_PER_PATH = 2000;

    private static final int ROUND = 1;

    private final PDPage page;
    private final PDPageContentStream content;
    private final PDType0Font font;
    private int colour;
    private double width;
    private int lines; // in the path that is not yet stroked

    private interface Writing {
        void run() throws IOException;
    }

    PdfSurface(PDPage page, PDPageContentStream content, PDType0Font font) {
        this.page = page;
        this.content = content;
        this.font = font;
    }

    void draw(Picture picture) {
        next(() -> content.transform(new Matrix(1, 0, 0, -1, 0, (float) picture.height())));
        picture.drawing().accept(this);
        next(() -> {});
    }

    @Override
    public void pen(int colour, double width) {
        if (colour != this.colour || width != this.width) {
            next(() -> {});
        }
        this.colour = colour;
        this.width = width;
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        if (lines == 0 || lines == LINES_PER_PATH) {
            next(() -> {
                content.setStrokingColor(new Color(colour));
                content.setLineWidth((float) width);
            });
        }
        lines++;
        write(() -> {
            content.moveTo((float) x1, (float) y1);
            content.lineTo((float) x2, (float) y2);
        });
    }

    @Override
    public void fill(Shape shape, int colour) {
        next(() -> {
            content.setNonStrokingColor(new Color(colour));
            trace(shape);
            content.fill();
        });
    }

    @Override
    public void stroke(Shape path, int colour, double width) {
        next(() -> {
            content.saveGraphicsState();
            content.setStrokingColor(new Color(colour));
            content.setLineWidth((float) width);
            content.setLineCapStyle(ROUND);
            content.setLineJoinStyle(ROUND);
            trace(path);
            content.stroke();
            content.restoreGraphicsState();
        });
    }

    private void trace(Shape shape) throws IOException {
        float[] p = new float[6];
        float x = 0;
        float y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int segment = path.currentSegment(p);
            switch (segment) {
                case PathIterator.SEG_MOVETO -> content.moveTo(p[0], p[1]);
                case PathIterator.SEG_LINETO -> content.lineTo(p[0], p[1]);
                // PDF has no quadratic curves, but each is a cubic one.
                case PathIterator.SEG_QUADTO ->
                    content.curveTo(
                            (x + 2 * p[0]) / 3,
                            (y + 2 * p[1]) / 3,
                            (p[2] + 2 * p[0]) / 3,
                            (p[3] + 2 * p[1]) / 3,
                            p[2],
                            p[3]);
                case PathIterator.SEG_CUBICTO -> content.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
                default -> content.closePath();
            }
            int end = segment == PathIterator.SEG_CUBICTO ? 4 : segment == PathIterator.SEG_QUADTO ? 2 : 0;
            x = p[end];
            y = p[end + 1];
        }
    }

    @Override
    public void letters(String text, double x, double y, double size, int colour) {
        next(() -> {
            content.setNonStrokingColor(new Color(colour));
            content.beginText();
            content.setFont(font, (float) size);
            content.setTextMatrix(new Matrix(1, 0, 0, -1, (float) x, (float) y));
            content.showText(text);
            content.endText();
        });
    }

    @Override
    public void within(double x, double y, double scale, Runnable drawing) {
        next(() -> {
            content.saveGraphicsState();
            content.transform(new Matrix((float) scale, 0, 0, (float) scale, (float) x, (float) y));
        });
        drawing.run();
        next(content::restoreGraphicsState);
    }

    /** The area is in the page's own coordinates, whatever {@link #within} has done. */
    @Override
    public void link(Rectangle2D area, String url) {
        PDActionURI action = new PDActionURI();
        action.setURI(url);
        PDBorderStyleDictionary border = new PDBorderStyleDictionary();
        border.setWidth(0);
        PDAnnotationLink link = new PDAnnotationLink();
        link.setAction(action);
        link.setBorderStyle(border);
        float bottom = page.getMediaBox().getHeight() - (float) area.getMaxY();
        link.setRectangle(
                new PDRectangle((float) area.getX(), bottom, (float) area.getWidth(), (float) area.getHeight()));
        write(() -> page.getAnnotations().add(link));
    }

    /** Strokes the lines so far, and goes on. */
    private void next(Writing writing) {
        if (lines > 0) {
            lines = 0;
            write(content::stroke);
        }
        write(writing);
    }

    private static void write(Writing writing) {
        try {
            writing.run();
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }
}
