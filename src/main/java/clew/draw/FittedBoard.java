package clew.draw;

import clew.maze.Walls;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.view.Board;
import clew.view.View;
import clew.view.Window;
import java.awt.geom.Rectangle2D;

/**
 * A board with all that its cells show.
 *
 * @param numbered whether a tiling has its {@link Rulers}
 */
public record FittedBoard(Looks looks, Palette palette, boolean numbered) implements StillBoard {
    private static final int MAX_PITCH = 160;
    private static final int LEAST_FOR_RULES = 40;
    private static final int FRAME = 3;

    public static FittedBoard of(Board board, View view) {
        return new FittedBoard(Looks.of(board, view.walls()), Palette.of(view), true);
    }

    public FittedBoard withoutNumbers() {
        return new FittedBoard(looks, palette, false);
    }

    @Override
    public double aspect() {
        Rectangle2D bounds = BoardDrawing.bounds(looks.cropped());
        return bounds.getWidth() / bounds.getHeight();
    }

    @Override
    public String part() {
        if (looks.isWhole()) {
            return "";
        }
        Window window = looks.window();
        Grid grid = Grid.of(looks.shape());
        return "Rows " + window.top() + "–" + (window.top() + window.rows() - 1) + " and columns " + window.left() + "–"
                + (window.left() + window.cols() - 1) + " of " + grid.rows() + " × " + grid.cols();
    }

    @Override
    public void draw(Surface surface, double left, double top, double width, double height) {
        Looks shown = looks.cropped();
        Rectangle2D box = new Rectangle2D.Double(left, top, width, height);
        if (numbered && shown.shape() instanceof Tiling tiling) {
            double size = Math.max(10, Math.min(24, Math.min(Math.max(width, height) / 42, height / 5)));
            Rulers rulers = new Rulers(tiling, BoardDrawing.bounds(shown), size);
            Rectangle2D drawn = drawBoard(surface, shown, rulers.inside(box));
            // Measured along the longer side, where the thickness of the outer wall matters least.
            double pitch = Math.min(
                    drawn.getWidth() / rulers.bounds().getWidth(),
                    drawn.getHeight() / rulers.bounds().getHeight());
            rulers.draw(surface, drawn.getX(), drawn.getY(), pitch);
        } else {
            drawBoard(surface, shown, box);
        }
    }

    /** In the middle of the box, on whole units, so that straight walls are sharp. Gives the area that it takes. */
    private Rectangle2D drawBoard(Surface surface, Looks shown, Rectangle2D box) {
        double width = box.getWidth();
        double height = box.getHeight();
        int fit = fittingPitch(shown, width, height);
        int pitch = Math.max(BoardDrawing.leastPitch(shown), Math.min(MAX_PITCH, fit));
        BoardDrawing board =
                BoardDrawing.of(shown, pitch, palette, shown.walls() == Walls.BLOCK && pitch >= LEAST_FOR_RULES);
        double largest = Math.min(width / board.width(), height / board.height());
        double scale = pitch <= fit ? 1 : Math.min(largest, (double) MAX_PITCH / pitch);
        double x = Math.floor(box.getX() + (width - scale * board.width()) / 2);
        double y = Math.floor(box.getY() + (height - scale * board.height()) / 2);
        surface.within(x, y, scale, () -> {
            board.draw(surface);
            if (shown.areUnframedBlocks()) {
                surface.frame(
                        -FRAME, -FRAME, board.width() + 2 * FRAME, board.height() + 2 * FRAME, FRAME, Palette.INK);
            }
        });
        return new Rectangle2D.Double(x, y, scale * board.width(), scale * board.height());
    }

    /** 0 for a graph, which is scaled instead: measuring it first would route every edge twice. */
    private static int fittingPitch(Looks shown, double width, double height) {
        if (shown.shape() instanceof Graph) {
            return 0;
        }
        Rectangle2D bounds = BoardDrawing.bounds(shown);
        return (int) Math.min(width / bounds.getWidth(), height / bounds.getHeight());
    }
}
