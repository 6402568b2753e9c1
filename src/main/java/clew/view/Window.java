package clew.view;

import clew.shape.Shape;

/**
 * The part of a board that is shown. Its cells are its slots, numbered in reading order. Only a square is ever shown in
 * part: any other shape counts as one row of all its cells, so that a slot is a cell.
 */
public record Window(int top, int left, int rows, int cols) {
    public static Window whole(Shape shape) {
        return shape.square()
                .map(grid -> new Window(0, 0, grid.rows(), grid.cols()))
                .orElseGet(() -> new Window(0, 0, 1, shape.size()));
    }

    public int size() {
        return rows * cols;
    }

    /** The cell of the shape that a slot shows. */
    public int cell(int slot, Shape shape) {
        return shape.square()
                .map(grid -> grid.cell(top + slot / cols, left + slot % cols))
                .orElse(slot);
    }
}
