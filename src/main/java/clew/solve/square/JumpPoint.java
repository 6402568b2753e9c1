package clew.solve.square;

import static clew.shape.Shape.NONE;

import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.Search;
import clew.solve.Solution;
import clew.solve.Views;
import clew.space.Heuristic;
import clew.space.Problem;
import clew.trace.CellHeap;
import clew.trace.CostTree;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Jump point search: A* over only the cells where a cheapest route may have to turn. {@link Jumps} finds them. Every
 * cell must cost the same. O(cells) space; the heap holds jump points alone, though the scans may pass every cell.
 */
public final class JumpPoint extends Search {
    private final Grid grid;
    private final Jumps jumps;
    private final CostTree parent; // parent[p]: the jump point before p, in a straight line from it
    private final CellHeap heap; // jump points found but not yet closed
    private final Counter vainWay; // the way of the latest scan that found nothing, as its place among the moves

    public JumpPoint(Run run, Problem problem) {
        super(run, problem);
        grid = maze.grid();
        jumps = new Jumps(space);
        parent = run.costTree(maze.size(), this::lengthOfJump);
        heap = run.heap(maze.size(), parent::cost, space.estimate()::from);
        vainWay = run.counter(0);
    }

    @Override
    protected Solution execute() {
        // @begin
        parent.put(start, NONE);
        heap.push(start);
        step("start", start);
        while (!heap.isEmpty()) {
            int cell = heap.pop(); // the least f = g + h
            expand("pop", cell);
            if (maze.isGoal(cell)) {
                step("goal", cell);
                return fillInJumps(cell); // @route @done
            }
            // Straight on, and any turn that a wall forces.
            for (Direction way : waysOn(cell)) {
                // Run on to a goal, or to a turn that matters.
                int point = jump(cell, way);
                if (point == NONE) {
                    step("nothing", cell);
                    continue; // a wall came first @nothing
                }
                if (!parent.contains(point)) {
                    parent.put(point, cell);
                    heap.push(point);
                    step("push", point, cell);
                } else if (isCheaper(point, cell)) {
                    parent.put(point, cell);
                    heap.decrease(point);
                    step("cheaper", point, cell);
                }
            }
        }
        return noPath(); // @no-path
        // @end
    }

    private List<Direction> waysOn(int cell) {
        return jumps.waysOn(cell, parent.get(cell));
    }

    private int jump(int cell, Direction way) {
        int point = jumps.scan(cell, way);
        if (point == NONE) {
            vainWay.set(space.square().directions().indexOf(way));
        }
        return point;
    }

    private boolean isCheaper(int point, int from) {
        return heap.contains(point) && parent.costVia(point, from) < parent.cost(point);
    }

    private long lengthOfJump(int from, int to) {
        return Heuristic.OCTILE.estimate(
                Math.abs(grid.row(to) - grid.row(from)), Math.abs(grid.col(to) - grid.col(from)));
    }

    /** A heuristic that overestimates can make one jump cross another. The loop between them is left out. */
    private Solution fillInJumps(int goal) {
        Deque<Integer> goalFirst = new ArrayDeque<>(List.of(goal));
        BitSet onRoute = new BitSet();
        onRoute.set(goal);
        for (int cell = goal, point = parent.get(goal); point != NONE; point = parent.get(point)) {
            while (cell != point) {
                cell = grid.beside(cell, grid.direction(cell, point));
                while (onRoute.get(cell)) {
                    onRoute.clear(goalFirst.removeLast());
                }
                onRoute.set(cell);
                goalFirst.addLast(cell);
            }
        }
        return traceBack(goalFirst);
    }

    @Override
    protected void show(View view) {
        Views.tree(view, parent, heap, "In the heap");
        Views.estimates(view, space, space.estimate(), parent, heap);
        view.overlay((cell, look) -> look.mark(Mark.RINGED, parent.contains(cell)))
                .legend(new Look().mark(Mark.RINGED), "Jump point")
                .whereUntouched(cell -> view.name(cell) + " is never a jump point, though a scan may pass over it.")
                .fact(
                        "way",
                        () -> space.square().directions().get(vainWay.get()).word())
                .fact("reason", () -> reason(view.step().cell(), view.step().other()));
        view.table().filledBy("nothing");
    }

    private String reason(int point, int from) {
        if (maze.isGoal(point)) {
            return "a goal";
        }
        return jumps.forcesTurn(point, grid.direction(from, point))
                ? "where a way opens round the end of a wall"
                : "where a scan to the side finds a turn or a goal";
    }
}
