package clew.solve;

import clew.space.Estimate;
import clew.space.Problem;
import clew.trace.Run;
import clew.view.View;

/**
 * A*: Dijkstra's loop, with the heap ordered by cost so far plus an estimate of the cost to come. The route costs the
 * least unless the estimate can be too high. O(cells log cells) time and O(cells) space.
 */
public final class AStar extends Dijkstra {
    private final Estimate h;

    public AStar(Run run, Problem problem) {
        this(run, problem, run.space(problem).estimate());
    }

    private AStar(Run run, Problem problem, Estimate h) {
        super(run, problem, h::from);
        this.h = h;
    }

    @Override
    Loss loss() {
        return Loss.of(problem, AStar::new, Loss.Aim.LEAST_COST, run.sideBudget());
    }

    @Override
    boolean isHandedEstimate() {
        return true;
    }

    @Override
    protected void show(View view) {
        Views.tree(view, parent, heap, "In the heap");
        Views.estimates(view, space, h, parent, heap);
    }
}
