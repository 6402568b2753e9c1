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
import clew.view.Wave;

/** Floods a maze from its starts, one distance at a time. Under rules it floods states. O(states) time and space. */
public final class DistanceMap extends Algorithm<Integer> implements Viewable {
    private static final int DRY = -1;

    private final Problem problem;
    private final StateSpace space;
    private final int[] starts;
    private final Numbers distance; // distance[c]: the fewest moves from the start to c, or DRY
    private final CellQueue queue; // the cells at the present radius
    private final Counter radius;

    private int last; // the cell that left the queue last

    private DistanceMap(Run run, Problem problem) {
        super(run);
        this.problem = problem;
        this.space = run.space(problem);
        this.starts = problem.maze().startCount() == 1 ? new int[] {space.start()} : space.neighbours(space.start());
        distance = run.numbers(space.size(), DRY);
        queue = run.queue(space.size());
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
        // A distance map always marks states, since marking cells would make it show wrong distances.
        Problem exact = problem.with(problem.rules().marking(Marking.STATES));
        return new Program<>("distances", run -> new DistanceMap(run, exact));
    }

    @Override
    protected Integer execute() {
        // @begin
        for (int start : starts) {
            distance.set(start, 0);
            queue.add(start);
            step("start", start);
        }
        while (!queue.isEmpty()) {
            for (int n = queue.size(); n > 0; n--) {
                spreadFrom(takeFromQueue());
            }
            if (!queue.isEmpty()) {
                radius.add(1);
                step("ring", queue.first(1).findFirst().orElse(NONE));
            }
        }
        step("done", last);
        return radius.get(); // @done
        // @end
    }

    private int takeFromQueue() {
        last = queue.remove();
        return last;
    }

    // @begin
    void spreadFrom(int cell) {
        for (int near : space.neighbours(cell)) {
            if (distance.get(near) == DRY) {
                distance.set(near, distance.get(cell) + 1);
                queue.add(near);
            }
        }
    }
    // @end

    @Override
    public void describe(View view) {
        view.maze(problem.maze())
                .space(space)
                .fill(cell -> distance.get(cell) != DRY, CellState.VISITED, "Flooded")
                .wave(new Wave(Views.MOVES, cell -> distance.get(cell) != DRY, distance::get, Long::toString))
                .fill(queue::contains, CellState.FRONTIER, "In the queue")
                .label(cell -> distance.get(cell) != DRY, distance::get)
                .legend(new Look().label("7"), Views.MOVES)
                .variable("start", "Start", () -> starts.length == 1 ? view.name(starts[0]) : "any of " + starts.length)
                .variable("distance", "Distance", radius::get)
                .variable("cells-in-the-queue", "Cells in the queue", queue::size)
                .panel("Queue, front first", queue)
                .keyMoments("done");
        if (problem.diagonals()) {
            Views.corners(view, problem.corners());
        }
    }
}
