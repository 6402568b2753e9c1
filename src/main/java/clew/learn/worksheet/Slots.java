package clew.learn.worksheet;

import clew.shape.Tiling;
import java.awt.geom.Rectangle2D;
import java.util.stream.Stream;

/**
 * Where the mazes go on a page, in points. Sizes are chosen by the slots, so stored links rely on these numbers.
 *
 * @param taskLines how many lines of text stand below the title and the name line
 * @param across how many mazes stand side by side
 * @param turned whether the paper lies on its side
 */
record Slots(Paper paper, int perPage, int taskLines, int across, boolean turned) {
    static final double MARGIN = 40;
    static final double LINE = 13;
    private static final double HEADER = 63;
    private static final double GAP = 20;
    private static final double LABEL = 16;
    private static final double FOOTER = 8;

    /** The paper is turned only for mazes that are this many times as wide as they are high. */
    private static final double WIDE = 1.5;

    /** Laid out for mazes that are about as wide as they are high. */
    Slots(Paper paper, int perPage, int taskLines) {
        this(paper, perPage, taskLines, perPage > 2 ? 2 : 1, false);
    }

    /** The layout that makes these cells largest, among those with room for a QR code. */
    Slots fitting(Tiling cells) {
        Stream<Slots> others = Stream.of(false, cells.width() > WIDE * cells.height())
                .flatMap(turn -> Stream.of(1, Math.min(perPage, 2))
                        .map(columns -> new Slots(paper, perPage, taskLines, columns, turn)));
        return others.filter(other -> other.height() >= QrCode.USUAL_SIDE)
                .reduce(this, (best, other) -> other.scale(cells) > best.scale(cells) ? other : best);
    }

    /** How many points wide a cell can be drawn. */
    double scale(Tiling cells) {
        return Math.min(width() / cells.width(), height() / cells.height());
    }

    double pageWidth() {
        return turned ? paper.height() : paper.width();
    }

    double pageHeight() {
        return turned ? paper.width() : paper.height();
    }

    private double top() {
        return MARGIN + HEADER + LINE * taskLines;
    }

    double width() {
        return (pageWidth() - 2 * MARGIN + GAP) / across - GAP;
    }

    double height() {
        int down = perPage / across;
        return (pageHeight() - MARGIN - FOOTER - top() + GAP) / down - GAP - LABEL;
    }

    /** A slot with some of the gaps above and below it: the room for a maze, its label, its signs and its code. */
    Rectangle2D panel(int index) {
        Rectangle2D slot = slot(index);
        double above = LABEL / 4;
        return new Rectangle2D.Double(slot.getX(), slot.getY() - above, width(), height() + above + FOOTER);
    }

    Rectangle2D slot(int index) {
        int row = index / across;
        int col = index % across;
        return new Rectangle2D.Double(
                MARGIN + col * (width() + GAP), top() + LABEL + row * (height() + GAP + LABEL), width(), height());
    }
}
