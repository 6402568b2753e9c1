package clew.learn.worksheet;

import java.awt.geom.Rectangle2D;

/** Where the mazes go on a page, in points. Above each slot is a line for its label. */
record Slots(Paper paper, int perPage, Exercise exercise) {
    static final double MARGIN = 40;
    private static final double GAP = 20;
    private static final double LABEL = 16;
    private static final double FOOTER = 8;

    private int across() {
        return perPage > 2 ? 2 : 1;
    }

    private int down() {
        return perPage / across();
    }

    /** Below the title, the name line and the task. */
    private double top() {
        return MARGIN + (exercise.numbered() ? 102 : 76);
    }

    double width() {
        return (paper.width() - 2 * MARGIN + GAP) / across() - GAP;
    }

    double height() {
        return (paper.height() - MARGIN - FOOTER - top() + GAP) / down() - GAP - LABEL;
    }

    Rectangle2D slot(int index) {
        int row = index / across();
        int col = index % across();
        return new Rectangle2D.Double(
                MARGIN + col * (width() + GAP), top() + LABEL + row * (height() + GAP + LABEL), width(), height());
    }
}
