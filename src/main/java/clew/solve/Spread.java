package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellQueue;
import clew.trace.Counter;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.View;
import java.util.stream.IntStream;

/** Breadth-first search from every start at once, a round at a time, until nothing is left. O(cells) time and space. */
public final class Spread extends Search {
    private final Parents parent; // parent[c]: the cell from which c was reached
    private final CellQueue queue; // cells reached that have not yet spread
    private final Counter round;
    private final Counter left; // the open cells that are not yet reached

    public Spread(Run run, Problem problem) {
        super(run, problem, problem.cells());
        parent = run.parents(space.size());
        queue = run.queue(space.size());
        round = run.counter(0);
        left = run.counter((int) IntStream.range(0, maze.size())
                .filter(cell -> !maze.isWall(cell))
                .count());
    }

    @Override
    protected Solution execute() {
        // @begin
        for (int source : maze.starts()) {
            reach(source, NONE);
            step("start", source);
        }
        while (!queue.isEmpty()) {
            round.add(1);
            step("round", NONE);
            // Only those that were waiting when it began.
            for (int n = queue.size(); n > 0; n--) {
                int cell = queue.remove();
                expand("dequeue", cell);
                for (int near : space.neighbours(cell)) {
                    if (!parent.contains(near)) {
                        reach(near, cell);
                        step("enqueue", near, cell);
                    }
                }
            }
        }
        return complete(); // @complete
        // @end
    }

    // @begin
    void reach(int cell, int from) {
        parent.put(cell, from);
        queue.add(cell);
        left.add(-1); // one fewer is left to reach
    }
    // @end

    @Override
    boolean seeksRoute() {
        return false;
    }

    @Override
    Finding finding() {
        return new Finding.Rounds(rounds(), left.get());
    }

    /** The last round reaches nothing, and does not count. */
    private int rounds() {
        return Math.max(0, round.get() - 1);
    }

    /** How many starts are still to be queued. They count as reached from the first step. */
    private int startsToCome() {
        return maze.startCount() - queue.size();
    }

    @Override
    protected void show(View view) {
        Views.tree(view, parent, queue, "In the queue");
        Views.depthWave(view, space, parent, queue, "Round in which it is reached");
        Views.labels(view, parent::contains, cell -> Labels.count(parent.depth(cell)), "Round in which it is reached");
        view.variable("starts", "Starts", maze::startCount)
                .variable("round", "Round", round::get)
                .fact("rounds", this::rounds)
                .variable("left", "Not reached", () -> left.get() - (view.at("start") ? startsToCome() : 0))
                .fact("waiting", queue::size)
                .panel("Queue, front first", queue)
                .keyMoments("round", "complete");
        view.table()
                .column("Moves", parent::depth)
                .parent(parent::get)
                .frontier("Queue, front first", queue)
                .filledBy("enqueue");
    }
}
