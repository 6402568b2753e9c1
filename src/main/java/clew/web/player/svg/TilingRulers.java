package clew.web.player.svg;

import clew.shape.Point;
import clew.shape.Tiling;
import clew.shape.TilingKind;

/**
 * The numbers of a tiling's rows and columns. Those that would crowd are written too, for tile-axes.js to light: as
 * "minor", or as "extra" if they crowd only in a phone's larger figures.
 */
final class TilingRulers {
    /** The rim of a larger board numbers only every second or third place. */
    private static final int NUMBERS_ACROSS = 24;

    /** How many times as large tiles.css makes the figures on a phone. */
    private static final double ON_A_PHONE = 1.5;

    /** In ems, as are the two below. */
    private static final double DIGIT_WIDTH = 0.6;

    private static final double GAP = 0.6;
    private static final double LINE_HEIGHT = 1.5;

    /** Past this many rings, a cell has no room for its place. */
    private static final int NUMBERED_RINGS = 16;

    private final Tiling tiling;
    private final double size;
    private final StringBuilder markup = new StringBuilder();

    private TilingRulers(Tiling tiling) {
        this.tiling = tiling;
        double side = Math.max(tiling.width(), tiling.height());
        size = Math.max(0.2, side / 44);
    }

    static String of(Tiling tiling) {
        TilingRulers rulers = new TilingRulers(tiling);
        boolean round = tiling.kind() == TilingKind.ROUND;
        if (round) {
            rulers.numberRings();
        } else {
            rulers.numberRows();
        }
        return "<g class=\"ruler" + (round ? " rings" : "") + "\" font-size=\"" + SvgPath.units(rulers.size) + "\">"
                + rulers.markup + "</g>";
    }

    /** @param room how many rows or columns one number needs */
    private static String classes(String axis, int number, double room) {
        int stride = roundStride(room, 1);
        if (number % stride != 0) {
            return axis + " minor";
        }
        return number % roundStride(room * ON_A_PHONE, stride) == 0 ? axis : axis + " extra";
    }

    /** The first of 1, 2, 4, 5, 10, 20, 40, 50 and so on that is large enough, and a multiple of the unit. */
    private static int roundStride(double least, int unit) {
        for (int power = 1; ; power *= 10) {
            for (int stride : new int[] {power, 2 * power, 4 * power, 5 * power}) {
                if (stride >= least && stride % unit == 0) {
                    return stride;
                }
            }
        }
    }

    /** Of the longest of so many numbers, in ems. */
    private static double widest(int count) {
        return DIGIT_WIDTH * Integer.toString(count - 1).length();
    }

    private int rimStride() {
        return Math.max(1, tiling.length(tiling.rows() - 1) / NUMBERS_ACROSS);
    }

    private void numberRows() {
        double rowRoom = LINE_HEIGHT * size * tiling.rows() / tiling.height();
        double colRoom = (widest(tiling.cols()) + GAP) * size * tiling.cols() / tiling.width();
        double left = -(widest(tiling.rows()) * ON_A_PHONE / 2 + GAP) * size;
        for (int row = 0; row < tiling.rows(); row++) {
            double y = (tiling.centre(tiling.cell(row, 0)).y()
                            + tiling.centre(tiling.cell(row, Math.min(1, tiling.cols() - 1)))
                                    .y())
                    / 2;
            markup.append(Markup.text(classes("row", row, rowRoom), new Point(left, y), row));
        }
        for (int col = 0; col < tiling.cols(); col++) {
            markup.append(Markup.text(
                    classes("col", col, colRoom), new Point(tiling.centre(col).x(), -1.1 * size), col));
        }
    }

    /** Rings of equal length lie spoke on spoke, so places are numbered only along the outermost of them. */
    private void numberRings() {
        Point middle = tiling.centre(0);
        for (int ring = 1; ring < tiling.rows(); ring++) {
            // On a tag between two cells, where no number of the search's ever stands.
            Point onSpoke = new Point(middle.x(), middle.y() - ring - 0.5);
            markup.append("<path class=\"%s\" d=\"M%s %sh0\"/>"
                    .formatted(
                            classes("tag", ring, LINE_HEIGHT * size),
                            SvgPath.units(onSpoke.x()),
                            SvgPath.units(onSpoke.y())));
            markup.append(Markup.text(classes("ring", ring, LINE_HEIGHT * size), onSpoke, ring));
            boolean last = ring + 1 == tiling.rows();
            if (last || (tiling.rows() <= NUMBERED_RINGS && tiling.length(ring + 1) > tiling.length(ring))) {
                double radius = ring + 1 + (last ? 1.3 * size : -0.19);
                for (int place = 0; place < tiling.length(ring); place += last ? rimStride() : 1) {
                    Point at = middle.toward(tiling.centre(tiling.cell(ring, place)), radius / (ring + 0.5));
                    markup.append(Markup.text(last ? "col" : "place", at, place));
                }
            }
        }
    }
}
