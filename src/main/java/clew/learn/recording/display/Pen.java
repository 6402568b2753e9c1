package clew.learn.recording.display;

import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;

/** How a layer is drawn. Layers of one kind get different pens, so that they can be told apart. */
public enum Pen {
    FILL("shaded"),
    TOP_RIGHT("a corner"),
    BOTTOM_RIGHT("a corner"),
    BOTTOM_LEFT("a corner"),
    FRONTIER("in no known order"),
    SECOND_FRONTIER("in no known order"),
    THREAD("a thread"),
    SECOND_THREAD("a thread"),
    LABELS("numbers"),
    ARROWS("arrows"),
    /** A single cell, which is a {@link Pin} over the board. */
    MARKER("");

    private final String words;

    Pen(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }

    boolean isFrontier() {
        return this == FRONTIER || this == SECOND_FRONTIER;
    }

    boolean isThread() {
        return this == THREAD || this == SECOND_THREAD;
    }

    /** A cell has room for one layer's number and one layer's arrow. */
    boolean isExclusive() {
        return this == LABELS || this == ARROWS;
    }

    /** Draws what every cell of the layer has in common. */
    Look draw(Look look) {
        return switch (this) {
            case FILL -> look.state() == CellState.FRONTIER ? look : look.state(CellState.VISITED);
            case TOP_RIGHT -> look.mark(Mark.TOP_RIGHT);
            case BOTTOM_RIGHT -> look.mark(Mark.BOTTOM_RIGHT);
            case BOTTOM_LEFT -> look.mark(Mark.BOTTOM_LEFT);
            case FRONTIER -> look.state(CellState.FRONTIER).mark(Mark.SECOND, false);
            case SECOND_FRONTIER -> look.state(CellState.FRONTIER).mark(Mark.SECOND);
            case THREAD -> look.mark(Mark.STRUNG).mark(Mark.SECOND_THREAD, false);
            case SECOND_THREAD -> look.mark(Mark.STRUNG).mark(Mark.SECOND_THREAD);
            case LABELS, ARROWS, MARKER -> look;
        };
    }

    /** A cell that shows it, for a swatch. */
    Look sample() {
        Look look =
                isThread() ? Look.sample(PortMark.THREAD) : this == ARROWS ? Look.sample(PortMark.ARROW) : new Look();
        return draw(look).label(this == LABELS ? "7" : "");
    }
}
