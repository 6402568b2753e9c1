package clew.trace;

import clew.maze.Grid;

/** Takes off a board whatever singles out one waiting cell from the others. */
public final class Concealment {
    private Concealment() {}

    /**
     * The board with no labels on its frontier. A step that adds a cell to the frontier marks that cell as the current
     * one, so the mark goes to the cell that added it.
     */
    public static Board ofFrontier(Board board, Step step, Grid grid) {
        Window window = board.window();
        int current = step.other() == Grid.NONE ? step.cell() : step.other();
        long[] looks = new long[board.size()];
        String[] labels = new String[board.size()];
        for (int slot = 0; slot < looks.length; slot++) {
            int cell = grid.cell(window.top() + slot / window.cols(), window.left() + slot % window.cols());
            Look look = board.look(slot).mark(Mark.CURRENT, cell == current);
            looks[slot] = look.bits;
            labels[slot] = look.state() == State.FRONTIER ? "" : look.label;
        }
        return new Board(window, looks, labels);
    }
}
