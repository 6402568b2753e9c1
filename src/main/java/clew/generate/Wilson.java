package clew.generate;

import clew.maze.Maze;
import clew.shape.Point;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Run;

/** Adds loop-erased random walks, which makes every perfect maze equally likely. O(cells log cells) expected time on a square. */
public final class Wilson extends Carver {
    private final CellStack walk; // the present walk, without its loops
    private final CellSet onWalk;

    public Wilson(Run run, Settings settings) {
        super(run, settings);
        walk = run.stack(shape.size());
        onWalk = run.set(shape.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        int root = centralCell();
        inMaze.add(root);
        step("start", root);
        for (int cell : cells()) {
            if (inMaze.contains(cell)) continue;
            extendWalk(cell);
            step("new-walk", cell);
            while (!inMaze.contains(walk.peek())) { // @arrive
                int from = walk.peek();
                int next = randomNeighbour(from);
                if (onWalk.contains(next)) {
                    while (walk.peek() != next) shortenWalk();
                    step("erase", next, from);
                } else {
                    extendWalk(next);
                    step("walk", next, from);
                }
            }
            step("arrive", walk.peek());
            int to = shortenWalk();
            while (!walk.isEmpty()) {
                int from = shortenWalk();
                maze.carve(from, to); // @carve
                inMaze.add(from);
                step("carve", from, to);
                to = from;
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    /** Any first cell gives the same odds; the centre is the one that the first walk finds soonest. */
    private int centralCell() {
        Point middle = new Point(shape.width() / 2, shape.height() / 2);
        int central = 0;
        long least = Long.MAX_VALUE;
        for (int cell : cells()) {
            // Rounded, so that a tie goes to the later cell on every machine.
            long distance = Math.round(1000 * shape.centre(cell).distance(middle));
            if (distance <= least) {
                least = distance;
                central = cell;
            }
        }
        return central;
    }

    private int[] cells() {
        return shape.cells().toArray();
    }

    private void extendWalk(int cell) {
        walk.push(cell);
        onWalk.add(cell);
    }

    private int shortenWalk() {
        onWalk.remove(walk.peek());
        return walk.pop();
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .path(walk, "The walk, with its loops erased")
                .variable("walk-length", "Walk length", walk::size)
                .panel("Walk, newest first", walk)
                .keyMoments("arrive");
    }
}
