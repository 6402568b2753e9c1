package clew.run.replay;

import clew.run.address.Params;
import clew.run.address.Position;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.view.Cursor;
import clew.view.Window;

/** Which part of a board is drawn as a CSS grid. */
public final class Viewport {
    /** Past this side the browser takes too long to lay out every cell. */
    public static final int WHOLE_SIDE = 101;

    private static final int WINDOW_SIDE = 25;

    /** A window moves by this many cells, so that it stands still for most steps. */
    private static final int STRIDE = 15;

    private Viewport() {}

    public static boolean isWindowed(Shape shape) {
        return shape.square()
                .filter(grid -> Math.max(grid.rows(), grid.cols()) > WHOLE_SIDE)
                .isPresent();
    }

    /** The whole board, or the window at its top left. */
    public static Window corner(Shape shape) {
        if (!isWindowed(shape)) {
            return Window.whole(shape);
        }
        Grid grid = Grid.of(shape);
        return new Window(0, 0, Math.min(WINDOW_SIDE, grid.rows()), Math.min(WINDOW_SIDE, grid.cols()));
    }

    /** The window with its corner at the cell that the parameter names or, without one, around the current cell. */
    public static Window of(Cursor cursor, Params params, String parameter) {
        Shape shape = cursor.view().shape();
        if (!isWindowed(shape)) {
            return Window.whole(shape);
        }
        Grid grid = Grid.of(shape);
        Position corner = params.text(parameter)
                .map(text -> Position.parse(parameter, text))
                .orElseGet(() -> cornerAround(
                        Math.max(0, cursor.view().cellOf(cursor.step().cell())), grid));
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
