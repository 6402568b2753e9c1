package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;

/** Drops obstacles at random on an open field: blocks, or pieces of thin wall. It may leave no path. O(cells) time and space. */
public final class Scatter extends Generation<Carving> {
    private final Counter wanted;

    public Scatter(Run run, Settings settings) {
        super(
                run,
                settings,
                settings.layout().walls() == Walls.THIN ? Rooms.open(run, settings) : Field.open(run, settings));
        wanted = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        // Anywhere but next to the start or the goal.
        int[] spots = dice.shuffled(maze.spots());
        int count = percentOf(spots, settings.density());
        step("start", NONE);
        for (int i = 0; i < count; i++) {
            int cell = maze.obstruct(spots[i]);
            step("place", cell);
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    private int percentOf(int[] spots, int percentage) {
        wanted.set(spots.length * percentage / 100);
        return wanted.get();
    }

    @Override
    protected void show(GeneratorView view) {
        boolean thin = settings.layout().walls() == Walls.THIN;
        view.legend(CellState.OPEN, "Open floor")
                .variable("density", "Density", () -> settings.density() + "%")
                .variable("obstacles", "Obstacles", () -> view.stepsSinceStart() + " of " + wanted.get())
                .fact("wanted", wanted::get)
                .fact("obstacle", () -> thin ? "a piece of wall beside" : "a block on")
                .keyMoments("start");
    }
}
