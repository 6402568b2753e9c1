package clew.draw;

import clew.shape.Grid;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Look;
import clew.view.Window;
import java.awt.geom.Rectangle2D;

/** The whole of a large square maze from afar: a dot of colour for each block of cells, read from one of its rows. */
public final class SampledBoard implements StillBoard {
    private static final int MAX_SIDE = 140;

    private final Grid grid;
    private final int rows;
    private final int cols;
    private final int[] colours; // in reading order

    /** At the cursor's step, with the states of one layer or of all. */
    public SampledBoard(Cursor cursor, int layer) {
        grid = Grid.of(cursor.view().shape());
        rows = share(grid.rows());
        cols = share(grid.cols());
        colours = new int[rows * cols];
        Palette palette = Palette.of(cursor.view());
        for (int row = 0; row < rows; row++) {
            // Between blocks, the rooms are in the odd rows.
            int read = Math.min(grid.rows() - 1, row * grid.rows() / rows | 1);
            Board line = cursor.board(new Window(read, 0, 1, grid.cols()), layer);
            for (int col = 0; col < cols; col++) {
                Look look = mostTelling(line, col * grid.cols() / cols, (col + 1) * grid.cols() / cols);
                colours[row * cols + col] = colour(look, palette);
            }
        }
    }

    private int share(int side) {
        int longest = Math.max(grid.rows(), grid.cols());
        return Math.max(1, side * Math.min(MAX_SIDE, longest) / longest);
    }

    private static Look mostTelling(Board line, int from, int to) {
        Look best = line.look(from);
        for (int slot = from + 1; slot < to; slot++) {
            Look look = line.look(slot);
            best = rank(look.state()) > rank(best.state()) ? look : best;
        }
        return best;
    }

    private static int rank(CellState state) {
        return switch (state) {
            case WALL -> 0;
            case OUTSIDE -> 1;
            case OPEN -> 2;
            case VISITED -> 3;
            case FRONTIER -> 4;
            case PATH -> 5;
            case ROUTE -> 6;
        };
    }

    /** A dot has no room for a thread or an outline, so it takes their colour. */
    private static int colour(Look look, Palette palette) {
        return switch (look.state()) {
            case ROUTE -> palette.route();
            case PATH -> Palette.THREAD;
            case FRONTIER -> Palette.waiting(look);
            case OPEN -> Palette.mix(palette.fill(look), Palette.INK, 0.03);
            case OUTSIDE, WALL, VISITED -> palette.fill(look);
        };
    }

    @Override
    public double aspect() {
        return (double) cols / rows;
    }

    @Override
    public String part() {
        return "The whole maze of " + grid.rows() + " × " + grid.cols() + ", sampled";
    }

    @Override
    public void draw(Surface surface, double left, double top, double width, double height) {
        int pitch = Math.max(1, (int) Math.min(width / cols, height / rows));
        double x = Math.floor(left + (width - cols * pitch) / 2);
        double y = Math.floor(top + (height - rows * pitch) / 2);
        for (int row = 0; row < rows; row++) {
            for (int from = 0, to = 1; to <= cols; to++) {
                int colour = colours[row * cols + from];
                if (to == cols || colours[row * cols + to] != colour) {
                    surface.fill(
                            new Rectangle2D.Double(x + from * pitch, y + row * pitch, (to - from) * pitch, pitch),
                            colour);
                    from = to;
                }
            }
        }
        surface.frame(x - 2, y - 2, cols * pitch + 4, rows * pitch + 4, 2, Palette.INK);
    }
}
