package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;

/** What stands at the head and the foot of every sheet. */
final class Margins {
    /** The baseline of the first line below the head. */
    static final double FIRST_LINE = Slots.MARGIN + 65;

    private static final double TITLE_SIZE = 20;
    private static final double TEXT_SIZE = 10;

    private Margins() {}

    static void drawHead(Surface surface, double pageWidth, String title, boolean key, boolean nameLine) {
        double left = Slots.MARGIN;
        double width = pageWidth - 2 * left;
        surface.text(title, left, Slots.MARGIN + 14, Typeface.fit(title, TITLE_SIZE, width), Palette.INK);
        double y = Slots.MARGIN + 43;
        if (key) {
            surface.text("Answer key", left, y, 14, Palette.INK);
        } else if (nameLine) {
            drawBlank(surface, "Name", left, y, 0.66 * width);
            drawBlank(surface, "Date", left + 0.7 * width, y, 0.3 * width);
        }
    }

    private static void drawBlank(Surface surface, String label, double x, double y, double width) {
        surface.text(label, x, y, TEXT_SIZE, Palette.QUIET);
        surface.pen(Palette.QUIET, 0.5);
        surface.line(x + Typeface.width(label, TEXT_SIZE) + 6, y + 2, x + width, y + 2);
    }

    static void drawFoot(Surface surface, double pageWidth, double pageHeight, String text) {
        surface.centredText(text, pageWidth / 2, pageHeight - 22, 8, Palette.QUIET);
    }
}
