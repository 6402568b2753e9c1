package clew.solve;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.shape.Shape;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Algorithm;
import clew.trace.CellStack;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import clew.view.Viewable;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What every solver has in common: its problem, its ways of ending, and the parts of its view. */
public abstract class Search extends Algorithm<Solution> implements Viewable {
    protected final Problem problem;
    protected final Maze maze;
    protected final Shape shape;
    protected final StateSpace space;
    protected final int start;

    /** The route once it is known, goal first. */
    protected final CellStack route;

    private final @Nullable CellMarks marks; // null unless it marks cells, not states
    private boolean walksBack = true;
    private BiConsumer<Integer, Integer> discarded = (from, near) -> {};

    protected Search(Run run, Problem problem) {
        this(run, problem, run.space(problem));
    }

    /** For a solver that makes only some of the moves that the problem allows. */
    Search(Run run, Problem problem, StateSpace space) {
        super(run);
        this.problem = problem;
        this.maze = problem.maze();
        this.shape = maze.shape();
        this.space = space;
        this.start = space.start();
        this.route = run.stack(space.size());
        this.marks = problem.rules().marksCells() ? new CellMarks(run, space) : null;
    }

    /** Adds the solver's own overlays, variables and panels. The route is drawn over them. */
    protected abstract void show(View view);

    @Override
    public final void describe(View view) {
        view.maze(maze).space(space);
        showEnds(view);
        view.variable("current", "Current cell", () -> view.name(view.step().cell()))
                .keyMoments("goal", "done", "no-path", "gave-up", "out-of-states");
        if (marks == null) {
            RouteRating rating = new RouteRating(problem, respectsTerrain(), run.sideBudget());
            view.fact("verdict", () -> rating.on(space.moves(route.size() - 1), cost(path())));
            view.fact("least-cost", rating::leastCost);
        } else {
            view.fact("least-cost", () -> -1); // the last caption has its own comparison
            new LossView(this::loss).show(view, marks);
        }
        view.fact("order", problem::orderWords);
        view.fact("rules", () -> (Views.rules(space) + weightRemark()).strip());
        view.fact("h-name", problem::estimateName);
        view.table()
                .filledBy("discard"); // a solver that adds nothing to it still lists what it expands, and from where
        show(view);
        view.legend(
                new Look().mark(Mark.CURRENT),
                view.walker() == View.Walker.MOUSE ? "Where the search is" : "Current cell");
        if (view.has("done") || view.has("route") || view.has("unwind")) {
            view.fill(route::contains, CellState.ROUTE, "Route found").thread(route);
        }
        if (space.diagonals()) {
            Views.corners(view, problem.corners());
        }
    }

    private String weightRemark() {
        return isHandedEstimate() && problem.weight() != 1
                ? "\nh(cell) returns " + problem.estimateName() + ": the estimate times " + problem.weightWords() + "."
                : "";
    }

    /** Whether its listing takes a function h, which then has the weight in it. */
    boolean isHandedEstimate() {
        return false;
    }

    private void showEnds(View view) {
        if (seeksRoute()) {
            view.variable("start", "Start", () -> ends(maze.starts())).variable("goal", "Goal", this::goal);
        }
    }

    /** False for a solver that ends on {@link #complete}. */
    boolean seeksRoute() {
        return true;
    }

    /** What it has found besides a route, however it ends. */
    @Nullable
    Finding finding() {
        return null;
    }

    private String goal() {
        return switch (problem.rules().goals()) {
            case ANY -> ends(maze.goals());
            case ALL -> "all " + maze.goals().size();
            case KEYS -> "every key";
        };
    }

    private String ends(List<Integer> cells) {
        return cells.isEmpty() ? "none" : cells.size() == 1 ? shape.name(cells.get(0)) : "any of " + cells.size();
    }

    /** How many states count as visited. The made-up state that stands for several starts is left out. */
    protected final int visited(int states) {
        return space.moves(states);
    }

    /** Whether the solver takes the cost of terrain into account. */
    protected boolean respectsTerrain() {
        return false;
    }

    /**
     * Whether a state that is new, or cheaper than before, may be taken on. It always may, unless the search marks cells.
     *
     * @param from the state that leads to it, or {@code Shape.NONE} for the start
     * @param g its cost, or 0 for a solver that keeps none
     */
    final boolean admits(int near, int from, long g) {
        if (marks == null || marks.mark(near, g)) {
            return true;
        }
        if (marks.markerOf(near) != near) {
            step("discard", from, near);
            discarded.accept(from, near);
        }
        return false;
    }

    final void markStart() {
        admits(start, NONE, 0);
    }

    final void onDiscard(BiConsumer<Integer, Integer> listener) {
        discarded = listener;
    }

    /** Only the solvers that ask {@link #admits} can mark cells. */
    Loss loss() {
        throw new IllegalStateException("This solver cannot mark cells");
    }

    /** Follows a search tree from the goal back to the start, a step for each cell, and ends the run. */
    protected final Solution traceBack(Parents parent, int goal) {
        for (int cell = goal; cell != NONE; cell = parent.get(cell)) {
            addToRoute(cell);
        }
        return done(goal);
    }

    /** The same, for a route that is already known. */
    protected final Solution traceBack(Iterable<Integer> goalFirst) {
        for (int cell : goalFirst) {
            addToRoute(cell);
        }
        return done(route.get(0));
    }

    private void addToRoute(int cell) {
        route.push(cell);
        if (walksBack) {
            step("route", cell);
        }
    }

    /** A search for a listing that keeps no route, and so has no line for walking back: its last step draws it all. */
    public static Function<Run, Algorithm<Solution>> withoutWalkingBack(Function<Run, Algorithm<Solution>> instance) {
        return run -> {
            Search search = (Search) instance.apply(run);
            search.walksBack = false;
            return search;
        };
    }

    /** Ends the run on a path that is complete, start first. */
    protected final Solution found(CellStack path) {
        path.first(path.size()).forEach(route::push);
        return done(path.peek());
    }

    /** Ends the run at this cell, with {@link #route} filled. */
    protected final Solution done(int cell) {
        step("done", cell);
        int[] path = path();
        return new Solution(space, Outcome.FOUND, path, cost(path), run.expanded(), finding());
    }

    /** Ends a run that seeks no route. */
    final Solution complete() {
        step("complete", NONE);
        return new Solution(space, Outcome.COMPLETE, new int[0], 0, run.expanded(), finding());
    }

    protected final Solution noPath() {
        return marks == null
                ? fail(Outcome.NO_PATH, "no-path", NONE)
                : fail(Outcome.GAVE_UP, "exhausted", NONE).asExhausted();
    }

    protected final Solution fail(Outcome outcome, String kind, int cell) {
        step(kind, cell);
        return new Solution(space, outcome, new int[0], 0, run.expanded(), finding());
    }

    @Override
    protected final Solution outOfSteps() {
        return fail(Outcome.GAVE_UP, "out-of-steps", NONE);
    }

    @Override
    protected final Solution outOfStates() {
        return fail(Outcome.GAVE_UP, "out-of-states", NONE);
    }

    final int[] path() {
        int[] path = new int[route.size()];
        for (int i = 0; i < path.length; i++) {
            path[i] = route.get(path.length - 1 - i);
        }
        return path;
    }

    final long cost(int[] path) {
        long cost = 0;
        for (int i = 1; i < path.length; i++) {
            cost += space.cost(path[i - 1], path[i]);
        }
        return cost;
    }
}
