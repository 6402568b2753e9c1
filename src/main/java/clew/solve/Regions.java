package clew.solve;

import clew.space.Problem;
import clew.trace.CellQueue;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.View;

/** Counts connected regions: floods from each open cell that no earlier flood has reached. O(cells) time and space. */
public final class Regions extends Search {
    /** Not the blue tints, which would look like the queue, nor the grey one, like a cell that is not yet claimed. */
    private static final int[] TINTS = {1, 3, 7, 4, 6};

    private final Numbers region; // region[c]: the number of c's region, from 1; 0 until it is reached
    private final CellQueue queue; // cells of the present region whose neighbours have not been looked at
    private final Counter count;

    public Regions(Run run, Problem problem) {
        super(run, problem, problem.cells());
        region = run.numbers(space.size(), 0);
        queue = run.queue(space.size());
        count = run.counter(0);
    }

    @Override
    protected Solution execute() {
        // @begin
        for (int cell = 0; cell < maze.size(); cell++) {
            if (!maze.isWall(cell) && region.get(cell) == 0) {
                count.add(1);
                claim(cell);
                step("region", cell);
                flood();
            }
        }
        return complete(); // @complete
        // @end
    }

    // @begin
    void flood() {
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            expand("dequeue", cell);
            for (int near : space.neighbours(cell)) {
                if (region.get(near) == 0) {
                    claim(near);
                    step("enqueue", near, cell);
                }
            }
        }
    }

    void claim(int cell) {
        region.set(cell, count.get());
        queue.add(cell);
    }
    // @end

    @Override
    boolean seeksRoute() {
        return false;
    }

    @Override
    Finding finding() {
        return new Finding.Regions(count.get());
    }

    @Override
    protected void show(View view) {
        view.tree().by("region", "enqueue");
        view.overlay((cell, look) -> {
                    if (region.get(cell) != 0 && !queue.contains(cell)) {
                        look.state(CellState.VISITED).tint(TINTS[(region.get(cell) - 1) % TINTS.length]);
                    }
                })
                .legend(new Look().state(CellState.VISITED).tint(1), "Tinted by region")
                .fill(queue::contains, CellState.FRONTIER, "In the queue")
                .frontier(queue::size)
                .variable("regions", "Regions", count::get)
                .panel("Queue, front first", queue)
                .keyMoments("region", "complete");
        Views.labels(view, cell -> region.get(cell) != 0, cell -> Labels.count(region.get(cell)), "Its region");
        view.table()
                .column("Region", region::get)
                .withoutParent()
                .frontier("Queue, front first", queue)
                .filledBy("enqueue");
    }
}
