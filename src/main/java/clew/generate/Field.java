package clew.generate;

import clew.generate.catalogue.Recipe;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.trace.CellSet;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Layer;
import clew.view.Look;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Open floor inside an outer wall of blocks, on any cell of which an obstacle can stand. */
final class Field implements Carving {
    private final Grid grid;
    private final CellSet obstacles;

    Field(Run run, Recipe recipe) {
        grid = recipe.cells();
        obstacles = run.set(grid.size());
    }

    private boolean isFloor(int cell) {
        return !obstacles.contains(cell) && !grid.onBorder(cell);
    }

    private int neighbours(int cell, IntPredicate wanted) {
        int count = 0;
        for (Direction side : Direction.STRAIGHT) {
            count += wanted.test(grid.beside(cell, side)) ? 1 : 0;
        }
        return count;
    }

    @Override
    public Grid places() {
        return grid;
    }

    @Override
    public int cellOf(int place) {
        return place;
    }

    @Override
    public int placeOf(int cell) {
        return cell;
    }

    @Override
    public boolean isDeadEnd(int cell) {
        return isFloor(cell) && neighbours(cell, this::isFloor) == 1;
    }

    @Override
    public int wayOut(int deadEnd, Dice dice) {
        return dice.neighbour(grid, deadEnd, near -> obstacles.contains(near) && neighbours(near, this::isFloor) > 1);
    }

    @Override
    public int openUp(int deadEnd, int obstacle) {
        int before = neighbours(obstacle, this::isDeadEnd);
        obstacles.remove(obstacle);
        return before - neighbours(obstacle, this::isDeadEnd);
    }

    @Override
    public int[] spots() {
        return IntStream.range(0, grid.size())
                .filter(cell -> !grid.onBorder(cell) && !nearStart(cell) && !nearStart(grid.size() - 1 - cell))
                .toArray();
    }

    private boolean nearStart(int cell) {
        return grid.row(cell) <= 2 && grid.col(cell) <= 2;
    }

    @Override
    public int obstruct(int cell) {
        obstacles.add(cell);
        return cell;
    }

    @Override
    public void paint(int cell, Look look) {
        look.state(isFloor(cell) ? CellState.OPEN : CellState.WALL);
    }

    @Override
    public void paint(int cell, Look look, Layer working) {
        paint(cell, look);
        working.paint(cell, look);
    }

    @Override
    public MazeBuilder builder() {
        MazeBuilder builder = MazeBuilder.open(grid, Walls.BLOCK);
        IntStream.range(0, grid.size()).filter(cell -> !isFloor(cell)).forEach(builder::block);
        return builder;
    }
}
