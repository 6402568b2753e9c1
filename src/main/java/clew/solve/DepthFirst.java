package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.View;

/**
 * Depth-first search: goes as deep as it can along one route, and backs out of dead ends. O(cells) time and space.
 *
 * <p>The stack is explicit because a large maze's path is deeper than the call stack. Each cell remembers which
 * neighbour is next, so the order is the recursive one and the stack is always the current path.
 */
public class DepthFirst extends Search {
    final CellStack path; // the route from the start to the current cell
    final CellSet visited; // every cell ever entered
    private final byte[] tried; // tried[c]: how many of c's neighbours have been looked at, unsigned

    public DepthFirst(Run run, Problem problem) {
        super(run, problem);
        path = run.stack(space.size());
        visited = run.set(space.size());
        tried = new byte[space.size()];
    }

    @Override
    protected Solution execute() {
        markStart();
        visited.add(start);
        path.push(start);
        expand("start", start);
        while (!path.isEmpty()) {
            int cell = path.peek();
            if (space.isGoal(cell)) {
                step("goal", cell);
                return arrive();
            }
            boolean justEntered = tried[cell] == 0;
            int near = nextUnvisited(cell);
            if (near != NONE) {
                visited.add(near);
                path.push(near);
                expand("move", near, cell);
                continue;
            }
            if (justEntered) {
                step("dead-end", cell);
            }
            path.pop();
            if (!path.isEmpty()) {
                step("backtrack", path.peek(), cell);
            }
        }
        return noPath();
    }

    private int nextUnvisited(int cell) {
        while (Byte.toUnsignedInt(tried[cell]) < space.degree(cell)) {
            int near = space.neighbour(cell, Byte.toUnsignedInt(tried[cell]++));
            if (!visited.contains(near) && admits(near, cell, 0)) {
                return near;
            }
        }
        return NONE;
    }

    /** Ends the run once the path has reached a goal. */
    Solution arrive() {
        return found(path);
    }

    @Override
    Loss loss() {
        return Loss.of(problem, DepthFirst::new, Loss.Aim.ANY_ROUTE, run.sideBudget());
    }

    @Override
    protected final void show(View view) {
        view.walker(View.Walker.MOUSE)
                .fill(visited::contains, CellState.VISITED, "Tried and abandoned")
                .fill(path::contains, CellState.PATH, "Path being tried")
                .thread(path)
                .frontier(path::size)
                .variable("path-length", "Path length", () -> visited(pathLength(view)))
                .variable("visited", "Visited", () -> visited(visited.size()))
                .keyMoments("dead-end");
        view.tree().by("start", "move");
        showStack(view);
        Views.depthColumn(view, space, path);
        Views.pathTable(view, path);
    }

    int pathLength(View view) {
        return path.size();
    }

    void showStack(View view) {
        view.panel("Path stack, top first", path);
    }
}
