package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.space.Goals;
import clew.space.Problem;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.View;
import java.util.stream.IntStream;

/**
 * Backtracking: depth-first search that unmarks a cell as it leaves it, and so finds every route that repeats no cell.
 * Exponential time, and O(longest route) space besides the routes. Its own path is the first of the cheapest.
 */
public final class AllRoutes extends PathSearch {
    public static final int MAX_ROUTES = 10_000;
    public static final String ROUTE_LIMIT = "10,000 routes";

    /**
     * The most cells in all the routes that are kept. Long routes reach this before they reach the limit on their
     * number.
     */
    private static final int MAX_KEPT = 250_000;

    private static final int PANEL_ROOM = 40;

    private final CellStack kept; // the cells of all the routes so far, one route after another
    private final Numbers ends; // ends[i]: where the ith route stops in kept
    private final Counter routes;
    private int[] cheapest = new int[0];
    private long leastCost = Long.MAX_VALUE;

    public AllRoutes(Run run, Problem problem) {
        super(run, problem);
        kept = run.stack(maze.size());
        ends = run.numbers(MAX_ROUTES, 0);
        routes = run.counter(0);
    }

    @Override
    protected Solution execute() {
        // @begin
        if (lacksAnEnd()) {
            return noRoutes(); // @no-end
        }
        markAndPush(start);
        expand("start", start);
        while (!path.isEmpty()) {
            int cell = path.peek();
            int near = NONE;
            if (!space.isGoal(cell)) {
                near = nextUnmarked();
            } else if (hasRoom()) {
                keepCopyOfPath();
                step("goal", cell);
            } else {
                return outOfRoom(); // @out-of-room
            }
            if (near == NONE) {
                // Another route may need this cell.
                unmarkAndBacktrack(); // @backtrack
            } else if (mayEnter()) {
                markAndPush(near);
                expand("move", near, cell);
            } else {
                return giveUp(); // @gave-up
            }
        }
        return cheapestRoute(); // @route @done @no-path
        // @end
    }

    private boolean lacksAnEnd() {
        return maze.startCount() == 0
                || (maze.goals().isEmpty() && problem.rules().goals() == Goals.ANY);
    }

    private Solution noRoutes() {
        return fail(Outcome.NO_PATH, "no-end", NONE);
    }

    private boolean hasRoom() {
        return routes.get() < MAX_ROUTES && kept.size() + path.size() <= MAX_KEPT;
    }

    private Solution outOfRoom() {
        return fail(Outcome.GAVE_UP, "out-of-room", NONE);
    }

    private void keepCopyOfPath() {
        int[] states = path.toArray();
        IntStream.of(states).map(space::cell).filter(cell -> cell != NONE).forEach(kept::push);
        ends.set(routes.get(), kept.size());
        routes.add(1);
        run.touch(states.length * WORK_OF_A_KEPT_CELL);
        if (cost(states) < leastCost) {
            leastCost = cost(states);
            cheapest = states;
        }
    }

    private Solution cheapestRoute() {
        return routes.get() == 0
                ? noPath()
                : traceBack(IntStream.range(0, cheapest.length)
                        .mapToObj(i -> cheapest[cheapest.length - 1 - i])
                        .toList());
    }

    @Override
    Finding finding() {
        int[] stops = IntStream.range(0, routes.get()).map(ends::get).toArray();
        return new Finding.Routes(new RouteList(problem, kept.toArray(), stops));
    }

    @Override
    protected void show(View view) {
        view.variable("routes", "Routes", routes::get).fact("cost", () -> Cost.text(cost(path())));
        Views.depthColumn(view, space, path);
        showPath(view);
        view.tree().finding("goal");
        view.panel(
                "Routes so far, newest first",
                routes::get,
                () -> IntStream.range(0, routes.get()).mapToObj(back -> words(routes.get() - 1 - back)));
    }

    private String words(int route) {
        String words =
                RouteList.words(problem, kept::get, route == 0 ? 0 : ends.get(route - 1), ends.get(route), PANEL_ROOM);
        return words.isEmpty() ? "no move" : words;
    }
}
