package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellStack;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.View;

/**
 * Breadth-first search with a stack for its queue. A cell is marked as it is pushed, so the order is not that of {@link
 * DepthFirst}. O(cells) time and space.
 */
public final class StackSearch extends Search {
    private final CellStack stack; // cells reached but not yet looked at, newest on top
    private final Parents parent; // parent[c]: the cell from which c was first reached

    public StackSearch(Run run, Problem problem) {
        super(run, problem);
        stack = run.stack(space.size());
        parent = run.parents(space.size());
    }

    @Override
    protected Solution execute() {
        parent.put(start, NONE);
        stack.push(start);
        step("start", start);
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            expand("pop", cell);
            if (space.isGoal(cell)) {
                step("goal", cell);
                return traceBack(parent, cell);
            }
            for (int i = 0, degree = space.degree(cell); i < degree; i++) {
                int near = space.neighbour(cell, i);
                if (!parent.contains(near)) {
                    parent.put(near, cell);
                    stack.push(near);
                    step("push", near, cell);
                }
            }
        }
        return noPath();
    }

    @Override
    protected void show(View view) {
        Views.tree(view, parent, stack, "On the stack");
        Views.depthWave(view, space, parent, stack, "Depth in the search tree");
        view.variable("visited", "Visited", () -> visited(parent.size() - stack.size()))
                .panel("Stack, top first", stack);
        view.table()
                .column("Depth", cell -> space.moves(parent.depth(cell)))
                .parent(parent::get)
                .frontier("Stack, top first", stack)
                .filledBy("push");
    }
}
