package clew.generate;

import static clew.shape.Shape.NONE;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.trace.CellStack;
import clew.trace.Run;

/** A random depth-first walk that carves as it goes. O(cells) time and space. */
public final class Backtracker extends Carver {
    private final CellStack path; // the way back to the first cell

    public Backtracker(Run run, Recipe recipe) {
        super(run, recipe);
        path = run.stack(grid.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        path.push(randomCell());
        inMaze.add(path.peek());
        step("start", path.peek());
        while (inMaze.size() < grid.size()) {
            int cell = path.peek();
            int next = randomNewNeighbour(cell);
            if (next != NONE) {
                maze.carve(cell, next); // @carve
                inMaze.add(next);
                path.push(next);
                step("carve", next, cell);
            } else { // boxed in @dead-end
                step("dead-end", maze.isDeadEnd(cell), cell);
                path.pop();
                step("backtrack", path.peek(), cell);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    /** Marks a step only where a condition holds, without a branch in the listing. */
    private void step(String kind, boolean condition, int cell) {
        if (condition) {
            step(kind, cell);
        }
    }

    @Override
    protected void show(GeneratorView scene) {
        scene.rockUnless(inMaze::contains)
                .path(path, "On the stack")
                .progress(inMaze)
                .variable("Stack depth", path::size)
                .panel("Stack, top first", path)
                .keyMoments("dead-end");
    }
}
