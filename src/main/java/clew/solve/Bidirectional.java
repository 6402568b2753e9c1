package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.CellQueue;
import clew.trace.Parents;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Breadth-first search from the start and from the goals in turn, until the two meet. O(cells) time and space.
 *
 * <p>A turn is a whole layer. Taking turns cell by cell, the first meeting could be one move longer than the best.
 */
public final class Bidirectional extends Search {
    /** One of the two searches. */
    private record Side(Parents parent, CellQueue queue) {
        boolean has(int cell) {
            return parent.contains(cell);
        }

        void add(int cell, int from) {
            parent.put(cell, from);
            queue.add(cell);
        }

        boolean isSpent() {
            return queue.isEmpty();
        }

        int visited() {
            return parent.size() - queue.size();
        }
    }

    private final Side forward;
    private final Side backward;

    public Bidirectional(Run run, Problem problem) {
        super(run, problem);
        forward = new Side(run.parents(space.size()), run.queue(space.size()));
        backward = new Side(run.parents(space.size()), run.queue(space.size()));
    }

    @Override
    protected Solution execute() {
        // @begin
        forward.add(start, NONE);
        maze.goals().forEach(goal -> backward.add(goal, NONE));
        step("start", start);
        int meeting = backward.has(start) ? start : NONE;
        for (Side s = forward; meeting == NONE; s = other(s)) {
            if (forward.isSpent() || backward.isSpent()) {
                return noPath(); // @no-path
            }
            meeting = spreadOneLayer(s);
        }
        return joinAt(meeting); // @route @done
        // @end
    }

    // @begin
    int spreadOneLayer(Side side) {
        for (int n = side.queue.size(); n > 0; n--) {
            int cell = side.queue.remove();
            expand("dequeue", cell);
            for (int near : space.neighbours(cell)) {
                if (!side.has(near)) {
                    side.add(near, cell);
                    step("enqueue", near, cell);
                    if (other(side).has(near)) {
                        return near; // @meet
                    }
                }
            }
        }
        return NONE;
    }
    // @end

    @SuppressWarnings("ReferenceEquality")
    private Side other(Side side) {
        return side == forward ? backward : forward;
    }

    private Solution joinAt(int meeting) {
        step("meet", meeting);
        Deque<Integer> goalFirst = new ArrayDeque<>();
        for (int cell = meeting; cell != NONE; cell = backward.parent.get(cell)) {
            goalFirst.addFirst(cell);
        }
        for (int cell = forward.parent.get(meeting); cell != NONE; cell = forward.parent.get(cell)) {
            goalFirst.addLast(cell);
        }
        return traceBack(goalFirst);
    }

    @Override
    protected void show(View view) {
        Views.tree(view, forward.parent, forward.queue, "In a queue");
        Views.depthWave(view, space, forward.parent, forward.queue, Views.MOVES);
        view.tree().alsoFrom(maze.goals());
        view.arrows(backward.parent)
                .overlay((cell, look) -> {
                    if (backward.has(cell)) {
                        look.state(backward.queue.contains(cell) ? CellState.FRONTIER : CellState.VISITED)
                                .shade(0)
                                .mark(Mark.SECOND)
                                .mark(Mark.RINGED, forward.has(cell));
                    }
                })
                .legend(new Look().state(CellState.VISITED).mark(Mark.SECOND), "Reached from the goal")
                .legend(new Look().mark(Mark.RINGED), "Where they meet")
                .frontier(() -> forward.queue.size() + backward.queue.size())
                .variable("searching-from", "Searching from", () -> end(view))
                .variable("visited", "Visited", () -> forward.visited() + backward.visited())
                .fact("distance", Views.ofCurrent(view, this::distance))
                .fact("from start", Views.ofCurrent(view, forward.parent::depth))
                .fact("from goal", Views.ofCurrent(view, backward.parent::depth))
                .fact("goals", () -> maze.goals().size() == 1 ? "the goal" : "every goal")
                .fact("spent", () -> forward.isSpent() ? "start" : "goal")
                .panel("From the start, front first", forward.queue)
                .panel("From the goal, front first", backward.queue)
                .keyMoments("meet");
        Views.labels(
                view,
                cell -> forward.has(cell) || backward.has(cell),
                cell -> Labels.count(distance(cell)),
                "Moves from its own end");
        view.table()
                .column("From", cell -> forward.has(cell) ? "start" : "goal")
                .column("Moves", this::distance)
                .parent(cell -> (forward.has(cell) ? forward : backward).parent.get(cell))
                .frontier("From the start, front first", forward.queue)
                .frontier("From the goal, front first", backward.queue)
                .filledBy("enqueue");
    }

    private int distance(int cell) {
        return (forward.has(cell) ? forward : backward).parent.depth(cell);
    }

    /** Whose turn it is. A cell that is being expanded belongs to one side only. */
    private String end(View view) {
        if (!view.at("dequeue") && !view.at("enqueue")) {
            return "both ends";
        }
        return forward.has(
                        view.at("enqueue") ? view.step().other() : view.step().cell())
                ? "the start"
                : "the goal";
    }
}
