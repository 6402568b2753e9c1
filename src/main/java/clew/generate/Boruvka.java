package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.Counter;
import clew.trace.Run;
import java.util.Arrays;

/**
 * Builds the same minimum spanning tree as {@link TruePrim}, in rounds: every set of joined cells takes down the lightest
 * wall around it. Each round at least halves the number of sets, so it takes O(cells log cells) time.
 */
public final class Boruvka extends Generation<Rooms> {
    private final Weights weights;
    private final DisjointSets sets; // the cells that are joined to each other
    private final Counter round;

    public Boruvka(Run run, Settings settings) {
        super(run, settings, Rooms.closed(run, settings));
        weights = new Weights(settings.seed());
        sets = new DisjointSets(run, shape);
        round = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        int[] walls = maze.walls(); // with random weights
        step("start", NONE);
        while (sets.count() > 1) {
            // lightest[s]: the lightest wall around set s @round
            int[] lightest = noneForEachSet();
            for (int wall : walls) {
                int s = sets.find(maze.before(wall));
                int t = sets.find(maze.after(wall));
                if (s != t) {
                    lightest[s] = lighter(wall, lightest[s]);
                    lightest[t] = lighter(wall, lightest[t]);
                }
            }
            step("round", NONE);
            for (int wall : lightest) {
                if (wall == NONE) continue;
                int a = maze.before(wall);
                int b = maze.after(wall);
                if (sets.find(a) != sets.find(b)) {
                    maze.carve(a, b); // @join
                    sets.union(a, b);
                    step("join", b, a);
                }
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    /** Begins a round. */
    private int[] noneForEachSet() {
        round.add(1);
        run.touch(shape.size());
        int[] walls = new int[shape.size()];
        Arrays.fill(walls, NONE);
        return walls;
    }

    private int lighter(int wall, int other) {
        return other == NONE || weights.rank(wall) < weights.rank(other) ? wall : other;
    }

    @Override
    protected void show(GeneratorView view) {
        sets.showIn(view)
                .ringOther("The other side of the wall", "join")
                .variable("round", "Round", round::get)
                .fact("weight", () -> weights.of(lattice.wallBetween(view.other(), view.current())))
                .keyMoments("round");
    }
}
