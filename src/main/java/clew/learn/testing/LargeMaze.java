package clew.learn.testing;

import clew.generate.Dice;
import java.util.Arrays;

/**
 * A maze of 285 open cells, for a program with too little room. It has no loop, so a search that unmarks is as quick as
 * any, and recursion stays well within Python's limit.
 */
final class LargeMaze {
    private static final int ROWS = 23;
    private static final int COLS = 27;

    private final char[] cells = new char[ROWS * COLS];
    private final Dice dice;
    private int deepest;
    private int farthest;

    private LargeMaze(Dice dice) {
        this.dice = dice;
        Arrays.fill(cells, Sketch.WALL);
    }

    /** The goal is as far from the start as can be, so no search gets there by few cells. */
    static Sketch carve(Dice dice) {
        LargeMaze maze = new LargeMaze(dice);
        maze.dig(1, COLS - 2, 0);
        maze.cells[2 * COLS - 2] = Sketch.START;
        maze.cells[maze.farthest] = Sketch.GOAL;
        return new Sketch(COLS, new String(maze.cells));
    }

    private void dig(int row, int col, int depth) {
        cells[row * COLS + col] = Sketch.FLOOR;
        if (depth > deepest) {
            deepest = depth;
            farthest = row * COLS + col;
        }
        for (int way : dice.shuffled(new int[] {0, 1, 2, 3})) {
            int down = way < 2 ? 2 * way - 1 : 0;
            int right = way < 2 ? 0 : 2 * way - 5;
            int nextRow = row + 2 * down;
            int nextCol = col + 2 * right;
            boolean inside = nextRow > 0 && nextRow < ROWS && nextCol > 0 && nextCol < COLS;
            if (inside && cells[nextRow * COLS + nextCol] == Sketch.WALL) {
                cells[(row + down) * COLS + col + right] = Sketch.FLOOR;
                dig(nextRow, nextCol, depth + 1);
            }
        }
    }
}
