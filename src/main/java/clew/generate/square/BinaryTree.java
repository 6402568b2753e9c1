package clew.generate.square;

import static clew.shape.Direction.LEFT;
import static clew.shape.Direction.UP;
import static clew.shape.Shape.NONE;

import clew.generate.Generation;
import clew.generate.GeneratorView;
import clew.generate.Rooms;
import clew.generate.Settings;
import clew.maze.Maze;
import clew.shape.Grid;
import clew.trace.Run;

/** Joins each cell to the one above it or the one to its left. O(cells) time, and no memory of its own. */
public final class BinaryTree extends Generation<Rooms> {
    private final Grid grid = Grid.of(shape);

    public BinaryTree(Run run, Settings settings) {
        super(run, settings, Rooms.closed(run, settings));
    }

    @Override
    protected Maze execute() {
        // @begin
        step("start", 0);
        for (int cell = 1; cell < grid.size(); cell++) { // @start
            int up = grid.beside(cell, UP);
            int left = grid.beside(cell, LEFT);
            if (up == NONE) {
                maze.carve(cell, left);
                step("top", cell, left);
            } else if (left == NONE) {
                maze.carve(cell, up);
                step("side", cell, up);
            } else if (dice.heads()) {
                maze.carve(cell, up);
                step("heads", cell, up);
            } else {
                maze.carve(cell, left);
                step("tails", cell, left);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView view) {
        view.carvedInOrder(() -> view.stepsSinceStart() + 1).keyMoments("side");
    }
}
