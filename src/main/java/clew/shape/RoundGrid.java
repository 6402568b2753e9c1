package clew.shape;

import clew.Refusal;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Rings around one central cell. A row is a ring, and a column is a place in it, clockwise from the top. A cell's ports
 * lead inward, clockwise, outward to one cell or two, and anticlockwise; those of the central cell all lead outward.
 */
public record RoundGrid(int rows) implements Tiling {
    private static final int[] FIRST = firstCells(); // FIRST[i]: the first cell of ring i
    public static final int MAX_RINGS = FIRST.length - 2;

    public RoundGrid {
        if (rows < 1 || rows > MAX_RINGS) {
            throw Refusal.ofParameter("rows", "takes 1 to " + MAX_RINGS + " rings in a round maze, not " + rows + ".");
        }
    }

    /** A ring has a whole multiple of the cells of the ring inside it, chosen to keep cells about as wide as deep. */
    private static int[] firstCells() {
        IntStream.Builder firsts = IntStream.builder().add(0);
        for (int ring = 1, length = 1, first = 1; first - length <= MAX_CELLS; ring++, first += length) {
            firsts.add(first);
            length *= (int) Math.round(2 * Math.PI * ring / length);
        }
        return firsts.build().toArray();
    }

    @Override
    public int length(int ring) {
        return FIRST[ring + 1] - FIRST[ring];
    }

    /** How many sides each cell of the ring has on its outside. */
    private int outwardSides(int ring) {
        return ring == 0 || ring + 1 < rows ? length(ring + 1) / length(ring) : 1;
    }

    /** Which of the outward sides a port is, counted clockwise; out of range for any other port. */
    private int outwardSide(int ring, int port) {
        return outwardSides(ring) - 1 - (ring == 0 ? port : port - 2);
    }

    private Way wayOf(int ring, int port) {
        int outward = outwardSide(ring, port);
        if (outward < 0) {
            return Way.ANTICLOCKWISE;
        }
        return outward < outwardSides(ring) ? Way.OUTWARD : port == 0 ? Way.INWARD : Way.CLOCKWISE;
    }

    private enum Way {
        INWARD,
        CLOCKWISE,
        OUTWARD,
        ANTICLOCKWISE
    }

    @Override
    public TilingKind kind() {
        return TilingKind.ROUND;
    }

    @Override
    public int size() {
        return FIRST[rows];
    }

    @Override
    public int cols() {
        return length(rows - 1);
    }

    @Override
    public int row(int cell) {
        int found = Arrays.binarySearch(FIRST, cell);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public int col(int cell) {
        return cell - FIRST[row(cell)];
    }

    @Override
    public int cell(int row, int col) {
        return FIRST[row] + col;
    }

    @Override
    public int ports(int cell) {
        return outwardSides(row(cell)) + (cell == 0 ? 0 : 3);
    }

    @Override
    public int across(int cell, int port) {
        int ring = row(cell);
        int place = cell - FIRST[ring];
        return switch (wayOf(ring, port)) {
            case INWARD -> cell(ring - 1, place / outwardSides(ring - 1));
            case CLOCKWISE -> cell(ring, (place + 1) % length(ring));
            case OUTWARD -> cellOrNone(ring + 1, place * outwardSides(ring) + outwardSide(ring, port));
            case ANTICLOCKWISE -> cell(ring, Math.floorMod(place - 1, length(ring)));
        };
    }

    @Override
    public String way(int cell, int port) {
        return wayOf(row(cell), port).name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String portOrder() {
        return "inward, clockwise, outward, anticlockwise";
    }

    @Override
    public Point centre(int cell) {
        int ring = row(cell);
        return at(ring == 0 ? 0 : ring + 0.5, (col(cell) + 0.5) / length(ring));
    }

    @Override
    public Side side(int cell, int port) {
        int ring = row(cell);
        double span = 1.0 / length(ring);
        double begin = col(cell) * span;
        return switch (wayOf(ring, port)) {
            case INWARD -> new Side(at(ring, begin), at(ring, begin + span), -ring);
            case CLOCKWISE -> new Side(at(ring, begin + span), at(ring + 1, begin + span));
            case OUTWARD -> {
                double part = span / outwardSides(ring);
                double end = begin + part * outwardSide(ring, port);
                yield new Side(at(ring + 1, end + part), at(ring + 1, end), ring + 1);
            }
            case ANTICLOCKWISE -> new Side(at(ring + 1, begin), at(ring, begin));
        };
    }

    /** The point at a distance from the middle, and a fraction of a turn clockwise from the top. Masks need it to be the same on every machine. */
    private Point at(double radius, double turns) {
        double angle = 2 * Math.PI * turns;
        return new Point(rows + radius * StrictMath.sin(angle), rows - radius * StrictMath.cos(angle));
    }

    @Override
    public double width() {
        return 2 * rows;
    }

    @Override
    public double height() {
        return 2 * rows;
    }

    @Override
    public String words() {
        return rows + (rows == 1 ? " ring" : " rings");
    }
}
