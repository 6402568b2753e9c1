package clew.generate;

import clew.maze.Maze;
import clew.trace.Run;

/** A random walk that carves into each cell that is new to it, which makes every perfect maze equally likely. O(cells log² cells) expected time on a square. */
public final class AldousBroder extends Carver {
    public AldousBroder(Run run, Settings settings) {
        super(run, settings);
    }

    @Override
    protected Maze execute() {
        // @begin
        int cell = randomCell();
        inMaze.add(cell);
        step("start", cell);
        while (inMaze.size() < shape.count()) {
            int next = randomNeighbour(cell);
            step("wander", inMaze.contains(next), next, cell);
            if (!inMaze.contains(next)) { // @wander
                maze.carve(cell, next); // @carve
                inMaze.add(next);
                step("carve", next, cell);
            }
            cell = next;
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .variable("moves", "Moves", view::stepsSinceStart)
                .fact("left", () -> shape.count() - inMaze.size())
                .keyMoments("carve");
    }
}
