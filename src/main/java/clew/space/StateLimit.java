package clew.space;

/** How many states a search may hold. A maze with one layer is never too large: its states are its cells. */
public final class StateLimit {
    public static final int MAX = 1_000_000;
    public static final String WORDS = "1,000,000 states";

    /** Finding a state by its cell and layer takes tables, which cost as much as this many more states for each. */
    private static final int TABLES = 2;

    private StateLimit() {}

    /** Whether every cell of every layer can be held at once. If not, a search goes on until it has met {@link #MAX}. */
    public static boolean fits(int cells, double layers) {
        return cells * layers <= Math.max(MAX, cells);
    }

    /**
     * A search's memory, as the number of cells of a plain maze that would take as much. If the states do not all fit,
     * it counts {@code room} of them.
     */
    public static int asCells(int cells, double layers, int room) {
        if (layers == 1) {
            return cells;
        }
        return cells + (fits(cells, layers) ? (int) ((cells + TABLES) * layers) : (1 + TABLES) * room);
    }
}
