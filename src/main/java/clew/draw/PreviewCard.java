package clew.draw;

import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** The picture that a chat or a social site shows for a link: a board, and beside it a few large words. */
public final class PreviewCard {
    private static final int WIDTH = 1200;
    private static final int HEIGHT = 630;
    private static final int PAGE = 0xf6f5f0;
    private static final int MARGIN = 30;
    private static final int PADDING = 22;
    private static final int CARD = HEIGHT - 2 * MARGIN;
    private static final int TEXT_LEFT = MARGIN + CARD + 50;
    private static final int TEXT_WIDTH = WIDTH - TEXT_LEFT - 50;

    private PreviewCard() {}

    /** A step with its caption and counter. A comparison's boards need the whole width. */
    public static Picture of(Still still) {
        if (still.panes().size() > 1) {
            return still.picture(WIDTH, HEIGHT, 1.4);
        }
        Still.Pane pane = still.panes().get(0);
        Picture card = of(pane.name(), still.caption(), pane.board());
        return new Picture(WIDTH, HEIGHT, card.title(), surface -> {
            card.drawing().accept(surface);
            surface.within(TEXT_LEFT, HEIGHT - 62, 1.7, () -> still.drawCounter(surface, 0, TEXT_WIDTH / 1.7));
        });
    }

    public static Picture of(String title, String text, StillBoard board) {
        return new Picture(WIDTH, HEIGHT, title, surface -> {
            surface.fill(new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), PAGE);
            surface.fill(new RoundRectangle2D.Double(MARGIN, MARGIN, CARD, CARD, 32, 32), Palette.PAPER);
            board.draw(surface, MARGIN + PADDING, MARGIN + PADDING, CARD - 2 * PADDING, CARD - 2 * PADDING);
            surface.centredText(board.part(), MARGIN + CARD / 2.0, HEIGHT - 9, 16, Palette.QUIET);
            surface.within(TEXT_LEFT, 0, 1, () -> {
                surface.text("Clew", 0, 92, 36, Still.ACCENT);
                double end = Still.paragraph(surface, title, 140, TEXT_WIDTH, 170, 60, Palette.INK) + 16;
                Still.paragraph(surface, text, end, TEXT_WIDTH, HEIGHT - 110 - end, 32, Palette.QUIET);
            });
        });
    }
}
