package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.Run;

/** Tries the walls in random order, and takes down each that parts two sets. O(cells) space, nearly O(cells) time. */
public final class Kruskal extends Generation<Rooms> {
    private final DisjointSets sets; // the cells that are joined to each other

    public Kruskal(Run run, Settings settings) {
        super(run, settings, Rooms.closed(run, settings));
        sets = new DisjointSets(run, shape);
    }

    @Override
    protected Maze execute() {
        // @begin
        int[] walls = dice.shuffled(maze.walls());
        step("start", NONE);
        for (int wall : walls) {
            if (sets.count() == 1) break;
            int a = maze.before(wall);
            int b = maze.after(wall);
            step("keep", sets.find(a) == sets.find(b), b, a);
            if (sets.find(a) != sets.find(b)) { // @keep
                maze.carve(a, b); // @join
                sets.union(a, b);
                step("join", b, a);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView view) {
        int walls = lattice.wallCount();
        sets.showIn(view)
                .ringOther("The other side of the wall", "join", "keep")
                .variable("walls-tried", "Walls tried", () -> view.stepsSinceStart() + " of " + walls)
                .fact("walls", () -> walls)
                .keyMoments("keep");
    }
}
