package clew.draw;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.view.Board;
import clew.view.Look;
import clew.view.Painter;
import clew.view.Window;
import java.util.IntSummaryStatistics;
import java.util.function.IntFunction;

/** What a picture shows: a {@link Board} whose looks are made when they are asked for, since it may have millions. */
public record Looks(Shape shape, Window window, Walls walls, IntFunction<Look> bySlot) {
    public static Looks of(Board board, Walls walls) {
        return new Looks(board.shape(), board.window(), walls, board::look);
    }

    public static Looks of(Maze maze, Painter painter) {
        return new Looks(maze.shape(), Window.whole(maze.shape()), maze.walls(), painter::look).cropped();
    }

    /** Without the rows and columns of a whole square that its mask leaves empty. */
    Looks cropped() {
        if (!(isWhole() && shape instanceof MaskedTiling masked && masked.unmasked() instanceof Grid grid)) {
            return this;
        }
        IntSummaryStatistics rows = shape.cells().map(grid::row).summaryStatistics();
        IntSummaryStatistics cols = shape.cells().map(grid::col).summaryStatistics();
        Window part = new Window(
                rows.getMin(), cols.getMin(), rows.getMax() - rows.getMin() + 1, cols.getMax() - cols.getMin() + 1);
        return new Looks(shape, part, walls, slot -> look(part.cell(slot, shape)));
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
