package clew.play;

import clew.maze.Grid;
import clew.trace.Cursor;
import clew.trace.Window;
import java.util.Optional;

/** Which part of a board is drawn as a CSS grid. */
public final class Viewport {
    /** Past this side the browser takes too long to lay out every cell. */
    public static final int WHOLE_SIDE = 101;

    private static final int WINDOW_SIDE = 25;

    /** A window moves by this many cells, so that it stands still for most steps. */
    private static final int STRIDE = 15;

    private Viewport() {}

    public static boolean isWindowed(Grid grid) {
        return Math.max(grid.rows(), grid.cols()) > WHOLE_SIDE;
    }

    /** The whole board, or the window at its top left. */
    public static Window corner(Grid grid) {
        return isWindowed(grid)
                ? new Window(0, 0, Math.min(WINDOW_SIDE, grid.rows()), Math.min(WINDOW_SIDE, grid.cols()))
                : Window.whole(grid);
    }

    /** The window with its corner at the cell that the parameter names or, without one, around the current cell. */
    public static Window of(Cursor cursor, Params params, String parameter) {
        Grid grid = cursor.view().grid();
        if (!isWindowed(grid)) {
            return Window.whole(grid);
        }
        Optional<Position> corner = params.text(parameter).map(text -> Position.parse(parameter, text));
        int cell = Math.max(0, cursor.step().cell());
        int rows = Math.min(WINDOW_SIDE, grid.rows());
        int cols = Math.min(WINDOW_SIDE, grid.cols());
        return new Window(
                Math.min(corner.map(Position::row).orElse(around(grid.row(cell))), grid.rows() - rows),
                Math.min(corner.map(Position::col).orElse(around(grid.col(cell))), grid.cols() - cols),
                rows,
                cols);
    }

    private static int around(int place) {
        return Math.max(0, place / STRIDE * STRIDE - (WINDOW_SIDE - STRIDE) / 2);
    }
}
