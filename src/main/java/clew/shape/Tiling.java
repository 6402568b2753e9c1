package clew.shape;

import clew.Refusal;

/** A shape whose cells are tiles in rows. A cell's ports are its sides, at most eight, in anticlockwise order. */
public interface Tiling extends Shape {
    /** The most cells of a tiling other than the square, since the page draws every one of them. */
    int MAX_CELLS = 12_000;

    TilingKind kind();

    int rows();

    /** The length of the longest row. */
    int cols();

    default int row(int cell) {
        return cell / cols();
    }

    default int col(int cell) {
        return cell % cols();
    }

    default int cell(int row, int col) {
        return row * cols() + col;
    }

    /** Whether the place has a cell number. A mask may still leave that cell out. */
    default boolean contains(int row, int col) {
        return row >= 0 && row < rows() && col >= 0 && col < length(row);
    }

    /** The cell there, or {@link #NONE} past the edge. */
    default int cellOrNone(int row, int col) {
        return contains(row, col) ? cell(row, col) : NONE;
    }

    /** The part of the cell's outline that a port crosses. Each side ends where the next port's begins. */
    Side side(int cell, int port);

    /** How many cells a row has. */
    default int length(int row) {
        return cols();
    }

    /** The whole tiling, without any mask. */
    default Tiling unmasked() {
        return this;
    }

    @Override
    default String kindId() {
        return kind().id();
    }

    @Override
    default int size() {
        return rows() * cols();
    }

    @Override
    default String name(int cell) {
        return "(" + row(cell) + ", " + col(cell) + ")";
    }

    @Override
    default String id(int cell) {
        return row(cell) + "," + col(cell);
    }

    /** Refuses a tiling with no cell, or with more than {@link #MAX_CELLS}. */
    static void requireDrawable(int rows, int cols) {
        if (rows < 1 || cols < 1 || (long) rows * cols > MAX_CELLS) {
            String complaint = "at most 12,000 cells in this shape, not " + rows + " by " + cols + ".";
            throw new Refusal(
                    "A maze has at least 1 and " + complaint, rows > cols ? "rows" : "cols", "may give " + complaint);
        }
    }
}
