package clew.run.replay;

import clew.Refusal;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Shape;
import clew.solve.Finding;
import clew.solve.Solution;
import clew.trace.Algorithm;
import clew.trace.CellStack;
import clew.trace.Program;
import clew.trace.Run;
import clew.trace.Trace;
import clew.view.CellState;
import clew.view.View;
import clew.view.Viewable;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Shows, as a single step, the result of a run whose steps were too many to record. */
public final class Unstepped<R> extends Algorithm<R> implements Viewable {
    private final R result;
    private final Maze maze;
    private final @Nullable Solution solution;
    private final int steps;
    private final CellStack route;

    private Unstepped(Run run, R result, int steps) {
        super(run);
        this.result = result;
        this.steps = steps;
        if (result instanceof Solution solved) {
            solution = solved;
            maze = solved.maze();
        } else if (result instanceof Maze made) {
            solution = null;
            maze = made;
        } else {
            throw new Refusal("This run has " + steps + " steps, too many to record. Try a smaller maze.");
        }
        route = run.stack(maze.size());
    }

    public static <R> Trace<R> of(Trace<R> overgrown) {
        R result = overgrown.result();
        int steps = overgrown.total();
        Program.Wording<R> wording = overgrown.program().wording();
        return new Program<>(
                        "unstepped",
                        run -> new Unstepped<>(run, result, steps),
                        null,
                        wording == null ? null : wording.withoutCaptions())
                .trace();
    }

    @Override
    protected R execute() {
        if (solution == null) {
            step("made", Shape.NONE);
        } else {
            solution.route().forEach(route::push);
            step(solution.outcome().id(), route.isEmpty() ? Shape.NONE : route.peek());
        }
        return result;
    }

    @Override
    public void describe(View view) {
        view.maze(maze).variable("steps", "Steps", () -> steps);
        view.fact("order", () -> "the chosen order").fact("rules", () -> ""); // the search's listing names these
        Solution solved = solution;
        if (solved != null) {
            view.fact("finding", () -> solved.finding().map(Finding::words).orElse(""));
            BitSet visited = new BitSet();
            solved.visits().forEach(visited::set);
            view.fill(visited::get, CellState.VISITED, "Visited")
                    .fill(route::contains, CellState.ROUTE, "Route found")
                    .thread(route)
                    .variable("visited", "Visited", visited::cardinality)
                    .variable("moves", "Moves", () -> solved.found() ? solved.moves() : "–")
                    .variable("cost", "Cost", () -> solved.found() ? Cost.text(solved.cost()) : "–");
        }
    }
}
