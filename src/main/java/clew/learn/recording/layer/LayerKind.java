package clew.learn.recording.layer;

import java.util.Locale;

/** What a variable holds, which decides how it is drawn. */
public enum LayerKind {
    CELL,
    /** In no order that matters. */
    CELLS,
    QUEUE,
    STACK,
    /** A frontier that gives up neither its oldest nor its newest entry. */
    HEAP,
    PATH,
    /** A number for each cell. */
    NUMBERS,
    /** Another cell for each cell. */
    PARENTS,
    /** A grid of flags or symbols. */
    GRID;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFrontier() {
        return this == QUEUE || this == STACK || this == HEAP;
    }
}
