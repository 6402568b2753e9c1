package clew.generate;

import static clew.generate.GrowthRule.NEWEST;
import static clew.generate.GrowthRule.RANDOM;
import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.CellPool;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;

/** Grows the maze from one of its active cells, chosen by a {@link GrowthRule}. O(cells) time and space. */
public final class GrowingTree extends Carver {
    private final CellPool active; // the cells of the maze that may still have a new neighbour
    private final Counter coin; // the last toss of the mixed rule: 1 for heads

    public GrowingTree(Run run, Settings settings) {
        super(run, settings);
        active = new CellPool(run, shape.size());
        coin = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        active.add(randomCell());
        inMaze.add(active.newest());
        step("start", active.newest());
        while (inMaze.size() < shape.count()) {
            int cell = choose(settings.rule());
            int next = randomNewNeighbour(cell);
            if (next != NONE) {
                maze.carve(cell, next); // @carve
                inMaze.add(next);
                active.add(next);
                step("carve", next, cell);
            } else {
                active.remove(cell);
                step("retire", cell);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    // @begin
    private int choose(GrowthRule rule) {
        return switch (rule) {
            case NEWEST -> active.newest();
            case OLDEST -> active.oldest();
            case RANDOM -> active.get(dice.below(active.size()));
            case MIXED -> choose(heads() ? NEWEST : RANDOM);
        };
    }
    // @end

    private boolean heads() {
        coin.set(dice.heads() ? 1 : 0);
        return coin.get() == 1;
    }

    private String chosen() {
        return switch (settings.rule()) {
            case NEWEST -> "The newest";
            case OLDEST -> "The oldest";
            case RANDOM -> "A random";
            case MIXED -> coin.get() == 1 ? "Heads: the newest" : "Tails: a random";
        };
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .fill(active::contains, CellState.FRONTIER, "Active")
                .ringOther("The cell that it grew from", "carve")
                .variable("rule", "Rule", settings.rule()::id)
                .variable("active", "Active", active::size)
                .fact("chosen", () -> chosen())
                .panel("Active, newest first", active)
                .keyMoments("retire");
    }
}
