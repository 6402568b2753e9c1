package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;
import java.util.TreeSet;

/**
 * Walks at random until it is boxed in, then hunts for the first cell outside the maze that touches it. Nearly O(cells)
 * time, since each hunt goes on from where the last one stopped.
 */
public final class HuntAndKill extends Carver {
    private final Counter scanned; // the hunts have looked at every cell before this one
    private final Counter hunts;

    // The cells that a hunt has passed and that have since come to touch the maze. A hunt can pass a cell too early on
    // a mask or on triangles.
    private final TreeSet<Integer> waiting = new TreeSet<>();
    private boolean passedAny;

    public HuntAndKill(Run run, Settings settings) {
        super(run, settings);
        scanned = run.counter(0);
        hunts = run.counter(0);
    }

    @Override
    protected Maze execute() {
        // @begin
        int cell = lattice.first();
        addToMaze(cell);
        step("start", cell);
        while (inMaze.size() < shape.count()) {
            int next = randomNewNeighbour(cell);
            if (next != NONE) {
                maze.carve(cell, next); // @carve
                addToMaze(next);
                step("carve", next, cell);
                cell = next;
            } else { // boxed in @dead-end
                step("dead-end", cell);
                // Hunt, in the order of the cells.
                cell = firstNewCellBesideMaze();
                step("hunt", cell);
                int inside = randomNeighbourInMaze(cell);
                maze.carve(inside, cell); // @join
                addToMaze(cell);
                step("join", cell, inside);
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    private void addToMaze(int cell) {
        inMaze.add(cell);
        if (passedAny) {
            waiting.remove(cell);
            for (int near : neighbours(cell)) {
                if (near < scanned.get() && !inMaze.contains(near)) {
                    waiting.add(near);
                }
            }
        }
    }

    private int firstNewCellBesideMaze() {
        hunts.add(1);
        if (!waiting.isEmpty()) {
            return waiting.first();
        }
        for (int cell = scanned.get(); ; cell++) {
            if (!inMaze.contains(cell) && shape.has(cell)) {
                if (lattice.countNeighbours(cell, inMaze::contains) > 0) {
                    scanned.set(cell);
                    return cell;
                }
                passedAny = true;
            }
        }
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .fill(cell -> cell < scanned.get() && inMaze.contains(cell), CellState.VISITED, "Passed by the hunt")
                .variable("hunts", "Hunts", hunts::get)
                .keyMoments("hunt");
    }
}
