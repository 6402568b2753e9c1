package clew.play;

import clew.maze.Grid;
import clew.trace.Cursor;
import clew.trace.Window;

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
        Position corner = params.text(parameter)
                .map(text -> Position.parse(parameter, text))
                .orElseGet(() -> cornerAround(Math.max(0, cursor.step().cell()), grid));
        int rows = Math.min(WINDOW_SIDE, grid.rows());
        int cols = Math.min(WINDOW_SIDE, grid.cols());
        return new Window(
                Math.min(corner.row(), grid.rows() - rows), Math.min(corner.col(), grid.cols() - cols), rows, cols);
    }

    /** The corner of a window that has this cell in it. */
    public static Position cornerAround(int cell, Grid grid) {
        return new Position(around(grid.row(cell)), around(grid.col(cell)));
    }

    private static int around(int place) {
        return Math.max(0, place / STRIDE * STRIDE - (WINDOW_SIDE - STRIDE) / 2);
    }
}
