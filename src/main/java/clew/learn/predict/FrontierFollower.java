package clew.learn.predict;

import static clew.shape.Shape.NONE;

import clew.learn.predict.Feedback.Reason;
import clew.shape.Cost;
import clew.shape.CostSum;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Step;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Follows a search that chooses among the cells waiting in a queue or a heap. */
final class FrontierFollower implements Follower {
    private static final Set<String> INSERTIONS = Set.of("start", "enqueue", "push", "cheaper");

    /** A waiting cell: its cost so far, and the step at which it was last put in. */
    private record Entry(long g, int step) {}

    private final Solver solver;
    private final Problem problem;
    private final StateSpace moves;
    private final Grid grid;
    private final Map<Integer, Entry> waiting = new HashMap<>();
    private final BitSet visited = new BitSet();
    private long costHere; // of the cell that was taken last

    FrontierFollower(Solver solver, Problem problem) {
        this.solver = solver;
        this.problem = problem;
        moves = problem.space();
        grid = problem.maze().grid();
    }

    @Override
    public void follow(Step step) {
        if (step.expands()) {
            costHere = entry(step.cell()).g();
            waiting.remove(step.cell());
            visited.set(step.cell());
        } else if (INSERTIONS.contains(step.kind())) {
            long g = step.other() == NONE ? 0 : costHere + moves.cost(step.other(), step.cell());
            waiting.put(step.cell(), new Entry(g, step.number()));
        }
    }

    @Override
    public int choices(Step coming) {
        return waiting.size();
    }

    @Override
    public String prompt(Step coming) {
        return waiting.size()
                + switch (solver) {
                    case BFS -> " cells are in the queue. Which comes off it next?";
                    case DIJKSTRA -> " cells are in the heap. Which comes off it next? Ties go to the earlier entry.";
                    default ->
                        " cells are in the heap. Which comes off next? The heuristic is "
                                + problem.heuristic().id() + "; ties go to the lower h, then to the earlier entry.";
                };
    }

    @Override
    public Feedback judge(Question question, Step coming, int cell) {
        Reason reason = reason(coming.cell(), cell);
        return new Feedback(question, cell, reason, grid.name(cell) + explain(reason, coming.cell(), cell));
    }

    private Reason reason(int right, int cell) {
        if (cell == right) {
            return Reason.RIGHT;
        } else if (problem.maze().isWall(cell)) {
            return Reason.WALL;
        } else if (visited.get(cell)) {
            return Reason.ALREADY_VISITED;
        } else if (!waiting.containsKey(cell)) {
            return Reason.NOT_REACHED;
        } else if (solver == Solver.BFS) {
            return Reason.FURTHER_BACK;
        } else if (f(cell) > f(right)) {
            return solver == Solver.DIJKSTRA ? Reason.HIGHER_G : Reason.HIGHER_F;
        }
        return h(cell) > h(right) ? Reason.HIGHER_H : Reason.LATER_ENTRY;
    }

    private String explain(Reason reason, int right, int cell) {
        String rival = grid.name(right);
        return switch (reason) {
            case RIGHT ->
                solver == Solver.BFS
                        ? " has waited longest, so it is at the front of the queue."
                        : " has " + key(cell, 2) + ", and no waiting cell has less.";
            case WALL -> " is a wall.";
            case ALREADY_VISITED -> " is already visited: it has left the " + store() + " for good.";
            case NOT_REACHED -> " has not been reached yet, so it is not in the " + store() + ".";
            case FURTHER_BACK ->
                " is number " + place(cell) + " in the queue. " + rival + " was added before it, and is at the front.";
            case HIGHER_G, HIGHER_F -> {
                int decimals = decimalsToTell(f(cell), f(right));
                yield " has " + key(cell, decimals) + ", but " + rival + " has only " + key(right, decimals) + ".";
            }
            case HIGHER_H -> {
                int decimals = decimalsToTell(h(cell), h(right));
                yield " ties with " + rival + " at f = " + Cost.text(f(cell)) + ". The lower h wins, and " + rival
                        + " has " + sum(right, decimals).h() + " against "
                        + sum(cell, decimals).h() + ".";
            }
            default ->
                " ties with " + rival + " at " + key(cell, 2) + ". The earlier entry wins, and " + rival
                        + " entered at step " + entry(right).step() + ", against step "
                        + entry(cell).step() + ".";
        };
    }

    /** What the heap orders the cell by. */
    private String key(int cell, int decimals) {
        CostSum sum = sum(cell, decimals);
        return solver == Solver.DIJKSTRA ? "g = " + sum.g() : "f = " + sum.text();
    }

    private CostSum sum(int cell, int decimals) {
        return CostSum.of(entry(cell).g(), h(cell), decimals);
    }

    /** Two costs that differ must not be shown as equal. */
    private static int decimalsToTell(long one, long other) {
        int decimals = 2;
        while (decimals < 10 && Math.abs(Cost.value(one - other)) < Math.pow(10, -decimals)) {
            decimals++;
        }
        return decimals;
    }

    private String store() {
        return solver == Solver.BFS ? "queue" : "heap";
    }

    private long place(int cell) {
        int since = entry(cell).step();
        return waiting.values().stream().filter(other -> other.step() <= since).count();
    }

    private Entry entry(int cell) {
        return Objects.requireNonNull(waiting.get(cell));
    }

    private long f(int cell) {
        return entry(cell).g() + h(cell);
    }

    private long h(int cell) {
        if (solver != Solver.ASTAR) {
            return 0;
        }
        return problem.maze().goals().stream()
                .mapToLong(goal -> problem.heuristic()
                        .estimate(Math.abs(grid.row(goal) - grid.row(cell)), Math.abs(grid.col(goal) - grid.col(cell))))
                .min()
                .orElseThrow();
    }
}
