package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.CellHeap;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.CellState;

/** Grows the minimum spanning tree of walls with random weights, by the lightest wall around it. O(cells log cells) time. */
public final class TruePrim extends Carver {
    private final Weights weights;
    private final Numbers wayIn; // wayIn[c]: the cell of the maze behind the lightest wall between c and the maze
    private final CellHeap heap; // the cells that touch the maze, by the weight of that wall

    public TruePrim(Run run, Settings settings) {
        super(run, settings);
        weights = new Weights(settings.seed());
        wayIn = run.numbers(shape.size(), NONE);
        heap = run.heap(shape.size(), this::key, cell -> 0);
    }

    @Override
    protected Maze execute() {
        // @begin
        int cell = randomCell();
        inMaze.add(cell);
        step("start", cell);
        while (inMaze.size() < shape.count()) {
            for (int near : neighbours(cell)) {
                if (inMaze.contains(near)) continue;
                if (!heap.contains(near)) {
                    wayIn.set(near, cell);
                    heap.push(near);
                    step("frontier", near, cell);
                } else if (weight(cell, near) < key(near)) {
                    wayIn.set(near, cell);
                    heap.decrease(near);
                    step("lighter", near, cell);
                }
            }
            cell = heap.pop(); // the least key
            maze.carve(wayIn.get(cell), cell); // @carve
            inMaze.add(cell);
            step("carve", cell, wayIn.get(cell));
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    // @begin
    private long key(int cell) {
        return weight(wayIn.get(cell), cell);
    }
    // @end

    private long weight(int cell, int neighbour) {
        return weights.rank(lattice.wallBetween(cell, neighbour));
    }

    private int shownKey(int cell) {
        return weights.of(lattice.wallBetween(wayIn.get(cell), cell));
    }

    @Override
    protected void show(GeneratorView view) {
        view.carved(inMaze)
                .fill(heap::contains, CellState.FRONTIER, "In the heap, with the weight of its lightest way in")
                .label(heap::contains, this::shownKey)
                .variable("in-the-heap", "In the heap", heap::size)
                .fact("weight", () -> shownKey(view.current()))
                .panel("Heap, lightest first", heap, cell -> view.name(cell) + " " + shownKey(cell))
                .keyMoments("lighter");
    }
}
