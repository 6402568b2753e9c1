package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;

/**
 * Dead-end filling: sees the whole maze from above and fills each dead end back to its junction. Of a perfect maze only
 * the route is left. Loops are left too, so a depth-first walk picks a route through what remains. O(cells) time and
 * space.
 */
public final class DeadEndFilling extends Search {
    private final CellSet filled;
    private final CellSet walked; // every cell that the walk has entered
    private final CellStack path; // the walk from the start to the current cell
    private int lastFilled = NONE;

    public DeadEndFilling(Run run, Problem problem) {
        super(run, problem);
        filled = run.set(maze.size());
        walked = run.set(maze.size());
        path = run.stack(maze.size());
    }

    @Override
    protected Solution execute() {
        step("start", start);
        fillDeadEnds();
        return walkWhatRemains();
    }

    // @begin
    void fillDeadEnds() { // @start
        for (int cell = 0; cell < maze.size(); cell++) {
            if (isDeadEnd(cell)) {
                int next = fill(cell);
                expand("dead-end", cell);
                while (isDeadEnd(next)) {
                    next = fill(next); // back to a junction
                    expand("fill", lastFilled);
                }
            }
        }
    }

    Solution walkWhatRemains() {
        enter(start);
        expand("walk", start);
        while (!maze.isGoal(path.peek())) {
            int cell = path.peek();
            int next = wayOn(cell); // unfilled and unwalked
            if (next != NONE) {
                enter(next);
                expand("move", next, cell);
            } else if (cell != start) {
                path.pop();
                step("backtrack", path.peek(), cell);
            } else {
                return noPath(); // @no-path
            }
        }
        step("goal", path.peek());
        return found(path); // @goal @done
    }
    // @end

    /** The ends are never filled. */
    private boolean isDeadEnd(int cell) {
        if (cell == NONE || cell == start || maze.isWall(cell) || maze.isGoal(cell) || filled.contains(cell)) {
            return false;
        }
        int ways = 0;
        for (int i = 0; i < space.degree(cell); i++) {
            ways += filled.contains(space.neighbour(cell, i)) ? 0 : 1;
        }
        return ways <= 1;
    }

    /** Gives the one cell that the dead end opened on to, if any. */
    private int fill(int cell) {
        filled.add(cell);
        lastFilled = cell;
        return wayOn(cell);
    }

    private int wayOn(int cell) {
        for (int near : space.neighbours(cell)) {
            if (!filled.contains(near) && !walked.contains(near)) {
                return near;
            }
        }
        return NONE;
    }

    private void enter(int cell) {
        walked.add(cell);
        path.push(cell);
    }

    @Override
    protected void show(View view) {
        view.overlay((cell, look) -> {
                    if (filled.contains(cell)) {
                        look.state(CellState.VISITED).mark(Mark.CROSSED);
                    }
                })
                .legend(new Look().state(CellState.VISITED).mark(Mark.CROSSED), "Filled")
                .fill(walked::contains, CellState.VISITED, "Walked and abandoned")
                .fill(path::contains, CellState.PATH, "Path being tried")
                .thread(path)
                .frontier(path::size)
                .variable("filled", "Filled", filled::size)
                .variable("path-length", "Path length", path::size)
                .panel("Path stack, top first", path)
                .keyMoments("dead-end", "walk");
        view.table()
                .column("Is", cell -> filled.contains(cell) ? "filled" : "walked")
                .cameFrom()
                .frontier("Path stack, top first", path);
    }
}
