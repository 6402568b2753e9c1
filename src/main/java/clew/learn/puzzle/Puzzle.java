package clew.learn.puzzle;

import clew.Refusal;
import clew.trace.Program;
import clew.view.Captions;
import java.util.List;

/** The catalogue of backtracking puzzles. */
public enum Puzzle {
    /** Its size is the side of the board; its result is the queens' squares, top row first. */
    N_QUEENS("n-queens", "N-Queens", 4, 8, 4),
    /** Its size is the number of items; its result is the subsets in the order found, with bit i for item i. */
    SUBSETS("subsets", "Subsets", 1, 5, 3);

    private final String id;
    private final String title;
    private final int minSize;
    private final int maxSize;
    private final int defaultSize;

    Puzzle(String id, String title, int minSize, int maxSize, int defaultSize) {
        this.id = id;
        this.title = title;
        this.minSize = minSize;
        this.maxSize = maxSize;
        this.defaultSize = defaultSize;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public int minSize() {
        return minSize;
    }

    public int maxSize() {
        return maxSize;
    }

    public int defaultSize() {
        return defaultSize;
    }

    /** A short paragraph on how it is solved. */
    public String about() {
        return Captions.about(id);
    }

    public Program<List<Integer>> program(int size) {
        if (size < minSize || size > maxSize) {
            throw new Refusal(title + " takes a size from " + minSize + " to " + maxSize + ", not " + size + ".");
        }
        return new Program<>(id, run -> switch (this) {
            case N_QUEENS -> new Queens(run, size);
            case SUBSETS -> new Subsets(run, size);
        });
    }
}
