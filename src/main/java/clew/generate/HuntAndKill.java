package clew.generate;

import static clew.shape.Shape.NONE;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;

/** Walks at random until it is boxed in, then hunts for the first cell that is still outside the maze. O(cells) time:
 * it starts in the first cell, so what a hunt finds always touches the maze, and no hunt need look at a cell again. */
public final class HuntAndKill extends Carver {
    private final Counter hunt; // every cell before this one is in the maze
    private final Counter hunts;

    public HuntAndKill(Run run, Recipe recipe) {
        super(run, recipe);
        hunt = run.counter(0);
        hunts = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        int cell = 0;
        inMaze.add(cell);
        step("start", cell);
        while (inMaze.size() < grid.size()) {
            int next = randomNewNeighbour(cell);
            if (next != NONE) {
                maze.carve(cell, next); // @carve
                inMaze.add(next);
                step("carve", next, cell);
                cell = next;
            } else { // boxed in @dead-end
                step("dead-end", cell);
                hunts.add(1);
                while (inMaze.contains(hunt.get())) { // @hunt
                    hunt.add(1);
                }
                cell = hunt.get();
                step("hunt", cell);
                int inside = randomNeighbourInMaze(cell);
                maze.carve(inside, cell); // @join
                inMaze.add(cell);
                step("join", cell, inside);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView scene) {
        scene.rockUnless(inMaze::contains)
                .fill(cell -> cell < hunt.get(), CellState.VISITED, "Passed by the hunt")
                .progress(inMaze)
                .variable("Hunts", hunts::get)
                .keyMoments("hunt");
    }
}
