package clew.shape;

import clew.Refusal;
import java.util.List;

/** Triangles that point up and down in turn. The first points up. */
public record TriangleGrid(int rows, int cols) implements Tiling {
    private static final double HALF_BASE = Math.sqrt(3) / 2;
    private static final double ROW_HEIGHT = 1.5;
    private static final List<Direction> SIDES_POINTING_UP = List.of(Direction.DOWN, Direction.RIGHT, Direction.LEFT);
    private static final List<Direction> SIDES_POINTING_DOWN = List.of(Direction.RIGHT, Direction.UP, Direction.LEFT);

    public TriangleGrid {
        Tiling.requireDrawable(rows, cols);
        if (cols == 1 && rows > 1) {
            throw Refusal.ofParameter(
                    "cols", "takes at least 2 for several rows of triangles: one column does not hold together.");
        }
    }

    private boolean pointsUp(int cell) {
        return (row(cell) + col(cell)) % 2 == 0;
    }

    private Direction direction(int cell, int port) {
        return (pointsUp(cell) ? SIDES_POINTING_UP : SIDES_POINTING_DOWN).get(port);
    }

    @Override
    public TilingKind kind() {
        return TilingKind.TRIANGLE;
    }

    @Override
    public int ports(int cell) {
        return 3;
    }

    @Override
    public int across(int cell, int port) {
        Direction way = direction(cell, port);
        return cellOrNone(row(cell) + way.rowStep(), col(cell) + way.colStep());
    }

    @Override
    public String way(int cell, int port) {
        return direction(cell, port).word();
    }

    @Override
    public String portOrder() {
        return "down, right, up, left";
    }

    @Override
    public Point centre(int cell) {
        return new Point(HALF_BASE * (col(cell) + 1), ROW_HEIGHT * row(cell) + (pointsUp(cell) ? 1 : 0.5));
    }

    @Override
    public Side side(int cell, int port) {
        return new Side(corner(cell, port), corner(cell, port + 1));
    }

    /** Counted anticlockwise from the lowest, or of two such from the left one. */
    private Point corner(int cell, int number) {
        Point centre = centre(cell);
        double angle = Math.PI / 3 * (2 * number - (pointsUp(cell) ? 1 : 0));
        return new Point(centre.x() + Math.sin(angle), centre.y() + Math.cos(angle));
    }

    @Override
    public double width() {
        return HALF_BASE * (cols + 1);
    }

    @Override
    public double height() {
        return ROW_HEIGHT * rows;
    }

    @Override
    public String words() {
        return rows + " by " + cols + " triangles";
    }
}
