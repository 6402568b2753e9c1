package clew.generate.square;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;

import clew.generate.Lattice;
import clew.shape.Grid;
import clew.shape.Tiling;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** The lattice of a square, masked or not, by arithmetic on its cells' numbers. */
public final class SquareLattice extends Lattice {
    private static final int DOWN_PORT = DOWN.port();
    private static final int RIGHT_PORT = RIGHT.port();

    private final int cols;
    private final int size;
    private final boolean whole;

    public SquareLattice(Tiling square) {
        super(square, 1);
        cols = square.cols();
        size = square.size();
        whole = square instanceof Grid;
    }

    private boolean has(int cell) {
        return whole || shape().has(cell);
    }

    @Override
    protected int neighbours(int cell, IntPredicate wanted, int[] found) {
        int col = cell % cols;
        int count = 0;
        if (cell + cols < size && has(cell + cols) && wanted.test(cell + cols)) {
            found[count++] = cell + cols;
        }
        if (col + 1 < cols && has(cell + 1) && wanted.test(cell + 1)) {
            found[count++] = cell + 1;
        }
        if (cell >= cols && has(cell - cols) && wanted.test(cell - cols)) {
            found[count++] = cell - cols;
        }
        if (col > 0 && has(cell - 1) && wanted.test(cell - 1)) {
            found[count++] = cell - 1;
        }
        return count;
    }

    /** Only for a cell inside an outer wall of blocks, which has all eight cells around it. */
    @Override
    protected int[] neighbourhood(int cell) {
        int above = cell - cols;
        int below = cell + cols;
        return new int[] {above - 1, above, above + 1, cell - 1, cell, cell + 1, below - 1, below, below + 1};
    }

    /** Seeds depend on this order: cell by cell, the wall to the right before the one below. */
    @Override
    public void forEachWall(IntConsumer action) {
        for (int cell = 0, col = 0; cell < size; cell++, col = col + 1 == cols ? 0 : col + 1) {
            if (col + 1 < cols && has(cell) && has(cell + 1)) {
                action.accept(wall(cell, RIGHT_PORT));
            }
            if (cell + cols < size && has(cell) && has(cell + cols)) {
                action.accept(wall(cell, DOWN_PORT));
            }
        }
    }

    @Override
    protected int wallCount() {
        return whole ? 2 * size - size / cols - cols : super.wallCount();
    }

    @Override
    protected int wallBetween(int cell, int neighbour) {
        return wall(Math.min(cell, neighbour), Math.abs(cell - neighbour) == cols ? DOWN_PORT : RIGHT_PORT);
    }

    @Override
    public int after(int wall) {
        return before(wall) + (port(wall) == DOWN_PORT ? cols : 1);
    }
}
