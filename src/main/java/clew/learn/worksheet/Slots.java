package clew.learn.worksheet;

import java.awt.geom.Rectangle2D;

/**
 * Where the mazes go on a page, in points. Above each slot is a line for its label.
 *
 * @param taskLines how many lines of text stand below the title and the name line
 * @param across how many mazes stand side by side
 */
record Slots(Paper paper, int perPage, int taskLines, int across) {
    static final double MARGIN = 40;
    static final double LINE = 13;
    private static final double HEADER = 63;
    private static final double GAP = 20;
    private static final double LABEL = 16;
    private static final double FOOTER = 8;

    /** Laid out for mazes that are about as wide as they are high. */
    Slots(Paper paper, int perPage, int taskLines) {
        this(paper, perPage, taskLines, perPage > 2 ? 2 : 1);
    }

    /** In one column or in two, whichever makes a maze of this size larger. */
    Slots fitting(double width, double height) {
        Slots other = new Slots(paper, perPage, taskLines, Math.min(perPage, 3 - across));
        return other.scale(width, height) > scale(width, height) ? other : this;
    }

    /** How many times larger a maze of this size can be drawn. */
    double scale(double width, double height) {
        return Math.min(width() / width, height() / height);
    }

    private double top() {
        return MARGIN + HEADER + LINE * taskLines;
    }

    double width() {
        return (paper.width() - 2 * MARGIN + GAP) / across - GAP;
    }

    double height() {
        int down = perPage / across;
        return (paper.height() - MARGIN - FOOTER - top() + GAP) / down - GAP - LABEL;
    }

    Rectangle2D slot(int index) {
        int row = index / across;
        int col = index % across;
        return new Rectangle2D.Double(
                MARGIN + col * (width() + GAP), top() + LABEL + row * (height() + GAP + LABEL), width(), height());
    }
}
