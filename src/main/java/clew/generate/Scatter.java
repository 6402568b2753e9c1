package clew.generate;

import static clew.shape.Shape.NONE;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;

/** Drops obstacles at random on an open field: blocks, or pieces of thin wall. It may leave no path. O(cells) time and space. */
public final class Scatter extends Generation<Carving> {
    private final Counter wanted;
    private final Counter placed;

    public Scatter(Run run, Recipe recipe) {
        super(run, recipe, recipe.walls() == Walls.THIN ? Rooms.open(run, recipe) : new Field(run, recipe));
        wanted = run.counter(0);
        placed = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        // Anywhere but next to the start or the goal.
        int[] spots = dice.shuffled(maze.spots());
        wanted.set(spots.length * recipe.density() / 100);
        step("start", NONE);
        while (placed.get() < wanted.get()) {
            int cell = maze.obstruct(spots[placed.get()]); // @place
            placed.add(1);
            step("place", cell);
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView scene) {
        boolean thin = recipe.walls() == Walls.THIN;
        scene.fill(cell -> false, CellState.OPEN, "Open floor")
                .variable("Density", () -> recipe.density() + "%")
                .variable("Obstacles", () -> placed.get() + " of " + wanted.get())
                .fact("wanted", wanted::get)
                .fact("obstacle", () -> thin ? "a piece of wall beside" : "a block on")
                .keyMoments("start");
    }
}
