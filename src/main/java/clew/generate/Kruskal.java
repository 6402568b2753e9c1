package clew.generate;

import static clew.shape.Shape.NONE;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.trace.Counter;
import clew.trace.Run;

/** Tries the walls in random order, and takes down each that parts two sets. O(cells) space, nearly O(cells) time. */
public final class Kruskal extends Generation<Rooms> {
    private final DisjointSets sets; // the cells that are joined to each other
    private final Counter tried;

    public Kruskal(Run run, Recipe recipe) {
        super(run, recipe, Rooms.closed(run, recipe));
        sets = new DisjointSets(run, grid.size());
        tried = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        int[] walls = dice.shuffled(maze.walls());
        step("start", NONE);
        while (sets.count() > 1) {
            int wall = walls[tried.get()];
            tried.add(1);
            int a = maze.before(wall);
            int b = maze.after(wall);
            if (sets.find(a) != sets.find(b)) {
                maze.carve(a, b); // @join
                sets.union(a, b);
                step("join", b, a);
            } else {
                // Joined already: the wall stays. @keep
                step("keep", b, a);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView scene) {
        int walls = 2 * grid.size() - grid.rows() - grid.cols();
        scene.sets(cell -> sets.size(cell) == 1 ? 0 : sets.peek(cell) + 1, "A set of joined cells, and its number")
                .ringOther("The other side of the wall", "join", "keep")
                .variable("Sets", sets::count)
                .variable("Walls tried", () -> tried.get() + " of " + walls)
                .fact("walls", () -> walls)
                .fact("set", () -> sets.peek(scene.current()) + 1)
                .fact("size", () -> sets.size(scene.current()))
                .keyMoments("keep");
    }
}
