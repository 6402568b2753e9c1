package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.space.Estimate;
import clew.space.Problem;
import clew.trace.CellHeap;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.TraceTable;
import clew.view.View;
import java.util.function.IntFunction;

/**
 * Greedy best-first search: always takes the cell that looks nearest to a goal, whatever it cost to get there. O(cells
 * log cells) time and O(cells) space.
 */
public final class Greedy extends Search {
    private final Estimate h;
    private final Parents parent; // parent[c]: the cell from which c was first reached
    private final CellHeap heap; // cells reached but not yet looked at

    public Greedy(Run run, Problem problem) {
        super(run, problem);
        h = space.estimate();
        parent = run.parents(space.size());
        heap = run.heap(space.size(), cell -> 0, h::from);
    }

    @Override
    protected Solution execute() {
        // @begin
        parent.put(start, NONE);
        heap.push(start);
        step("start", start);
        while (!heap.isEmpty()) {
            // The least h: it looks nearest to the goal.
            int cell = heap.pop();
            expand("pop", cell);
            if (space.isGoal(cell)) {
                step("goal", cell);
                return traceBack(parent, cell); // @route @done
            }
            for (int near : space.neighbours(cell)) {
                if (!parent.contains(near)) {
                    parent.put(near, cell);
                    heap.push(near);
                    step("push", near, cell);
                }
            }
        }
        return noPath(); // @no-path
        // @end
    }

    @Override
    protected void show(View view) {
        IntFunction<String> estimate = cell -> Cost.text(h.from(cell));
        String called = problem.estimateName();
        String title = "Heap, least " + called + " first";
        Views.tree(view, parent, heap, "In the heap");
        Views.depthWave(view, space, parent, heap, "Depth in the search tree");
        Views.faults(view, problem);
        Views.labels(view, parent::contains, cell -> Labels.cost(h.from(cell)), "Estimate to the goal, " + called);
        view.variable("h", "Estimate " + called, Views.ofCurrent(view, estimate))
                .variable("visited", "Visited", () -> visited(parent.size() - heap.size()))
                .panel(title, heap, cell -> view.name(cell) + " " + called + " " + estimate.apply(cell));
        view.tree().valued(called, h::from);
        view.table()
                .column(called, estimate)
                .parent(parent::get)
                .frontier(title, heap, new TraceTable.Key(called, h::from))
                .filledBy("push");
    }
}
