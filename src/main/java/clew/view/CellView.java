package clew.view;

import clew.shape.Graph;
import clew.shape.Shape;
import java.util.regex.Pattern;

/** A look as a page holds it: the value of the cell's data-state, its CSS classes and its text. */
public record CellView(String state, String classes, String label) {
    private static final Pattern PORT_MARK = Pattern.compile(" ?\\b[a-z]{1,2}[0-9]+");

    /** A node's port marks are left out, since {@link EdgeLooks} puts them on its edges. */
    public static CellView of(Look look, Shape shape) {
        String tokens = look.tokens(shape);
        String classes = shape instanceof Graph
                ? PORT_MARK.matcher(tokens).replaceAll("").strip()
                : tokens;
        return new CellView(look.state().id(), classes, look.label());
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
