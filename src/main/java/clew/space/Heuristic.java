package clew.space;

import static clew.shape.Cost.DIAGONAL;
import static clew.shape.Cost.STRAIGHT;

import java.util.Locale;

/** An estimate of the cost between two cells that ignores walls and terrain. */
public enum Heuristic {
    MANHATTAN,
    EUCLIDEAN,
    OCTILE,
    CHEBYSHEV;

    /** The tightest that never overestimates. */
    public static Heuristic tightest(boolean diagonals) {
        return diagonals ? OCTILE : MANHATTAN;
    }

    /** For cells this many rows and columns apart, as a {@code Cost}. */
    public long estimate(int rows, int cols) {
        return switch (this) {
            case MANHATTAN -> (rows + cols) * STRAIGHT;
            case EUCLIDEAN -> (long) (Math.sqrt((double) rows * rows + (double) cols * cols) * STRAIGHT);
            case OCTILE -> Math.abs(rows - cols) * STRAIGHT + Math.min(rows, cols) * DIAGONAL;
            case CHEBYSHEV -> Math.max(rows, cols) * STRAIGHT;
        };
    }

    public boolean overestimates(boolean diagonals) {
        return diagonals && this == MANHATTAN;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name in a sentence. */
    public String words() {
        return this == OCTILE ? id() : name().charAt(0) + id().substring(1);
    }
}
