package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.shape.CostSum;
import clew.space.Estimate;
import clew.space.Problem;
import clew.trace.Run;
import clew.view.View;

/**
 * IDA*: iterative deepening with a bound on g + h in place of a limit on moves. Each round's bound is the least f that the
 * last one refused. The route costs the least unless the estimate can be too high. O(route) space, and exponential time.
 */
public final class IdaStar extends PathSearch {
    private static final long NOTHING_REFUSED = Long.MAX_VALUE;

    private final Estimate h;
    private final CostCounter bound;
    private final CostCounter g; // the cost of the path

    public IdaStar(Run run, Problem problem) {
        super(run, problem);
        h = space.estimate();
        bound = new CostCounter(run);
        g = new CostCounter(run);
    }

    @Override
    protected Solution execute() {
        bound.set(h.from(start));
        while (mayEnter()) {
            long leastRefused = NOTHING_REFUSED;
            markAndPush(start);
            expand("start", start);
            while (!path.isEmpty()) {
                int cell = path.peek();
                if (space.isGoal(cell)) {
                    step("goal", cell);
                    return found(path);
                }
                int near = nextUnmarked();
                if (near == NONE) {
                    g.add(path.size() == 1 ? 0 : -space.cost(path.get(path.size() - 2), cell));
                    unmarkAndBacktrack();
                    continue;
                }
                long move = space.cost(cell, near);
                long f = g.get() + move + h.from(near);
                if (f > bound.get()) {
                    leastRefused = Math.min(leastRefused, f);
                    step("cut-off", near, cell);
                } else if (mayEnter()) {
                    g.add(move);
                    markAndPush(near);
                    expand("move", near, cell);
                } else {
                    return giveUp();
                }
            }
            if (leastRefused == NOTHING_REFUSED) {
                return noPath();
            }
            bound.set(leastRefused);
            step("deepen", NONE);
        }
        return giveUp();
    }

    @Override
    protected boolean respectsTerrain() {
        return true;
    }

    @Override
    boolean isHandedEstimate() {
        return true;
    }

    @Override
    protected void show(View view) {
        String proof = problem.overestimate()
                .map(flaw -> "But " + flaw + ", so a cheaper route may exist.")
                .orElse("A cheaper route would have fitted within an earlier bound.");
        Views.faults(view, problem);
        view.variable("bound", "Bound", () -> Cost.text(bound.get()))
                .fact("sum", () -> sum(view).text())
                .fact("exceeded", () -> looksAlike(view) ? Cost.text(bound.get(), 6) : Cost.text(bound.get()))
                .fact("g", () -> Cost.text(g(view)))
                .fact("proof", () -> proof)
                .keyMoments("deepen");
        view.table()
                .column("Bound", cell -> Cost.text(bound.get()))
                .column("g", cell -> sum(view).g())
                .column(problem.estimateName(), cell -> sum(view).h())
                .column("f", cell -> sum(view).f());
        showPath(view);
        view.tree()
                .rejecting("cut-off")
                .valued("f", cell -> g(view) + h.from(cell))
                .rootsValued("bound", cell -> bound.get());
    }

    /** The cost to the step's cell. That is the last cell of the path or, at a cut-off, one move past it. */
    private long g(View view) {
        return g.get()
                + (view.at("cut-off") ? space.cost(path.peek(), view.step().cell()) : 0);
    }

    private CostSum sum(View view) {
        long rest = h.from(view.step().cell());
        return looksAlike(view) ? CostSum.of(g(view), rest, 6) : CostSum.of(g(view), rest);
    }

    /** Whether an f that is cut off is so close to the bound that the two would be shown as equal. */
    private boolean looksAlike(View view) {
        return view.at("cut-off") && Cost.value(g(view) + h.from(view.step().cell()) - bound.get()) < 0.01;
    }
}
