package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellQueue;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.View;

/** Breadth-first search: takes cells in order of distance, so its route has the fewest moves. O(cells) time and space. */
public final class BreadthFirst extends Search {
    private final CellQueue queue; // cells reached but not yet looked at, nearest first
    private final Parents parent; // parent[c]: the cell from which c was first reached

    public BreadthFirst(Run run, Problem problem) {
        super(run, problem);
        queue = run.queue(space.size());
        parent = run.parents(space.size());
    }

    @Override
    protected Solution execute() {
        markStart();
        parent.put(start, NONE);
        queue.add(start);
        step("start", start);
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            expand("dequeue", cell);
            if (space.isGoal(cell)) {
                step("goal", cell);
                return traceBack(parent, cell);
            }
            for (int i = 0, degree = space.degree(cell); i < degree; i++) {
                int near = space.neighbour(cell, i);
                if (!parent.contains(near) && admits(near, cell, 0)) {
                    parent.put(near, cell);
                    queue.add(near);
                    step("enqueue", near, cell);
                }
            }
        }
        return noPath();
    }

    private int distance(int cell) {
        return space.moves(parent.depth(cell));
    }

    @Override
    Loss loss() {
        return Loss.of(problem, BreadthFirst::new, Loss.Aim.FEWEST_MOVES, run.sideBudget());
    }

    @Override
    protected void show(View view) {
        Views.tree(view, parent, queue, "In the queue");
        Views.depthWave(view, space, parent, queue, Views.MOVES);
        Views.labels(view, parent::contains, cell -> Labels.count(distance(cell)), Views.MOVES);
        view.variable("distance", "Distance", Views.ofCurrent(view, this::distance))
                .variable("visited", "Visited", () -> visited(parent.size() - queue.size()))
                .panel("Queue, front first", queue);
        view.table()
                .column("Moves", this::distance)
                .parent(parent::get)
                .frontier("Queue, front first", queue)
                .filledBy("enqueue");
    }
}
