package clew.run.tree;

import clew.view.Pointer;

/**
 * The place of a node or a fold, which is the same at every step. Lengths are in pixels at the usual size of text.
 *
 * @param parent the index of the pill that it hangs from, or {@code Shape.NONE}
 * @param x of its middle
 * @param row counted from the top of its piece
 * @param label empty for a fold, whose number changes
 * @param value such as "f=12", as it was when the node appeared; or empty
 * @param detail a second line, for what a state holds besides its cell
 * @param name in full, where the label and detail leave something out; else empty
 * @param step the one at which it appears
 */
public record Pill(
        int parent,
        int x,
        int row,
        int width,
        String label,
        String value,
        String detail,
        String name,
        Pointer pointer,
        int step) {

    Pill at(int middle) {
        return new Pill(parent, middle, row, width, label, value, detail, name, pointer, step);
    }
}
