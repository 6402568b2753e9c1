package clew.generate;

import static clew.shape.Shape.NONE;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Algorithm;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.Mark;
import clew.view.View;
import clew.view.Viewable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What every generator has in common: its site, its dice, and its ending, which opens loops and lays terrain.
 *
 * @param <S> what it builds on
 */
abstract class Generation<S extends Carving> extends Algorithm<Maze> implements Viewable {
    protected final Recipe recipe;
    protected final S maze;
    protected final Grid grid;
    protected final Dice dice;

    private final int start;
    private final int goal;
    private final Counter finished; // 1 once the generator's own work is over
    private final Counter loops;
    private final Numbers costs; // costs[c]: the terrain of a cell of the board, where it is above 1

    protected Generation(Run run, Recipe recipe, S maze) {
        super(run);
        this.recipe = recipe;
        this.maze = maze;
        this.grid = maze.places();
        this.dice = new Dice(recipe.seed());
        Grid board = recipe.cells();
        this.start = recipe.walls() == Walls.THIN ? 0 : board.cell(1, 1);
        this.goal = board.size() - 1 - start;
        this.finished = run.counter(0);
        this.loops = run.counter(0);
        this.costs = run.numbers(recipe.terrain() == 0 ? 0 : board.size(), 0);
    }

    /** Says how the generator's working state is shown, for as long as it is at work. */
    protected abstract void show(GeneratorView scene);

    @Override
    protected final void step(String kind, int place) {
        step(kind, place, NONE);
    }

    @Override
    protected final void step(String kind, int place, int other) {
        super.step(kind, place == NONE ? NONE : maze.cellOf(place), other == NONE ? NONE : maze.cellOf(other));
    }

    /** Ends the run with the recipe's loops and terrain. They come last, so that they change nothing before them. */
    protected final Maze finish() {
        finished.set(1);
        if (recipe.loops() > 0) {
            openDeadEnds();
        }
        MazeBuilder builder = maze.builder();
        if (recipe.terrain() > 0) {
            Terrain.lay(recipe, builder, costs);
            step("terrain", NONE);
        }
        step("done", NONE);
        return builder.build(start, List.of(goal));
    }

    private void openDeadEnds() {
        int[] deadEnds = dice.shuffled(
                IntStream.range(0, grid.size()).filter(maze::isDeadEnd).toArray());
        long toOpen = (deadEnds.length * (long) recipe.loops() + 99) / 100;
        for (int i = 0; i < deadEnds.length && toOpen > 0; i++) {
            int wayOut = maze.isDeadEnd(deadEnds[i]) ? maze.wayOut(deadEnds[i], dice) : NONE;
            if (wayOut != NONE) {
                toOpen -= maze.openUp(deadEnds[i], wayOut);
                loops.add(1);
                step("loop", wayOut, deadEnds[i]);
            }
        }
    }

    @Override
    public final void describe(View view) {
        view.board(recipe.cells(), recipe.walls())
                .changingWalls()
                .variable("Current cell", () -> view.name(view.step().cell()))
                .fact("terrain", recipe::terrain)
                .fact("routes", this::routes)
                .keyMoments("terrain", "done");
        show(new GeneratorView(view, maze, finished));
        if (recipe.loops() > 0) {
            view.variable("Walls opened", loops::get);
        }
        view.layer((cell, look) -> {
            if (finished.get() != 0) {
                look.mark(Mark.START, cell == start).mark(Mark.GOAL, cell == goal);
                look.terrain(recipe.terrain() == 0 ? 1 : costs.get(cell));
            }
        });
    }

    private String routes() {
        return loops.get() == 0
                ? "Exactly one route joins any two cells: it is a perfect maze."
                : "With " + loops.get() + (loops.get() == 1 ? " loop" : " loops")
                        + " in the maze, some cells are joined by more than one route.";
    }
}
