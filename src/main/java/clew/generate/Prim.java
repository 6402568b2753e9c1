package clew.generate;

import clew.maze.Maze;
import clew.trace.CellPool;
import clew.trace.Run;
import clew.view.CellState;

/** Grows the maze by a random cell of its frontier at a time. O(cells) time and space. */
public final class Prim extends Carver {
    private final CellPool frontier; // the cells outside the maze that touch it

    public Prim(Run run, Settings settings) {
        super(run, settings);
        frontier = new CellPool(run, shape.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        int cell = randomCell();
        inMaze.add(cell);
        step("start", cell);
        while (inMaze.size() < shape.count()) {
            for (int near : neighbours(cell)) {
                if (isUntouched(near)) {
                    frontier.add(near);
                    step("frontier", near, cell);
                }
            }
            cell = frontier.get(dice.below(frontier.size()));
            int inside = randomNeighbourInMaze(cell);
            maze.carve(inside, cell); // @carve
            frontier.remove(cell);
            inMaze.add(cell);
            step("carve", cell, inside);
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    private boolean isUntouched(int cell) {
        return !inMaze.contains(cell) && !frontier.contains(cell);
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .fill(frontier::contains, CellState.FRONTIER, "On the frontier")
                .variable("frontier", "Frontier", frontier::size)
                .panel("Frontier, newest first", frontier)
                .keyMoments("carve");
    }
}
