package clew.format.reading;

import clew.shape.Grid;
import clew.shape.Shape;

/** A cell as a file or a user names it, which may lie outside the maze. */
public record Cell(int row, int col) {

    /** {@link Shape#NONE} if it lies outside. */
    public int in(Grid grid) {
        return grid.contains(row, col) ? grid.cell(row, col) : Shape.NONE;
    }
}
