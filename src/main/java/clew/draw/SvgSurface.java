package clew.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.HashSet;
import java.util.Set;

/** Plain SVG that every renderer draws alike: no style sheet, and letters as outlines, so that no font is needed. */
final class SvgSurface implements Surface {
    /** XML parsers refuse very long attributes. */
    private static final int LINES_PER_PATH = 4000;

    /** Outlines are written this much larger than size 1, so that two decimals are plenty. */
    private static final int EM = 100;

    private final StringBuilder out = new StringBuilder();
    private final Set<Integer> defined = new HashSet<>();
    private int colour;
    private double width;
    private int lines; // in the path that is open
    private double penX;
    private double penY;

    private SvgSurface() {}

    static byte[] write(Picture picture) {
        SvgSurface svg = new SvgSurface();
        String width = number(picture.width());
        String height = number(picture.height());
        svg.out
                .append("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' role='img'")
                .append(" width='%s' height='%s' viewBox='0 0 %1$s %2$s' fill='none'>".formatted(width, height))
                .append("<title>" + escape(picture.title()) + "</title>")
                .append("<rect width='%s' height='%s' fill='#ffffff'/>".formatted(width, height));
        picture.drawing().accept(svg);
        svg.next().append("</svg>\n");
        return svg.out.toString().getBytes(UTF_8);
    }

    @Override
    public void pen(int colour, double width) {
        if (colour != this.colour || width != this.width) {
            endPath();
        }
        this.colour = colour;
        this.width = width;
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        if (lines == 0 || lines == LINES_PER_PATH) {
            next().append("<path stroke='" + hex(colour) + "' stroke-width='" + number(width) + "' d='");
            penX = 0;
            penY = 0;
        }
        lines++;
        // Relative moves are short. They run between rounded points, so that errors do not add up.
        double fromX = rounded(x1);
        double fromY = rounded(y1);
        out.append('m').append(number(fromX - penX)).append(' ').append(number(fromY - penY));
        penX = rounded(x2);
        penY = rounded(y2);
        if (y1 == y2) {
            out.append('h').append(number(penX - fromX));
        } else if (x1 == x2) {
            out.append('v').append(number(penY - fromY));
        } else {
            out.append('l').append(number(penX - fromX)).append(' ').append(number(penY - fromY));
        }
    }

    @Override
    public void fill(Shape shape, int colour) {
        next().append("<path fill='" + hex(colour) + "' d='" + data(shape, 1) + "'/>");
    }

    @Override
    public void stroke(Shape path, int colour, double width) {
        next().append("<path stroke='" + hex(colour) + "' stroke-width='" + number(width)
                + "' stroke-linecap='round' stroke-linejoin='round' d='" + data(path, 1) + "'/>");
    }

    /** What the typeface lacks is left to the viewer's own fonts. */
    @Override
    public void text(String text, double x, double y, double size, int colour) {
        if (Typeface.canPrint(text)) {
            letters(text, x, y, size, colour);
        } else {
            next().append("<text x='" + number(x + Typeface.width(text, size) / 2) + "' y='" + number(y)
                    + "' text-anchor='middle' font-family='Liberation Sans,Arial,sans-serif' font-size='" + number(size)
                    + "' fill='" + hex(colour) + "'>" + escape(text) + "</text>");
        }
    }

    @Override
    public void letters(String text, double x, double y, double size, int colour) {
        // Words are kept beside their outlines, so that they can be searched for. Figures are too many.
        String words = text.chars().allMatch(Character::isDigit) ? "" : "<desc>" + escape(text) + "</desc>";
        next().append("<g fill='" + hex(colour) + "' " + transform(x, y, size / EM) + ">" + words);
        double at = 0;
        for (int character : text.codePoints().toArray()) {
            Typeface.Glyph glyph = Typeface.glyph(character);
            if (defined.add(glyph.id())) {
                out.append("<defs><path id='g" + glyph.id() + "' d='" + data(glyph.outline(), EM) + "'/></defs>");
            }
            out.append("<use xlink:href='#g" + glyph.id() + "' x='" + number(at) + "'/>");
            at += EM * glyph.advance();
        }
        out.append("</g>");
    }

    @Override
    public void within(double x, double y, double scale, Runnable drawing) {
        next().append("<g " + transform(x, y, scale) + ">");
        drawing.run();
        next().append("</g>");
    }

    /** Where the next element goes. */
    private StringBuilder next() {
        endPath();
        return out.append('\n');
    }

    private void endPath() {
        if (lines > 0) {
            out.append("'/>");
            lines = 0;
        }
    }

    private static String transform(double x, double y, double scale) {
        return "transform='translate(" + number(x) + " " + number(y) + ") scale(" + (float) scale + ")'";
    }

    private static String data(Shape shape, double scale) {
        StringBuilder data = new StringBuilder();
        double[] points = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int segment = path.currentSegment(points);
            data.append("MLQCZ".charAt(segment));
            int count = segment == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, segment);
            for (int i = 0; i < count; i++) {
                data.append(i == 0 ? "" : " ").append(number(scale * points[i]));
            }
        }
        return data.toString();
    }

    private static double rounded(double value) {
        return Math.rint(100 * value) / 100;
    }

    private static String number(double value) {
        double rounded = rounded(value);
        return rounded == (int) rounded ? Integer.toString((int) rounded) : Double.toString(rounded);
    }

    private static String hex(int colour) {
        return "#" + Integer.toHexString(0x1000000 | colour).substring(1);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\x{FFFE}\\x{FFFF}]", "\uFFFD"); // XML has no way to write these two
    }
}
