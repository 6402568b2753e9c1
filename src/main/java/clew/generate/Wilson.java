package clew.generate;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Run;

/** Adds loop-erased random walks, which makes every perfect maze equally likely. O(cells log cells) expected time on a square. */
public final class Wilson extends Carver {
    private final CellStack walk; // the present walk, without its loops
    private final CellSet onWalk;

    public Wilson(Run run, Recipe recipe) {
        super(run, recipe);
        walk = run.stack(grid.size());
        onWalk = run.set(grid.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        inMaze.add(centre());
        step("start", centre());
        for (int cell = 0; cell < grid.size(); cell++) {
            if (inMaze.contains(cell)) continue;
            extendWalk(cell);
            step("new-walk", cell);
            while (!inMaze.contains(walk.peek())) { // @arrive
                int from = walk.peek();
                int next = randomNeighbour(from);
                if (onWalk.contains(next)) {
                    while (walk.peek() != next) shortenWalk();
                    step("erase", next, from);
                } else {
                    extendWalk(next);
                    step("walk", next, from);
                }
            }
            step("arrive", walk.peek());
            int to = shortenWalk();
            while (!walk.isEmpty()) {
                int from = shortenWalk();
                maze.carve(from, to); // @carve
                inMaze.add(from);
                step("carve", from, to);
                to = from;
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    /** Any first cell gives the same odds; the centre is the one that the first walk finds soonest. */
    private int centre() {
        return grid.cell(grid.rows() / 2, grid.cols() / 2);
    }

    private void extendWalk(int cell) {
        walk.push(cell);
        onWalk.add(cell);
    }

    private int shortenWalk() {
        onWalk.remove(walk.peek());
        return walk.pop();
    }

    @Override
    protected void show(GeneratorView scene) {
        scene.rockUnless(inMaze::contains)
                .path(walk, "The walk, with its loops erased")
                .progress(inMaze)
                .variable("Walk length", walk::size)
                .panel("Walk, newest first", walk)
                .keyMoments("arrive");
    }
}
