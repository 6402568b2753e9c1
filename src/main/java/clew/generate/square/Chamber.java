package clew.generate.square;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;

import clew.generate.Dice;
import clew.shape.Direction;
import clew.shape.Grid;
import java.util.Arrays;

/** A rectangle of rooms. Where a method takes a {@code way}, it is down or right. */
record Chamber(int top, int left, int rows, int cols) {
    int length(Direction way) {
        return way == DOWN ? rows : cols;
    }

    /** The way along its longer side, or by a coin if it is square. Cutting across it keeps chambers from growing thin. */
    Direction longerWay(Dice dice) {
        return (rows == cols ? dice.heads() : rows > cols) ? DOWN : RIGHT;
    }

    /** The part before a cut that is this many rooms along. */
    Chamber before(int cut, Direction way) {
        return way == DOWN ? new Chamber(top, left, cut, cols) : new Chamber(top, left, rows, cut);
    }

    Chamber after(int cut, Direction way) {
        return way == DOWN
                ? new Chamber(top + cut, left, rows - cut, cols)
                : new Chamber(top, left + cut, rows, cols - cut);
    }

    /** The rooms of its last row, or of its last column. */
    int[] farEdge(Direction way, Grid grid) {
        int[] edge = new int[way == DOWN ? cols : rows];
        Arrays.setAll(
                edge, i -> way == DOWN ? grid.cell(top + rows - 1, left + i) : grid.cell(top + i, left + cols - 1));
        return edge;
    }

    /** From centre to centre along rows and columns, in half rooms. */
    int distance(Chamber other) {
        return Math.abs(2 * (top - other.top) + rows - other.rows)
                + Math.abs(2 * (left - other.left) + cols - other.cols);
    }

    boolean contains(int row, int col) {
        return row >= top && row < top + rows && col >= left && col < left + cols;
    }
}
