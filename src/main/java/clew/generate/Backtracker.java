package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.CellStack;
import clew.trace.Run;

/** A random depth-first walk that carves as it goes. O(cells) time and space. */
public final class Backtracker extends Carver {
    private final CellStack path; // the way back to the first cell

    public Backtracker(Run run, Settings settings) {
        super(run, settings);
        path = run.stack(shape.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        path.push(randomCell());
        inMaze.add(path.peek());
        step("start", path.peek());
        while (inMaze.size() < shape.count()) {
            int cell = path.peek();
            int next = randomNewNeighbour(cell);
            if (next != NONE) {
                maze.carve(cell, next); // @carve
                inMaze.add(next);
                path.push(next);
                step("carve", next, cell);
            } else { // boxed in @dead-end
                step("dead-end", maze.isDeadEnd(cell), cell, NONE);
                path.pop();
                step("backtrack", path.peek(), cell);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .path(path, "On the stack")
                .variable("stack-depth", "Stack depth", path::size)
                .panel("Stack, top first", path)
                .keyMoments("dead-end");
    }
}
