package clew.view;

import java.util.Locale;

/** What a cell is to the algorithm at a step. */
public enum CellState {
    OPEN,
    WALL,
    FRONTIER,
    VISITED,
    PATH,
    ROUTE,
    /** Left out by a mask, and not drawn. */
    OUTSIDE;

    private final String id = name().toLowerCase(Locale.ROOT);

    public String id() {
        return id;
    }
}
