package clew.maze;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.DOWN_LEFT;
import static clew.shape.Direction.DOWN_RIGHT;
import static clew.shape.Direction.LEFT;
import static clew.shape.Direction.RIGHT;
import static clew.shape.Direction.UP;
import static clew.shape.Direction.UP_LEFT;
import static clew.shape.Direction.UP_RIGHT;

import clew.shape.Direction;
import clew.shape.Grid;

/** Works out a square maze's open ports. It has a loop of its own because it may have millions of cells, and diagonals. */
final class SquareExits {
    private SquareExits() {}

    static byte[] of(Grid grid, byte[] terrain, byte[] closed) {
        byte[] exits = new byte[terrain.length];
        int cols = grid.cols();
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int col = 0; col < cols; col++, cell++) {
                if (terrain[cell] == 0) {
                    continue;
                }
                if (col + 1 < cols && (closed[cell] & RIGHT.bit()) == 0 && terrain[cell + 1] != 0) {
                    join(exits, cell, RIGHT, cell + 1, LEFT);
                }
                if (row + 1 < grid.rows() && (closed[cell] & DOWN.bit()) == 0 && terrain[cell + cols] != 0) {
                    join(exits, cell, DOWN, cell + cols, UP);
                }
            }
        }
        addDiagonals(exits, cols);
        return exits;
    }

    /** Both diagonals of a square of four cells are open when no wall stands inside it. */
    private static void addDiagonals(byte[] exits, int cols) {
        int fromTopLeft = DOWN.bit() | RIGHT.bit();
        int fromBottomRight = UP.bit() | LEFT.bit();
        for (int cell = 0; cell < exits.length; cell++) {
            if ((exits[cell] & fromTopLeft) == fromTopLeft
                    && (exits[cell + cols + 1] & fromBottomRight) == fromBottomRight) {
                join(exits, cell, DOWN_RIGHT, cell + cols + 1, UP_LEFT);
                join(exits, cell + 1, DOWN_LEFT, cell + cols, UP_RIGHT);
            }
        }
    }

    private static void join(byte[] exits, int cell, Direction there, int other, Direction back) {
        exits[cell] = (byte) (exits[cell] | there.bit());
        exits[other] = (byte) (exits[other] | back.bit());
    }
}
