package clew.run.tree;

import java.util.List;

/**
 * A piece of the tree at one step.
 *
 * @param piece its number
 * @param shown how each of the pills looks
 * @param top the depth of the first row, where a search's starts are at 0
 * @param nodes how many the whole tree has by now
 * @param elsewhere how many of those are neither shown nor in a fold below a node that is; -1 if the tree is one piece
 */
public record Scene(int piece, List<Pill> pills, List<Shown> shown, int top, int nodes, int elsewhere) {

    public enum Kind {
        UNBORN,
        FRONTIER,
        VISITED,
        PATH,
        ROUTE,
        /** A cheaper way to its state has been found. */
        REPLACED,
        REJECTED,
        /** Nodes below the piece or beside it. */
        FOLD,
        /** The way down from the root to the piece. */
        ANCESTORS
    }

    /**
     * How one pill looks.
     *
     * @param count of the nodes in a fold
     * @param tint its cell's, or 0
     * @param shade its cell's in the wave, or 0
     * @param second whether it belongs to the second of two searches
     */
    public record Shown(Kind kind, int count, int tint, int shade, boolean second, boolean current) {
        static final Shown UNBORN = new Shown(Kind.UNBORN, 0, 0, 0, false, false);
    }
}
