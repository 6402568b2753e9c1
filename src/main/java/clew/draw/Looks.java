package clew.draw;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.view.Board;
import clew.view.Painter;
import clew.view.Window;
import java.util.IntSummaryStatistics;
import java.util.function.IntFunction;
import clew.view.Look;

/** What a picture shows: a {@link Board} whose looks are made when they are asked for, since it may have millions. */
public record Looks(Shape shape, Window window, Walls walls, IntFunction<Look> bySlot) {
    public static Looks of(Board board, Walls walls) {
        return new Looks(board.shape(), board.window(), walls, board::look);
    }

    /** A whole maze, without the rows and columns of a square that its mask leaves empty. */
    public static Looks of(Maze maze, Painter painter) {
        Shape shape = maze.shape();
        if (!(shape instanceof MaskedTiling masked && masked.unmasked() instanceof Grid grid)) {
            return new Looks(shape, Window.whole(shape), maze.walls(), painter::look);
        }
        IntSummaryStatistics rows = shape.cells().map(grid::row).summaryStatistics();
        IntSummaryStatistics cols = shape.cells().map(grid::col).summaryStatistics();
        Window window = new Window(
                rows.getMin(), cols.getMin(), rows.getMax() - rows.getMin() + 1, cols.getMax() - cols.getMin() + 1);
        return new Looks(shape, window, maze.walls(), slot -> painter.look(window.cell(slot, shape)));
    }

    public Look look(int slot) {
        return bySlot.apply(slot);
    }

    public boolean isWhole() {
        return window.size() == shape.size();
    }

    /** Whether these are blocks that fill a rectangle, so that no line shows where the maze ends. */
    public boolean areUnframedBlocks() {
        return walls == Walls.BLOCK && shape instanceof Grid;
    }
}
