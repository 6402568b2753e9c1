package clew.view;

import clew.shape.Shape;
import clew.trace.Step;

/** Takes off a board whatever singles out one waiting cell from the others. */
public final class Concealment {
    private Concealment() {}

    /**
     * The board with no labels on its frontier. A step that adds a cell to the frontier marks that cell as the current
     * one, so the mark goes to the cell that added it.
     */
    public static Board ofFrontier(Board board, Step step) {
        int current = step.other() == Shape.NONE ? step.cell() : step.other();
        return board.with((cell, look) ->
                look.mark(Mark.CURRENT, cell == current).label(look.state() == CellState.FRONTIER ? "" : look.label()));
    }
}
