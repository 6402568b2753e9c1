package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.shape.Tiling;
import clew.trace.Algorithm;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.Mark;
import clew.view.View;
import clew.view.Viewable;
import java.util.List;

/**
 * What every generator has in common: the maze in the making, its dice, and its ending, which opens loops and lays terrain.
 *
 * @param <S> what it builds on
 */
public abstract class Generation<S extends Carving> extends Algorithm<Maze> implements Viewable {
    protected final Settings settings;
    protected final S maze;
    protected final Lattice lattice;
    protected final Tiling shape;
    protected final Dice dice;
    protected final int start;

    private final int goal;
    private final Counter finished; // how many steps the generator's own work took, once it is over
    private final Counter loops;
    private final Numbers costs; // costs[c]: the terrain of a cell of the board, where it is above 1
    private int steps;

    protected Generation(Run run, Settings settings, S maze) {
        super(run);
        this.settings = settings;
        this.maze = maze;
        this.lattice = maze.places();
        this.shape = lattice.shape();
        this.dice = new Dice(settings.seed());
        Tiling board = settings.layout().cells().shape();
        this.start = settings.layout().start();
        this.goal = settings.layout().goal();
        this.finished = run.counter(0);
        this.loops = run.counter(0);
        this.costs = run.numbers(settings.terrain() == 0 ? 0 : board.size(), 0);
    }

    /** Says how the generator's working state is shown, for as long as it is at work. */
    protected abstract void show(GeneratorView view);

    @Override
    protected final void step(String kind, int place) {
        step(kind, place, NONE);
    }

    @Override
    protected final void step(String kind, int place, int other) {
        steps++;
        super.step(kind, place == NONE ? NONE : maze.cellOf(place), other == NONE ? NONE : maze.cellOf(other));
    }

    /** Marks a step only where a condition holds, so that the listing needs no branch for it. */
    protected final void step(String kind, boolean condition, int place, int other) {
        if (condition) {
            step(kind, place, other);
        }
    }

    /** Ends the run with any loops and terrain. They come last, so that they change nothing before them. */
    protected final Maze finish() {
        finished.set(steps);
        if (settings.loops() > 0) {
            openDeadEnds();
        }
        MazeBuilder builder = maze.builder();
        if (settings.terrain() > 0) {
            Terrain.lay(settings, builder, costs);
            step("terrain", NONE);
        }
        step("done", NONE);
        return builder.build(start, List.of(goal));
    }

    private void openDeadEnds() {
        int[] deadEnds = dice.shuffled(shape.cells().filter(maze::isDeadEnd).toArray());
        long toOpen = (deadEnds.length * (long) settings.loops() + 99) / 100;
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
        view.board(settings.layout().cells().shape(), settings.layout().walls())
                .changingWalls()
                .variable("current", "Current cell", () -> view.name(view.step().cell()))
                .fact("terrain", settings::terrain)
                .fact("routes", this::routes)
                .keyMoments("terrain", "done");
        show(new GeneratorView(view, maze, finished));
        if (settings.loops() > 0) {
            view.variable("walls-opened", "Walls opened", loops::get);
        }
        view.overlay((cell, look) -> {
            if (finished.get() != 0) {
                look.mark(Mark.START, cell == start).mark(Mark.GOAL, cell == goal);
                look.terrain(settings.terrain() == 0 ? 1 : costs.get(cell));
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
