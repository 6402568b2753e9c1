package clew.view;

import static clew.shape.Shape.NONE;

import clew.shape.Tiling;

/**
 * What ties an entry or a node on the page to its cell, so that pointing at one lights the others.
 *
 * @param cell "row,column", or the number of a graph's node; empty if it is nowhere on the board
 * @param state its number where a cell can be several states, and else empty
 */
public record Pointer(String cell, String state) {

    public static final Pointer NOWHERE = new Pointer("", "");

    public static Pointer to(int state, View view) {
        int cell = view.cellOf(state);
        if (cell == NONE) {
            return NOWHERE;
        }
        boolean layered = view.layers().filter(all -> all.states().isLayered()).isPresent();
        return new Pointer(
                view.shape() instanceof Tiling tiling ? tiling.id(cell) : Integer.toString(cell),
                layered ? Integer.toString(state) : "");
    }

    /** As attributes of an element, each after a space. */
    public String attributes() {
        return (cell.isEmpty() ? "" : " data-cell=\"" + cell + "\"")
                + (state.isEmpty() ? "" : " data-of=\"" + state + "\"");
    }
}
