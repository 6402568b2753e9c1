package clew.generate;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.trace.Counter;
import clew.trace.Run;

/** A random walk that carves into each cell that is new to it, which makes every perfect maze equally likely. O(cells log² cells) expected time on a square. */
public final class AldousBroder extends Carver {
    private final Counter moves;

    public AldousBroder(Run run, Recipe recipe) {
        super(run, recipe);
        moves = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        int cell = randomCell();
        inMaze.add(cell);
        step("start", cell);
        while (inMaze.size() < grid.size()) {
            int next = randomNeighbour(cell);
            moves.add(1);
            if (!inMaze.contains(next)) {
                maze.carve(cell, next); // @carve
                inMaze.add(next);
                step("carve", next, cell);
            } else {
                // Been here before: carve nothing. @wander
                step("wander", next, cell);
            }
            cell = next;
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView scene) {
        scene.rockUnless(inMaze::contains)
                .progress(inMaze)
                .variable("Moves", moves::get)
                .fact("left", () -> grid.size() - inMaze.size())
                .keyMoments("carve");
    }
}
