package clew.learn.check;

import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;

/** A row and a column as a program printed them, which need not lie in the maze. */
public record Spot(int row, int col) {
    public static Spot of(Grid grid, int cell) {
        return new Spot(grid.row(cell), grid.col(cell));
    }

    /** {@link Grid#NONE} outside the grid. */
    public int cell(Grid grid) {
        return grid.contains(row, col) ? grid.cell(row, col) : Shape.NONE;
    }

    public Spot step(Direction way) {
        return new Spot(row + way.rowStep(), col + way.colStep());
    }

    Spot swapped() {
        return new Spot(/* row= */ col, /* col= */ row);
    }

    boolean isNegative() {
        return row < 0 || col < 0;
    }

    public String name() {
        return "(" + row + ", " + col + ")";
    }
}
