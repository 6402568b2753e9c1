package clew.learn.check;

import clew.shape.Direction;
import clew.shape.Shape;
import clew.shape.Tiling;

/** A row and a column as a program printed them, which need not lie in the maze. A graph's nodes are the columns of row 0. */
public record Spot(int row, int col) {
    public static Spot of(Shape shape, int cell) {
        return shape instanceof Tiling tiling ? new Spot(tiling.row(cell), tiling.col(cell)) : new Spot(0, cell);
    }

    /** {@link Shape#NONE} if the shape has no such cell. */
    public int cell(Shape shape) {
        if (shape instanceof Tiling tiling) {
            int cell = tiling.cellOrNone(row, col);
            return cell != Shape.NONE && tiling.has(cell) ? cell : Shape.NONE;
        }
        return row == 0 && col >= 0 && col < shape.size() ? col : Shape.NONE;
    }

    public Spot step(Direction way) {
        return new Spot(row + way.rowStep(), col + way.colStep());
    }

    public Spot swapped() {
        return new Spot(/* row= */ col, /* col= */ row);
    }

    boolean isNegative() {
        return row < 0 || col < 0;
    }

    public String name(Shape shape) {
        return cell(shape) == Shape.NONE ? name() : shape.name(cell(shape));
    }

    public String name() {
        return "(" + row + ", " + col + ")";
    }
}
