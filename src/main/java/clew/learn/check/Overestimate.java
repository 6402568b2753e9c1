package clew.learn.check;

/** The usual ways in which an A* program's estimate comes out too high. */
public enum Overestimate {
    /** The straight-line distance with its square root left out. */
    SQUARED,
    DOUBLED,
    /** As when moves cost 10 and 14 in the estimate, and 1 in the search. */
    TENFOLD;

    /** For a goal that is so many rows and columns away, in moves. */
    public long of(long rows, long cols) {
        return switch (this) {
            case SQUARED -> rows * rows + cols * cols;
            case DOUBLED -> 2 * (rows + cols);
            case TENFOLD -> 10 * (rows + cols);
        };
    }
}
