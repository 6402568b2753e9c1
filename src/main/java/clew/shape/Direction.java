package clew.shape;

import java.util.List;
import java.util.Locale;

/** A way out of a square cell. */
public enum Direction {
    DOWN(1, 0, 1),
    RIGHT(0, 1, 2),
    UP(-1, 0, 4),
    LEFT(0, -1, 8),
    DOWN_RIGHT(1, 1, 16),
    DOWN_LEFT(1, -1, 32),
    UP_LEFT(-1, -1, 64),
    UP_RIGHT(-1, 1, 128);

    public static final List<Direction> STRAIGHT = List.of(DOWN, RIGHT, UP, LEFT);

    /** In the order in which they are tried: clockwise from down-right. */
    public static final List<Direction> DIAGONAL = List.of(DOWN_RIGHT, DOWN_LEFT, UP_LEFT, UP_RIGHT);

    private static final Direction[] BY_PORT = values();
    private static final Direction[] BY_SIGNS = new Direction[9];

    static {
        for (Direction direction : values()) {
            BY_SIGNS[3 * direction.rowStep + direction.colStep + 4] = direction;
        }
    }

    private final int rowStep;
    private final int colStep;
    private final int bit;

    Direction(int rowStep, int colStep, int bit) {
        this.rowStep = rowStep;
        this.colStep = colStep;
        this.bit = bit;
    }

    /** The direction with the signs of this displacement, which must not be zero. */
    public static Direction toward(int rows, int cols) {
        if (rows == 0 && cols == 0) {
            throw new IllegalArgumentException("No direction leads from a cell to itself");
        }
        return BY_SIGNS[3 * Integer.signum(rows) + Integer.signum(cols) + 4];
    }

    public static Direction ofPort(int port) {
        return BY_PORT[port];
    }

    /** The port of a {@link Grid}'s cell that leads this way. */
    public int port() {
        return Integer.numberOfTrailingZeros(bit);
    }

    public int rowStep() {
        return rowStep;
    }

    public int colStep() {
        return colStep;
    }

    /** This direction's bit in a set of directions held as an int. */
    public int bit() {
        return bit;
    }

    public boolean isDiagonal() {
        return rowStep != 0 && colStep != 0;
    }

    public Direction opposite() {
        return toward(-rowStep, -colStep);
    }

    public Direction turnLeft() {
        return toward(-colStep, rowStep);
    }

    public Direction turnRight() {
        return toward(colStep, -rowStep);
    }

    /** As in a sentence: "down", "up-left". */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
