package clew.draw;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import clew.view.Window;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/** The cells to be drawn, in reading order. Each look is made afresh when it is asked for. */
public record Tiles(Window window, Walls walls, IntFunction<Look> looks) {
    /** A maze with its route, if any, in this state. */
    public static Tiles of(Maze maze, List<Integer> route, CellState state) {
        Grid grid = maze.grid();
        BitSet onRoute = new BitSet();
        byte[] threads = new byte[maze.size()];
        int before = Shape.NONE;
        for (int cell : route) {
            onRoute.set(cell);
            if (before != Shape.NONE) {
                threads[cell] =
                        (byte) (threads[cell] | grid.direction(cell, before).bit());
                threads[before] =
                        (byte) (threads[before] | grid.direction(before, cell).bit());
            }
            before = cell;
        }
        boolean thin = maze.walls() == Walls.THIN;
        return new Tiles(
                Window.whole(grid),
                maze.walls(),
                cell -> new Look()
                        .state(maze.isWall(cell) ? CellState.WALL : onRoute.get(cell) ? state : CellState.OPEN)
                        .thread(threads[cell] & 0xFF)
                        .terrain(maze.terrain(cell))
                        .mark(PortMark.WALL, Direction.DOWN.port(), thin && !maze.isOpen(cell, Direction.DOWN))
                        .mark(PortMark.WALL, Direction.RIGHT.port(), thin && !maze.isOpen(cell, Direction.RIGHT))
                        .mark(Mark.START, cell == maze.start())
                        .mark(Mark.GOAL, maze.isGoal(cell)));
    }

    public int rows() {
        return window.rows();
    }

    public int cols() {
        return window.cols();
    }

    public Look look(int slot) {
        return looks.apply(slot);
    }
}
