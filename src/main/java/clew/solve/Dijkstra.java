package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.space.Problem;
import clew.trace.CellHeap;
import clew.trace.CostTree;
import clew.trace.Run;
import clew.view.TraceTable;
import clew.view.View;
import java.util.function.IntToLongFunction;

/**
 * Dijkstra's algorithm: takes cells in order of cost, so its route costs the least. O(cells log cells) time and O(cells)
 * space. A cell that has left the heap is closed, and is never reopened.
 */
public class Dijkstra extends Search {
    final CostTree parent; // parent[c]: the cell before c on the cheapest route to it so far
    final CellHeap heap; // cells reached but not yet closed
    private final boolean marksCells = problem.rules().marksCells();

    public Dijkstra(Run run, Problem problem) {
        this(run, problem, cell -> 0);
    }

    /** The heap's order adds h to each cell's cost. */
    Dijkstra(Run run, Problem problem, IntToLongFunction h) {
        super(run, problem);
        parent = run.costTree(space.size(), space::cost);
        heap = run.heap(space.size(), parent::cost, h);
    }

    @Override
    protected final Solution execute() {
        markStart();
        parent.put(start, NONE);
        heap.push(start);
        step("start", start);
        while (!heap.isEmpty()) {
            int cell = heap.pop();
            expand("pop", cell);
            if (space.isGoal(cell)) {
                step("goal", cell);
                return traceBack(parent, cell);
            }
            for (int i = 0, degree = space.degree(cell); i < degree; i++) {
                relax(cell, space.neighbour(cell, i));
            }
        }
        return noPath();
    }

    private void relax(int cell, int near) {
        if (marksCells && !admitsAtCost(cell, near)) {
            return;
        }
        if (!parent.contains(near)) {
            parent.put(near, cell);
            heap.push(near);
            step("push", near, cell);
        } else if (heap.contains(near) && parent.costVia(near, cell) < parent.cost(near)) {
            parent.put(near, cell);
            heap.decrease(near);
            step("cheaper", near, cell);
        }
    }

    private boolean admitsAtCost(int cell, int near) {
        long g = parent.costVia(near, cell);
        return (!parent.contains(near) || g < parent.cost(near)) && admits(near, cell, g);
    }

    @Override
    protected final boolean respectsTerrain() {
        return true;
    }

    @Override
    Loss loss() {
        return Loss.of(problem, Dijkstra::new, Loss.Aim.LEAST_COST, run.sideBudget());
    }

    @Override
    protected void show(View view) {
        Views.tree(view, parent, heap, "In the heap");
        Views.costWave(view, parent, heap);
        Views.labels(view, parent::contains, cell -> Labels.cost(parent.cost(cell)), Views.COST);
        view.variable("g", "Cost g", Views.ofCurrent(view, cell -> Cost.text(parent.cost(cell))))
                .variable("visited", "Visited", () -> visited(parent.size() - heap.size()))
                .panel("Heap, least g first", heap, cell -> view.name(cell) + " g " + Cost.text(parent.cost(cell)))
                .keyMoments("cheaper");
        view.tree().valued("g", parent::cost);
        view.table()
                .column("g", cell -> Cost.text(parent.cost(cell)))
                .parent(parent::get)
                .frontier("Heap, least g first", heap, new TraceTable.Key("g", parent::cost))
                .filledBy("push", "cheaper");
    }
}
