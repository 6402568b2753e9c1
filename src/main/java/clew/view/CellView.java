package clew.view;

import clew.shape.Shape;

/** A look as a page holds it: the value of the cell's data-state, its CSS classes and its text. */
public record CellView(String state, String classes, String label) {
    public static CellView of(Look look, Shape shape) {
        return new CellView(look.state().id(), look.tokens(shape), look.label());
    }

    /** With more classes, if any are given. */
    public CellView with(String more) {
        return more.isEmpty() ? this : new CellView(state, (classes + " " + more).strip(), label);
    }

    /** The state and classes as attributes, each after a space. A cell outside a mask has none. */
    public String attributes() {
        if (state.equals(CellState.OUTSIDE.id())) {
            return "";
        }
        return " data-state=\"" + state + (classes.isEmpty() ? "\"" : "\" class=\"" + classes + "\"");
    }
}
