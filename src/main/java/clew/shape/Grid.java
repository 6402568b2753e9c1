package clew.shape;

import clew.Refusal;
import java.util.Optional;

/**
 * Square cells, numbered in reading order. A port is a {@link Direction#port}: the four sides, and past them the four
 * corners, which only diagonal moves cross and {@link #ports} does not count.
 */
public record Grid(int rows, int cols) implements Tiling {
    public static final int MAX_SIDE = 2049;

    public Grid {
        if (rows < 1 || cols < 1 || rows > MAX_SIDE || cols > MAX_SIDE) {
            throw new Refusal(
                    "A maze has 1 to " + MAX_SIDE + " cells a side, and this one is " + rows + " by " + cols + ".");
        }
    }

    /** The shape's grid, for work that needs a square. Any other shape is refused. */
    public static Grid of(Shape shape) {
        return shape.square()
                .orElseThrow(() -> new Refusal("This needs a maze of square cells, not one of " + shape.words() + "."));
    }

    /** The next cell that way, walls or no walls; {@link #NONE} past the edge. */
    public int beside(int cell, Direction direction) {
        return cellOrNone(row(cell) + direction.rowStep(), col(cell) + direction.colStep());
    }

    public Direction direction(int from, int to) {
        return Direction.toward(row(to) - row(from), col(to) - col(from));
    }

    public boolean onBorder(int cell) {
        return row(cell) == 0 || col(cell) == 0 || row(cell) == rows - 1 || col(cell) == cols - 1;
    }

    @Override
    public TilingKind kind() {
        return TilingKind.SQUARE;
    }

    @Override
    public int ports(int cell) {
        return 4;
    }

    @Override
    public int across(int cell, int port) {
        return beside(cell, Direction.ofPort(port));
    }

    /** The port that faces another cell, however far away that is. */
    @Override
    public int port(int from, int to) {
        return from == to ? NONE : direction(from, to).port();
    }

    @Override
    public String way(int cell, int port) {
        return Direction.ofPort(port).word();
    }

    @Override
    public long distance(int from, int to) {
        return direction(from, to).isDiagonal() ? Cost.DIAGONAL : Cost.STRAIGHT;
    }

    @Override
    public String portOrder() {
        return "down, right, up, left";
    }

    @Override
    public Point centre(int cell) {
        return new Point(col(cell) + 0.5, row(cell) + 0.5);
    }

    @Override
    public Side side(int cell, int port) {
        return new Side(corner(cell, port), corner(cell, (port + 1) % 4));
    }

    /** Counted anticlockwise from the bottom left. */
    private Point corner(int cell, int number) {
        return new Point(col(cell) + (number == 1 || number == 2 ? 1 : 0), row(cell) + (number < 2 ? 1 : 0));
    }

    @Override
    public double width() {
        return cols;
    }

    @Override
    public double height() {
        return rows;
    }

    @Override
    public String words() {
        return rows + " by " + cols + " cells";
    }

    @Override
    public Optional<Grid> square() {
        return Optional.of(this);
    }
}
