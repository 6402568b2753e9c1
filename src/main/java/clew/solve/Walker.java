package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.View;

/** A solver that works from inside the maze: it is in one cell at a time, and leaves it by one of its sides. */
abstract class Walker extends Search {
    /** Where each cell was first entered from. Followed back, it gives the walk without its detours. */
    final Parents footprints;

    int here;
    int previous = NONE;

    Walker(Run run, Problem problem) {
        super(run, problem, problem.straight().space());
        footprints = run.parents(maze.size());
        here = start;
    }

    final void enterMaze() {
        footprints.put(start, NONE);
    }

    final void go(int port) {
        previous = here;
        here = shape.across(here, port);
        if (!footprints.contains(here)) {
            footprints.put(here, previous);
        }
    }

    /** Ends the run at a goal. */
    final Solution arrive() {
        step("goal", here);
        return traceBack(footprints, here);
    }

    /** Ends the run once straight moves are known to reach no goal. That says nothing of a diagonal between blocks. */
    final Solution noWay() {
        return problem.diagonalsMayReachMore() ? fail(Outcome.GAVE_UP, "gave-up", NONE) : noPath();
    }

    /** Adds the solver's own layers, variables and panels, over the footprints. */
    abstract void showWalker(View view);

    @Override
    protected final void show(View view) {
        view.walker(View.Walker.MOUSE).fill(footprints::contains, CellState.VISITED, "Visited");
        showWalker(view);
        view.variable("visited", "Visited", footprints::size);
        view.table().cameFrom();
    }
}
