package clew.draw;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** What a picture is drawn on. The origin is at the top left, and a colour is 0xRRGGBB. */
public interface Surface {
    /** Sets how lines are drawn from now on. */
    void pen(int colour, double width);

    /** A straight line, cut off square at its ends. Lines are cheap: a picture may have millions. */
    void line(double x1, double y1, double x2, double y2);

    /** Fills a shape by the non-zero rule. */
    void fill(Shape shape, int colour);

    /** Draws along a path, with round ends and corners. */
    void stroke(Shape path, int colour, double width);

    /** Characters that the {@link Typeface} can print, from the left end of their baseline. */
    void letters(String text, double x, double y, double size, int colour);

    /** One line of any text. A character that cannot be printed is shown as a box that holds its Unicode number. */
    default void text(String text, double x, double y, double size, int colour) {
        double at = x;
        for (String run : Typeface.runs(text)) {
            if (Typeface.canPrint(run)) {
                letters(run, at, y, size, colour);
            } else {
                String digits = String.format("%04X", run.codePointAt(0));
                int half = digits.length() / 2;
                double small = size * (digits.length() > 4 ? 0.38 : 0.48);
                frame(at + 0.05 * size, y - 0.83 * size, 0.9 * size, size, 0.04 * size, colour);
                centredText(digits.substring(0, half), at + size / 2, y - 0.37 * size, small, colour);
                centredText(digits.substring(half), at + size / 2, y + 0.05 * size, small, colour);
            }
            at += Typeface.width(run, size);
        }
    }

    /** Draws with the origin moved and the unit scaled. The pen must be set again inside, and after. */
    void within(double x, double y, double scale, Runnable drawing);

    /** Makes an area a link, where the format has links. */
    default void link(Rectangle2D area, String url) {}

    default void centredText(String text, double x, double y, double size, int colour) {
        text(text, x - Typeface.width(text, size) / 2, y, size, colour);
    }

    /** The outline of a rectangle, drawn inside it. */
    default void frame(double x, double y, double width, double height, double thickness, int colour) {
        double half = thickness / 2;
        pen(colour, thickness);
        line(x, y + half, x + width, y + half);
        line(x, y + height - half, x + width, y + height - half);
        line(x + half, y, x + half, y + height);
        line(x + width - half, y, x + width - half, y + height);
    }
}
