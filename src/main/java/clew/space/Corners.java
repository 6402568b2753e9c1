package clew.space;

import clew.maze.Walls;
import java.util.Locale;

/** Whether a diagonal move may touch a wall at the corner that it crosses. */
public enum Corners {
    /** Both ways round the corner must be open. */
    KEEP,
    /**
     * Among block walls only the cell entered must be open, so a move may slip between two blocks that touch. Among
     * thin walls one way round must be open, since otherwise a wall runs on through the corner.
     */
    CUT;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The rule in a few words, for a legend or a comment. */
    public String words() {
        return this == CUT ? "Diagonals may cut corners" : "Diagonals may not cut corners";
    }

    /** The rule in full, for someone who must apply it. */
    public String rule(Walls walls) {
        if (this == KEEP) {
            return words() + ": both ways round must be open.";
        }
        return words()
                + (walls == Walls.BLOCK ? ": only the cell entered must be open." : ": one way round must be open.");
    }
}
