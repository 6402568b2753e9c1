package clew.draw;

import clew.shape.Point;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The numbers of a board's rows and columns, or of its rings and places. Where they would crowd, only every second,
 * fifth or tenth is written.
 *
 * @param bounds the part of the tiling that is drawn, measured in cells
 * @param size that of the figures
 */
public record Rulers(Tiling tiling, Rectangle2D bounds, double size) {
    /** Smaller figures inside a round maze would be specks. */
    private static final double LEAST_SIZE = 10;

    /** What is left of a box for the board, once its numbers have their room. */
    Rectangle2D inside(Rectangle2D box) {
        double beside = Math.ceil(width(isRound() ? tiling.cols() : tiling.rows()) + 0.7 * size);
        double above = Math.ceil(1.4 * size);
        int sides = isRound() ? 2 : 1;
        return new Rectangle2D.Double(
                box.getX() + beside,
                box.getY() + above,
                Math.max(1, box.getWidth() - sides * beside),
                Math.max(1, box.getHeight() - sides * above));
    }

    /** Round a board whose top left corner is at x and y, and whose cells are so many units wide. */
    public void draw(Surface surface, double x, double y, double pitch) {
        surface.within(x - pitch * bounds.getX(), y - pitch * bounds.getY(), 1, () -> {
            if (isRound()) {
                numberRings(surface, pitch);
            } else {
                numberRows(surface, pitch);
            }
        });
    }

    private boolean isRound() {
        return tiling.kind() == TilingKind.ROUND;
    }

    private void numberRows(Surface surface, double pitch) {
        IntToDoubleFunction across = col -> tiling.centre(col).x();
        // Neighbouring triangles point opposite ways, so the middle of their row lies between their centres.
        int second = Math.min(1, tiling.cols() - 1);
        IntToDoubleFunction down = row -> (tiling.centre(tiling.cell(row, 0)).y()
                        + tiling.centre(tiling.cell(row, second)).y())
                / 2;
        shown(tiling.cols(), across, bounds.getMinX(), bounds.getMaxX(), (width(tiling.cols()) + size / 2) / pitch)
                .forEach(col ->
                        write(surface, col, pitch * across.applyAsDouble(col), pitch * bounds.getY() - 0.85 * size));
        shown(tiling.rows(), down, bounds.getMinY(), bounds.getMaxY(), 1.3 * size / pitch)
                .forEach(row -> write(
                        surface,
                        row,
                        pitch * bounds.getX() - 0.55 * size - Typeface.width(Integer.toString(row), size) / 2,
                        pitch * down.applyAsDouble(row)));
    }

    /** The numbers whose places lie between two edges, far enough apart. */
    private static IntStream shown(int count, IntToDoubleFunction place, double from, double to, double apart) {
        int stride = count == 1 ? 1 : stride(apart / (place.applyAsDouble(1) - place.applyAsDouble(0)));
        return IntStream.iterate(0, number -> number < count, number -> number + stride)
                .filter(number -> place.applyAsDouble(number) > from && place.applyAsDouble(number) < to);
    }

    /** The least of 1, 2, 5, 10, 20… that is not below this. */
    private static int stride(double least) {
        return least <= 1 ? 1 : least <= 2 ? 2 : least <= 5 ? 5 : 10 * stride(least / 10);
    }

    /** Rings are numbered along the line up from the middle, and places round the rim and where a ring has fewer than the next. */
    private void numberRings(Surface surface, double pitch) {
        Point middle = tiling.centre(0);
        int rim = tiling.rows() - 1;
        Rulers small = new Rulers(tiling, bounds, Math.min(0.8 * size, 0.24 * pitch));
        for (int ring = 1; ring < rim && small.size >= LEAST_SIZE; ring++) {
            if (tiling.length(ring + 1) > tiling.length(ring)) {
                small.numberPlaces(surface, ring, ring + 0.83, pitch);
            }
        }
        numberPlaces(surface, rim, rim + 1 + (0.5 * size + width(tiling.cols()) / 2) / pitch, pitch);
        // Beside the top spoke and toward the inner corner of a cell, where they hide least.
        Rulers rings = new Rulers(tiling, bounds, Math.max(0.6 * size, Math.min(size, 0.27 * pitch)));
        int stride = stride(1.8 * rings.size / pitch);
        for (int ring = stride; ring <= rim; ring += stride) {
            Point at = new Point(
                    middle.x() + 0.06 + (rings.width(ring + 1) + 0.3 * rings.size) / 2 / pitch,
                    middle.y() - ring - 0.08 - rings.size / 2 / pitch);
            if (bounds.contains(at.x(), at.y())) {
                rings.writeOnPaper(surface, ring, pitch * at.x(), pitch * at.y());
            }
        }
    }

    private void numberPlaces(Surface surface, int ring, double radius, double pitch) {
        int length = tiling.length(ring);
        int stride = stride((width(length) + size) * length / (2 * Math.PI * radius * pitch));
        // The last number stays a whole stride from the first, which is its neighbour.
        for (int place = 0; place + stride <= length && ring > 0; place += stride) {
            Point centre = tiling.centre(tiling.cell(ring, place));
            Point at = tiling.centre(0).toward(centre, radius / (ring + 0.5));
            if (bounds.contains(centre.x(), centre.y())) {
                write(surface, place, pitch * at.x(), pitch * at.y());
            }
        }
    }

    /** The width of the widest of so many numbers. */
    private double width(int count) {
        return Typeface.width(Integer.toString(count - 1), size);
    }

    private void writeOnPaper(Surface surface, int number, double x, double y) {
        double width = width(number + 1) + 0.3 * size;
        surface.fill(
                new RoundRectangle2D.Double(x - width / 2, y - size / 2, width, size, size / 2, size / 2),
                Palette.PAPER);
        write(surface, number, x, y);
    }

    private void write(Surface surface, int number, double x, double y) {
        surface.centredText(Integer.toString(number), x, y + Typeface.CAP_HEIGHT * size / 2, size, Palette.QUIET);
    }
}
