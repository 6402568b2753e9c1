package clew.generate.square;

import static clew.shape.Direction.UP;

import clew.generate.Generation;
import clew.generate.GeneratorView;
import clew.generate.Rooms;
import clew.generate.Settings;
import clew.maze.Maze;
import clew.shape.Grid;
import clew.trace.CellStack;
import clew.trace.Run;

/** Cuts each row into runs, and joins each run to the row above at one random cell. O(cells) time. */
public final class Sidewinder extends Generation<Rooms> {
    private final Grid grid = Grid.of(shape);
    private final CellStack corridor; // the run being carved, left to right

    public Sidewinder(Run run, Settings settings) {
        super(run, settings, Rooms.closed(run, settings));
        corridor = run.stack(grid.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        step("start", 0);
        for (int cell = 1; cell < grid.cols(); cell++) { // @start
            maze.carve(cell - 1, cell); // the top row @top
            step("top", cell, cell - 1);
        }
        int cell = grid.cols();
        while (cell < grid.size()) {
            beginCorridor(cell);
            step("corridor", cell);
            while (!atRightEdge(cell) && dice.heads()) {
                maze.carve(cell, cell + 1); // @extend
                corridor.push(++cell);
                step("extend", cell, cell - 1);
            }
            int door = randomCellOfCorridor();
            maze.carve(door, grid.beside(door, UP));
            step("close", grid.beside(door, UP), door);
            cell++;
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    private void beginCorridor(int cell) {
        while (!corridor.isEmpty()) {
            corridor.pop();
        }
        corridor.push(cell);
    }

    private int randomCellOfCorridor() {
        return corridor.get(dice.below(corridor.size()));
    }

    private boolean atRightEdge(int cell) {
        return grid.col(cell) == grid.cols() - 1;
    }

    @Override
    protected void show(GeneratorView view) {
        view.carvedInOrder(() -> 1 + (corridor.isEmpty() ? view.stepsSinceStart() : corridor.peek()))
                .path(corridor, "The corridor being carved")
                .variable("corridor-length", "Corridor length", corridor::size)
                .fact("why", () -> atRightEdge(corridor.peek()) ? "The edge" : "Tails")
                .keyMoments("close");
    }
}
