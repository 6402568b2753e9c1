package clew.web.player.svg;

import clew.shape.Point;
import clew.shape.Tiling;
import clew.shape.TilingKind;

/** The numbers of a tiling's rows and columns. Those that would crowd are written too, as "minor", for tile-axes.js to light. */
final class TilingRulers {
    /** A larger board numbers only every second or third row and column, in larger figures. */
    private static final int NUMBERS_ACROSS = 24;

    /** Past this many rings, a cell has no room for its place. */
    private static final int NUMBERED_RINGS = 16;

    private final Tiling tiling;
    private final int stride;
    private final double size;
    private final StringBuilder markup = new StringBuilder();

    private TilingRulers(Tiling tiling) {
        this.tiling = tiling;
        double side = Math.max(tiling.width(), tiling.height());
        stride = (int) Math.ceil(side / NUMBERS_ACROSS);
        size = Math.max(0.2, side / 44);
    }

    static String of(Tiling tiling) {
        TilingRulers rulers = new TilingRulers(tiling);
        if (tiling.kind() == TilingKind.ROUND) {
            rulers.numberRings();
        } else {
            rulers.numberRows();
        }
        return "<g class=\"ruler\" font-size=\"" + SvgPath.units(rulers.size) + "\">" + rulers.markup + "</g>";
    }

    private String classes(String axis, int number) {
        return number % stride == 0 ? axis : axis + " minor";
    }

    private int rimStride() {
        return Math.max(1, tiling.length(tiling.rows() - 1) / NUMBERS_ACROSS);
    }

    private void numberRows() {
        for (int row = 0; row < tiling.rows(); row++) {
            double y = (tiling.centre(tiling.cell(row, 0)).y()
                            + tiling.centre(tiling.cell(row, Math.min(1, tiling.cols() - 1)))
                                    .y())
                    / 2;
            markup.append(Markup.text(classes("row", row), new Point(-size, y), row));
        }
        for (int col = 0; col < tiling.cols(); col++) {
            markup.append(Markup.text(
                    classes("col", col), new Point(tiling.centre(col).x(), -0.8 * size), col));
        }
    }

    /** Rings of equal length lie spoke on spoke, so places are numbered only along the outermost of them. */
    private void numberRings() {
        Point middle = tiling.centre(0);
        for (int ring = 1; ring < tiling.rows(); ring++) {
            // Beside the top spoke, where it hides no wall.
            Point beside = new Point(middle.x() + Math.max(0.5, 0.6 * size), middle.y() - ring - 0.5);
            markup.append(Markup.text(classes("ring", ring), beside, ring));
            boolean last = ring + 1 == tiling.rows();
            if (last || (tiling.rows() <= NUMBERED_RINGS && tiling.length(ring + 1) > tiling.length(ring))) {
                double radius = ring + 1 + (last ? size : -0.19);
                for (int place = 0; place < tiling.length(ring); place += last ? rimStride() : 1) {
                    Point at = middle.toward(tiling.centre(tiling.cell(ring, place)), radius / (ring + 0.5));
                    markup.append(Markup.text(last ? "col" : "place", at, place));
                }
            }
        }
    }
}
