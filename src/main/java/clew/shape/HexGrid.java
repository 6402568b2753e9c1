package clew.shape;

import java.util.List;

/** Hexagons that stand on a corner. Odd rows lie half a cell to the right. */
public record HexGrid(int rows, int cols) implements Tiling {
    private static final double CORNER_RADIUS = 1 / Math.sqrt(3);
    private static final List<String> WAYS = List.of("down-right", "right", "up-right", "up-left", "left", "down-left");
    private static final int[] ROW_STEP = {1, 0, -1, -1, 0, 1};
    private static final int[] HALF_COL_STEP = {1, 2, 1, -1, -2, -1};

    public HexGrid {
        Tiling.requireDrawable(rows, cols);
    }

    @Override
    public TilingKind kind() {
        return TilingKind.HEX;
    }

    @Override
    public int ports(int cell) {
        return 6;
    }

    @Override
    public int across(int cell, int port) {
        int halves = 2 * col(cell) + row(cell) % 2 + HALF_COL_STEP[port];
        return cellOrNone(row(cell) + ROW_STEP[port], Math.floorDiv(halves, 2));
    }

    @Override
    public String way(int cell, int port) {
        return WAYS.get(port);
    }

    @Override
    public String portOrder() {
        return String.join(", ", WAYS);
    }

    @Override
    public Point centre(int cell) {
        return new Point(col(cell) + 0.5 + 0.5 * (row(cell) % 2), CORNER_RADIUS * (1 + 1.5 * row(cell)));
    }

    @Override
    public Side side(int cell, int port) {
        return new Side(corner(cell, port), corner(cell, port + 1));
    }

    /** Counted anticlockwise from the bottom. */
    private Point corner(int cell, int number) {
        Point centre = centre(cell);
        double angle = Math.PI / 3 * number;
        return new Point(centre.x() + CORNER_RADIUS * Math.sin(angle), centre.y() + CORNER_RADIUS * Math.cos(angle));
    }

    @Override
    public double width() {
        return rows > 1 ? cols + 0.5 : cols;
    }

    @Override
    public double height() {
        return CORNER_RADIUS * (0.5 + 1.5 * rows);
    }

    @Override
    public String words() {
        return rows + " by " + cols + " hexagons";
    }
}
