package clew.learn.predict;

import static clew.shape.Shape.NONE;

import clew.learn.Terms;
import clew.learn.predict.Feedback.Reason;
import clew.shape.Cost;
import clew.shape.CostSum;
import clew.solve.catalogue.Frontier;
import clew.solve.catalogue.Solver;
import clew.space.Estimate;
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

    /** A waiting cell: its cost so far, which greedy search takes as 0, and the step at which it was last put in. */
    private record Entry(long g, int step) {}

    private final Solver solver;
    private final Problem problem;
    private final StateSpace moves;
    private final Terms terms;
    private final Estimate estimate;
    private final Map<Integer, Entry> waiting = new HashMap<>();
    private final BitSet visited = new BitSet();
    private long costHere; // of the cell that was taken last

    FrontierFollower(Solver solver, Problem problem) {
        this.solver = solver;
        this.problem = problem;
        moves = problem.space();
        terms = new Terms(problem.maze().shape());
        estimate = solver.usesHeuristic() ? moves.estimate() : cell -> 0;
    }

    @Override
    public void follow(Step step) {
        if (step.expands()) {
            costHere = entry(step.cell()).g();
            waiting.remove(step.cell());
            visited.set(step.cell());
        } else if (INSERTIONS.contains(step.kind())) {
            long g = step.other() == NONE || solver == Solver.GREEDY
                    ? 0
                    : costHere + moves.cost(step.other(), step.cell());
            waiting.put(step.cell(), new Entry(g, step.number()));
        }
    }

    @Override
    public int choices(Step coming) {
        return waiting.size();
    }

    @Override
    public String prompt(Step coming) {
        String heuristic = problem.maze().isSquare()
                ? "The heuristic is " + problem.heuristic().id() + "; ties"
                : "Ties";
        return waiting.size()
                + terms.say(
                        switch (solver) {
                            case BFS -> " cells are in the queue. Which comes off it next?";
                            case DIJKSTRA ->
                                " cells are in the heap. Which comes off it next? Ties go to the earlier entry.";
                            case GREEDY ->
                                " cells are in the heap. Which comes off next? " + heuristic
                                        + " go to the earlier entry.";
                            default ->
                                " cells are in the heap. Which comes off next? " + heuristic
                                        + " go to the lower h, then to the earlier entry.";
                        });
    }

    @Override
    public Feedback judge(Question question, Step coming, int cell) {
        Reason reason = reason(coming.cell(), cell);
        return new Feedback(question, cell, reason, moves.name(cell) + explain(reason, coming.cell(), cell));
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
        } else if (solver.keeps(Frontier.QUEUE)) {
            return Reason.FURTHER_BACK;
        } else if (f(cell) > f(right) && solver != Solver.GREEDY) {
            return solver == Solver.DIJKSTRA ? Reason.HIGHER_G : Reason.HIGHER_F;
        }
        return h(cell) > h(right) ? Reason.HIGHER_H : Reason.LATER_ENTRY;
    }

    private String explain(Reason reason, int right, int cell) {
        String rival = moves.name(right);
        return switch (reason) {
            case RIGHT ->
                solver.keeps(Frontier.QUEUE)
                        ? " has waited longest, so it is at the front of the queue."
                        : " has " + key(cell, 2) + terms.say(", and no waiting cell has less.");
            case WALL -> " is a wall.";
            case ALREADY_VISITED -> " is already visited: it has left the " + store() + " for good.";
            case NOT_REACHED -> " has not been reached yet, so it is not in the " + store() + ".";
            case FURTHER_BACK ->
                " is number " + place(cell) + " in the queue. " + rival + " was added before it, and is at the front.";
            case HIGHER_G, HIGHER_F -> higherKey(cell, right);
            case HIGHER_H -> {
                if (solver == Solver.GREEDY) {
                    yield higherKey(cell, right);
                }
                int decimals = decimalsToTell(h(cell), h(right));
                yield " ties with " + rival + " at f = " + sum(cell, 2).f() + ". The lower h wins, and " + rival
                        + " has " + sum(right, decimals).h() + " against "
                        + sum(cell, decimals).h() + ".";
            }
            default ->
                " ties with " + rival + " at " + key(cell, 2) + ". The earlier entry wins, and " + rival
                        + " entered at step " + entry(right).step() + ", against step "
                        + entry(cell).step() + ".";
        };
    }

    private String higherKey(int cell, int right) {
        int decimals = decimalsToTell(f(cell), f(right));
        return " has " + key(cell, decimals) + ", but " + moves.name(right) + " has only " + key(right, decimals) + ".";
    }

    /** What the heap orders the cell by. */
    private String key(int cell, int decimals) {
        CostSum sum = sum(cell, decimals);
        return switch (solver) {
            case DIJKSTRA -> "g = " + sum.g();
            case GREEDY -> "h = " + sum.h();
            default -> "f = " + sum.text();
        };
    }

    private CostSum sum(int cell, int decimals) {
        long g = entry(cell).g();
        return terms.isGraph()
                ? new CostSum(terms.cost(g), terms.cost(h(cell)), terms.cost(f(cell)))
                : CostSum.of(g, h(cell), decimals);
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
        return solver.keeps(Frontier.QUEUE) ? "queue" : "heap";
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
        return estimate.from(cell);
    }
}
