package clew.space;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Shape;
import java.util.ArrayList;
import java.util.List;

/** The moves on a square maze, by direction. A table of offsets gives any cell's neighbours, so none is stored. */
public final class SquareMoves {
    private final Maze maze;
    private final int cols;
    private final byte[] exits; // exits[c]: the bits of the directions in which one can leave c
    private final List<Direction> directions;
    private final int[] degree = new int[256]; // degree[e]: how many directions are allowed among the exits e
    private final int[] offsets = new int[256 * 8]; // offsets[8e + i]: from a cell with exits e to its ith neighbour

    /** Cutting corners takes one pass over the maze, and a byte for each cell. */
    SquareMoves(Problem problem) {
        maze = problem.maze();
        cols = maze.grid().cols();
        exits = problem.corners() == Corners.CUT ? exitsPastCorners() : maze.sharedOpenPorts();
        List<Direction> allowed = new ArrayList<>(problem.order().directions());
        if (problem.diagonals()) {
            allowed.addAll(Direction.DIAGONAL);
        }
        directions = List.copyOf(allowed);
        for (int open = 0; open < degree.length; open++) {
            for (Direction direction : directions) {
                if ((open & direction.bit()) != 0) {
                    offsets[8 * open + degree[open]++] = offset(direction);
                }
            }
        }
    }

    private byte[] exitsPastCorners() {
        byte[] all = maze.sharedOpenPorts().clone();
        for (int rowStart = 0; rowStart + cols < all.length; rowStart += cols) {
            for (int cell = rowStart; cell < rowStart + cols - 1; cell++) {
                cut(all, cell, Direction.RIGHT, Direction.DOWN_RIGHT, Direction.UP_LEFT);
                cut(all, cell + 1, Direction.LEFT, Direction.DOWN_LEFT, Direction.UP_RIGHT);
            }
        }
        return all;
    }

    /** Opens a diagonal down to one side, and the way back, if {@link Corners#CUT} allows it. */
    private void cut(byte[] all, int from, Direction side, Direction there, Direction back) {
        int to = from + offset(there);
        boolean open = maze.walls() == Walls.BLOCK
                ? !maze.isWall(from) && !maze.isWall(to)
                : isOpenRound(from, side, Direction.DOWN) || isOpenRound(from, Direction.DOWN, side);
        if (open) {
            all[from] = (byte) (all[from] | there.bit());
            all[to] = (byte) (all[to] | back.bit());
        }
    }

    private boolean isOpenRound(int from, Direction first, Direction second) {
        return maze.isOpen(from, first) && maze.isOpen(from + offset(first), second);
    }

    private int offset(Direction direction) {
        return direction.rowStep() * cols + direction.colStep();
    }

    /** Every direction that may be tried, in order. */
    public List<Direction> directions() {
        return directions;
    }

    /** Whether no wall bars a move that way. For a diagonal, that depends on the rule for corners. */
    public boolean isOpen(int cell, Direction direction) {
        return (exits[cell] & direction.bit()) != 0;
    }

    /** The neighbour that way, or {@link Shape#NONE} behind a wall. */
    public int toward(int cell, Direction direction) {
        return isOpen(cell, direction) ? cell + offset(direction) : Shape.NONE;
    }

    int degree(int cell) {
        return degree[exits[cell] & 0xFF];
    }

    int neighbour(int cell, int i) {
        return cell + offsets[8 * (exits[cell] & 0xFF) + i];
    }
}
