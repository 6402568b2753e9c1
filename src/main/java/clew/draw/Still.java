package clew.draw;

import java.awt.Dimension;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** One step of a run or of a comparison, with little around it: the boards, and under them the caption and counter. */
public record Still(List<Pane> panes, String caption, int step, int total) {
    static final int ACCENT = 0x5b21b6;

    private static final int MARGIN = 24;
    private static final int GAP = 24;
    private static final int NAME = 36;
    private static final int NOTE = 26;
    private static final int CAPTION = 50;
    private static final int FOOT = 12 + CAPTION + 16;
    private static final int BOARD_SIDE = 560;
    private static final int MAX_WIDTH = 1120;

    /** A board under its solver's name. The note stands below it, and may be empty. */
    public record Pane(String name, StillBoard board, String note) {
        String remark() {
            return note.isEmpty() ? board.part() : note;
        }
    }

    public String counter() {
        return "Step " + step + " of " + total;
    }

    /** A size in pixels that the boards fill. Every step of a run gives the same. */
    public Dimension size() {
        double aspect = panes.get(0).board.aspect();
        int columns = panes.size() == 4 && aspect > 0.9 ? 2 : aspect > 3 ? 1 : panes.size();
        int rows = panes.size() / columns;
        double tallest = BOARD_SIDE / Math.sqrt(rows * (panes.size() > 1 ? 1.4 : 1));
        double widest = (MAX_WIDTH - 2.0 * MARGIN + GAP) / columns - GAP;
        double width = Math.min(widest, Math.max(tallest * aspect, 480.0 / columns));
        double height = Math.min(tallest, Math.max(width / aspect, 48));
        return new Dimension((int) (2 * MARGIN + columns * (width + GAP) - GAP), (int)
                (2 * MARGIN + rows * (height + aroundBoard() + GAP) - GAP + FOOT));
    }

    /** Laid out on a page of any size, with its text and margins enlarged by a factor. */
    public Picture picture(int width, int height, double factor) {
        return new Picture(width, height, counter() + ". " + caption, surface -> {
            double margin = factor * MARGIN;
            double foot = height - margin - factor * FOOT;
            drawPanes(surface, margin, width - 2 * margin, foot - margin, factor);
            double room = width / factor - 2 * MARGIN;
            surface.within(margin, foot, factor, () -> {
                paragraph(surface, caption, 12, room, CAPTION, 18, Palette.INK);
                drawCounter(surface, FOOT, room);
            });
        });
    }

    private int aroundBoard() {
        return NAME + (panes.get(0).remark().isEmpty() ? 0 : NOTE);
    }

    private void drawPanes(Surface surface, double margin, double width, double height, double factor) {
        double gap = factor * GAP;
        double aspect = panes.get(0).board.aspect();
        int columns = columns(width + gap, height + gap, aspect, factor);
        double across = (width + gap) / columns;
        double room = across - gap;
        int rows = panes.size() / columns;
        // A name stays close to its board, and the room that is left goes above and below them all.
        double down = Math.min((height + gap) / rows, Math.ceil(room / aspect) + factor * aroundBoard() + gap);
        double first = margin + (height + gap - rows * down) / 2;
        double boardHeight = down - gap - factor * aroundBoard();
        for (int i = 0; i < panes.size(); i++) {
            Pane pane = panes.get(i);
            int row = i / columns;
            double left = margin + i % columns * across;
            double top = first + row * down;
            centred(surface, pane.name, left, top + factor * 18, room, factor * 21, Palette.INK);
            pane.board.draw(surface, left, top + factor * NAME, room, boardHeight);
            centred(surface, pane.remark(), left, top + down - gap - factor * 4, room, factor * 14, Palette.QUIET);
        }
    }

    /** The number of columns that makes the boards largest and leaves no place empty. */
    private int columns(double width, double height, double aspect, double factor) {
        int best = 1;
        double tallest = 0;
        for (int columns = 1; columns <= panes.size(); columns++) {
            double tall = Math.min(
                    (width / columns - factor * GAP) / aspect,
                    height * columns / panes.size() - factor * (GAP + aroundBoard()));
            if (panes.size() % columns == 0 && tall > tallest) {
                tallest = tall;
                best = columns;
            }
        }
        return best;
    }

    /** A bar for how far the run has come, with the counter at its right. */
    void drawCounter(Surface surface, double baseline, double width) {
        double words = Typeface.width("Step " + total + " of " + total, 14);
        double length = width - words - 16;
        double done = total == 1 ? length : 6 + (length - 6) * (step - 1) / (total - 1);
        surface.fill(
                new RoundRectangle2D.Double(0, baseline - 8, length, 6, 6, 6),
                Palette.mix(Palette.PAPER, ACCENT, 0.14));
        surface.fill(new RoundRectangle2D.Double(0, baseline - 8, done, 6, 6, 6), ACCENT);
        surface.text(counter(), width - Typeface.width(counter(), 14), baseline, 14, Palette.QUIET);
    }

    private static void centred(
            Surface surface, String text, double left, double y, double width, double size, int colour) {
        surface.centredText(text, left + width / 2, y, Typeface.fit(text, size, width), colour);
    }

    /** Draws all of a text in a box at the left edge, smaller if it must be, and returns where it ends. */
    static double paragraph(
            Surface surface, String text, double top, double width, double height, double largest, int colour) {
        double size = largest;
        while (size > 4 && 1.3 * size * Typeface.wrap(text, size, width).size() > height) {
            size--;
        }
        double y = top;
        for (String line : Typeface.wrap(text, size, width)) {
            surface.text(line, 0, y + size, Typeface.fit(line, size, width), colour);
            y += 1.3 * size;
        }
        return y;
    }
}
