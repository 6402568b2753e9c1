package clew.solve;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.maze.Maze;
import clew.space.Marking;
import clew.space.Problem;
import clew.space.Rules;
import clew.space.StateSpace;
import clew.trace.Algorithm;
import clew.trace.CellQueue;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.View;
import clew.view.Viewable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Floods a maze from its starts, a ring of equal distance at a time. Under rules it floods states. O(states) time and space. */
public final class DistanceMap extends Algorithm<Integer> implements Viewable {
    private static final int DRY = -1;

    private final Problem problem;
    private final StateSpace space;
    private final int[] starts;
    private final Numbers distance; // distance[c]: the fewest moves from the start to c, or DRY
    private final CellQueue ring; // the cells at the present radius
    private final Counter radius;

    private int last; // the cell that left the ring last

    private DistanceMap(Run run, Problem problem) {
        super(run);
        this.problem = problem;
        this.space = run.space(problem);
        this.starts = problem.maze().startCount() == 1 ? new int[] {space.start()} : space.neighbours(space.start());
        distance = run.numbers(space.size(), DRY);
        ring = run.queue(space.size());
        radius = run.counter(0);
    }

    public static boolean suits(Maze maze) {
        return maze.startCount() >= 1 && maze.startCount() <= Rules.MAX_STARTS;
    }

    /** Its result is the greatest distance. */
    public static Program<Integer> program(Problem problem) {
        if (!suits(problem.maze())) {
            throw new Refusal("A distance map needs 1 to " + Rules.MAX_STARTS + " starts, and this maze has "
                    + problem.maze().startCount() + ". Choose a start, or watch a search.");
        }
        // The mistake of marking cells is a search's to make. A map that made it would show wrong distances.
        Problem exact = problem.with(problem.rules().marking(Marking.STATES));
        return new Program<>("distances", run -> new DistanceMap(run, exact));
    }

    @Override
    protected Integer execute() {
        // @begin
        for (int start : starts) {
            distance.set(start, 0);
            ring.add(start);
            step("start", start);
        }
        while (!ring.isEmpty()) {
            for (int n = ring.size(); n > 0; n--) {
                spreadFrom(takeFromRing());
            }
            if (!ring.isEmpty()) {
                radius.add(1);
                step("ring", ring.first(1).findFirst().orElse(NONE));
            }
        }
        step("done", last);
        return radius.get(); // @done
        // @end
    }

    private int takeFromRing() {
        last = ring.remove();
        return last;
    }

    // @begin
    void spreadFrom(int cell) {
        for (int near : space.neighbours(cell)) {
            if (distance.get(near) == DRY) {
                distance.set(near, distance.get(cell) + 1);
                ring.add(near);
            }
        }
    }
    // @end

    /** Floods the maze unseen for its greatest distance and, unless the array is empty, each cell's least in any layer. */
    private int survey(int[] least) {
        List<DistanceMap> made = new ArrayList<>();
        int farthest = new Program<>("distances", run -> {
                    made.add(new DistanceMap(run, problem));
                    return made.get(0);
                })
                .run(run.sideBudget());
        DistanceMap flooded = made.get(0);
        Arrays.fill(least, Integer.MAX_VALUE);
        for (int state = 0; least.length > 0 && state < flooded.space.size(); state++) {
            if (flooded.distance.get(state) != DRY) {
                int cell = flooded.space.cell(state);
                least[cell] = Math.min(least[cell], flooded.distance.get(state));
            }
        }
        return farthest;
    }

    private static int shade(long moves, long farthest) {
        return 1 + (int) (moves * Look.SHADES / (farthest + 1));
    }

    @Override
    public void describe(View view) {
        Maze maze = problem.maze();
        int[] least = new int[problem.isLayered() ? maze.size() : 0];
        long farthest = survey(least); // the scale must not shift as the flood spreads
        view.maze(maze)
                .space(space)
                .overlayOnStates((cell, look) -> {
                    if (distance.get(cell) != DRY) {
                        look.state(ring.contains(cell) ? CellState.FRONTIER : CellState.VISITED);
                        look.shade(shade(distance.get(cell), farthest));
                    }
                })
                .overlayOnMerged((cell, look) -> look.shade(shade(least[cell], farthest)))
                .label(cell -> distance.get(cell) != DRY, distance::get)
                .variable("start", "Start", () -> starts.length == 1 ? view.name(starts[0]) : "any of " + starts.length)
                .variable("distance", "Distance", radius::get)
                .variable("cells-in-the-ring", "Cells in the ring", ring::size)
                .panel("The ring", ring)
                .keyMoments("done");
        for (int third = 0; third <= 3; third++) {
            long away = farthest * third / 3;
            Look sample = new Look().shade(shade(away, farthest));
            view.legend(sample, away + (away == 1 ? " move" : " moves"));
        }
        if (problem.diagonals()) {
            Views.corners(view, problem.corners());
        }
    }
}
