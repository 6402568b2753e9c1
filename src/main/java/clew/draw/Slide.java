package clew.draw;

import clew.view.Frame;
import clew.view.Panel;
import clew.view.View;

/** One step of a run, laid out for a 16:9 slide: the board, and beside it the caption, panels, variables and legend. */
public record Slide(String title, Frame frame, View view) {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    private static final int MARGIN = 60;
    private static final int BOARD_WIDTH = 1120;
    private static final int BOARD_HEIGHT = HEIGHT - 2 * MARGIN;
    private static final int TEXT_LEFT = 2 * MARGIN + BOARD_WIDTH;
    private static final int TEXT_WIDTH = WIDTH - MARGIN - TEXT_LEFT;
    private static final int LINE = 40;

    /** A stack and a list together would leave no room for the rest at their full size. */
    private static final double TWO_PANELS = 0.72;

    public Picture picture() {
        return new Picture(WIDTH, HEIGHT, title + ". " + counter() + ". " + frame.caption(), surface -> {
            drawBoard(surface);
            drawText(surface);
        });
    }

    public Looks looks() {
        return Looks.of(frame.board(), view.walls());
    }

    private String counter() {
        return "Step " + frame.step().number() + " of " + frame.total();
    }

    private void drawBoard(Surface surface) {
        FittedBoard board = FittedBoard.of(frame.board(), view);
        board.draw(surface, MARGIN, MARGIN, BOARD_WIDTH, BOARD_HEIGHT);
        if (!board.part().isEmpty()) {
            surface.centredText(board.part(), MARGIN + BOARD_WIDTH / 2.0, HEIGHT - 20, 24, Palette.QUIET);
        }
    }

    private void drawText(Surface surface) {
        surface.text(title, TEXT_LEFT, MARGIN + 40, Typeface.fit(title, 48, TEXT_WIDTH), Palette.INK);
        surface.text(counter(), TEXT_LEFT, MARGIN + 88, 28, Palette.QUIET);
        double y = MARGIN + 120;
        double size = frame.caption().length() > 150 ? 28 : 34;
        for (String line : Typeface.wrap(frame.caption(), size, TEXT_WIDTH)) {
            y += 1.35 * size;
            surface.text(line, TEXT_LEFT, y, Typeface.fit(line, size, TEXT_WIDTH), Palette.INK);
        }
        // At a fixed height where it can be, so that nothing jumps from one slide to the next.
        y = Math.max(y + 30, 380);
        for (Panel panel : frame.panels()) {
            double scale = frame.panels().size() > 1 && panel.form() != Panel.Form.QUEUE ? TWO_PANELS : 1;
            PanelDrawing drawing = new PanelDrawing(panel, TEXT_WIDTH / scale);
            surface.within(TEXT_LEFT, y, scale, () -> drawing.draw(surface));
            y += scale * drawing.height() + 16;
        }
        drawFacts(surface, y);
    }

    /** The variables, and under them the legend in two columns, as large as the room that is left allows. */
    private void drawFacts(Surface surface, double top) {
        LegendDrawing legend = LegendDrawing.of(view, frame.board().window());
        double height = frame.variables().size() * LINE + 30 + legend.height(2);
        double scale = Math.min(1, (HEIGHT - MARGIN / 2.0 - top) / height);
        double width = TEXT_WIDTH / scale;
        surface.within(TEXT_LEFT, top, scale, () -> {
            double y = 0;
            for (Frame.Variable variable : frame.variables()) {
                y += LINE;
                surface.text(variable.name(), 0, y, Typeface.fit(variable.name(), 26, width / 2 - 20), Palette.QUIET);
                surface.text(
                        variable.value(), width / 2, y, Typeface.fit(variable.value(), 26, width / 2), Palette.INK);
            }
            surface.within(0, y + 30, 1, () -> legend.draw(surface, width, 2));
        });
    }
}
