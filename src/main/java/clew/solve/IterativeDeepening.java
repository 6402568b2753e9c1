package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.space.Problem;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.View;

/**
 * Depth-first search to a limit, again and again with the limit one higher, so its route has the fewest moves. O(route)
 * space, and exponential time.
 */
public final class IterativeDeepening extends PathSearch {
    private final Counter limit; // the most moves that a path may have in this round

    public IterativeDeepening(Run run, Problem problem) {
        super(run, problem);
        limit = run.counter(0);
    }

    @Override
    protected Solution execute() {
        while (mayEnter()) {
            boolean cutOff = false;
            markAndPush(start);
            expand("start", start);
            while (!path.isEmpty()) {
                int cell = path.peek();
                if (space.isGoal(cell)) {
                    step("goal", cell);
                    return found(path);
                }
                int near = NONE;
                if (space.moves(path.size()) > limit.get()) {
                    cutOff = true;
                    step("cut-off", cell);
                } else {
                    near = nextUnmarked();
                }
                if (near == NONE) {
                    unmarkAndBacktrack();
                } else if (mayEnter()) {
                    markAndPush(near);
                    expand("move", near, cell);
                } else {
                    return giveUp();
                }
            }
            if (!cutOff) {
                return noPath();
            }
            limit.add(1);
            step("deepen", NONE);
        }
        return giveUp();
    }

    @Override
    protected void show(View view) {
        view.variable("limit", "Limit", limit::get).keyMoments("deepen");
        view.table().column("Limit", cell -> limit.get());
        Views.depthColumn(view, space, path);
        showPath(view);
        view.tree().rootsValued("limit", cell -> Cost.of(limit.get()));
    }
}
