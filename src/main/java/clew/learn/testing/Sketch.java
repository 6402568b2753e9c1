package clew.learn.testing;

import clew.learn.check.Spot;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A small maze as Clew text with block walls, which is easy to cut and to change.
 *
 * @param cells row after row, with one start and one goal
 */
public record Sketch(int cols, String cells) {
    static final char WALL = '#';
    static final char FLOOR = '.';
    static final char START = 'S';
    static final char GOAL = 'G';

    private static final int MAX_SIDE = 27;
    private static final int LARGE = 200;
    private static final Pattern CELLS = Pattern.compile("[#.2-9]*+(?:S[#.2-9]*+G|G[#.2-9]*+S)[#.2-9]*+");

    /** A search that unmarks is right, and may walk every route. With more, it would seem to be endless. */
    private static final int MAX_WALKS = 800;

    public Sketch {
        if (cols < 1
                || cols > MAX_SIDE
                || cells.length() % cols != 0
                || cells.length() / cols > MAX_SIDE
                || !CELLS.matcher(cells).matches()) {
            throw new IllegalArgumentException("No small maze");
        }
    }

    /** From its rows, with a slash between them. */
    static Sketch of(String rows) {
        return new Sketch((rows + "/").indexOf('/'), rows.replace("/", ""));
    }

    int rows() {
        return size() / cols;
    }

    int size() {
        return cells.length();
    }

    boolean isLarge() {
        return size() > LARGE;
    }

    int start() {
        return cells.indexOf(START);
    }

    int goal() {
        return cells.indexOf(GOAL);
    }

    char at(int cell) {
        return cells.charAt(cell);
    }

    Spot spot(int cell) {
        return new Spot(cell / cols, cell % cols);
    }

    int cost(int cell) {
        return Character.isDigit(at(cell)) ? at(cell) - '0' : 1;
    }

    int walls() {
        return (int) cells.chars().filter(sign -> sign == WALL).count();
    }

    int terrain() {
        return (int) cells.chars().filter(Character::isDigit).count();
    }

    /** The moves between two cells with no wall standing. */
    int apart(int one, int other) {
        return Math.abs(one / cols - other / cols) + Math.abs(one % cols - other % cols);
    }

    int[] neighbours(int cell) {
        int[] open = new int[4];
        int count = 0;
        int col = cell % cols;
        for (int near : new int[] {cell - cols, col + 1 < cols ? cell + 1 : -1, cell + cols, col > 0 ? cell - 1 : -1}) {
            if (near >= 0 && near < size() && at(near) != WALL) {
                open[count++] = near;
            }
        }
        return Arrays.copyOf(open, count);
    }

    boolean hasPath() {
        return Ranking.CHEAPEST.cost(this) > 0;
    }

    boolean hasFewWalks() {
        int[][] neighbours =
                IntStream.range(0, size()).mapToObj(this::neighbours).toArray(int[][]::new);
        return walks(start(), neighbours, new BitSet(), 0) <= MAX_WALKS;
    }

    private static int walks(int cell, int[][] neighbours, BitSet behind, int before) {
        int count = before + 1;
        behind.set(cell);
        for (int near : neighbours[cell]) {
            if (!behind.get(near) && count <= MAX_WALKS) {
                count = walks(near, neighbours, behind, count);
            }
        }
        behind.clear(cell);
        return count;
    }

    /** Turned a quarter clockwise. */
    Sketch turned() {
        StringBuilder turned = new StringBuilder();
        for (int col = 0; col < cols; col++) {
            for (int row = rows() - 1; row >= 0; row--) {
                turned.append(at(row * cols + col));
            }
        }
        return new Sketch(rows(), turned.toString());
    }

    public Maze maze() {
        MazeBuilder builder = MazeBuilder.closed(new Grid(rows(), cols), Walls.BLOCK);
        IntStream.range(0, size()).filter(cell -> at(cell) != WALL).forEach(cell -> builder.terrain(cell, cost(cell)));
        return builder.build(start(), List.of(goal()));
    }
}
