package clew.trace;

import clew.space.Problem;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Hands an algorithm its data structures, and takes note of its steps. */
public final class Run {
    final @Nullable Log log;
    final boolean replaying;

    @Nullable
    StateSpace space;

    private final List<LoggedStructure> stores = new ArrayList<>();
    private String[] kinds = new String[0];
    private final long maxWork;
    private final int maxStates;
    private long touched;
    private int maxSteps;
    private int steps;
    private int[] expanded = new int[64];
    private int expansions;

    Run(@Nullable Log log, boolean replaying, Budget budget) {
        this.log = log;
        this.replaying = replaying;
        this.maxWork = budget.work();
        this.maxStates = budget.states();
        this.maxSteps = (int) Math.min(budget.steps(), maxWork);
    }

    /** The run's one state space. States are numbered as they are met, so a replay is given the recording's numbers. */
    public StateSpace space(Problem problem) {
        if (space == null) {
            space = problem.space(maxStates);
        }
        return space;
    }

    /**
     * The budget for the second search by which a view judges this run's route. It has the same room for states as the
     * run had.
     */
    public Budget sideBudget() {
        return Budget.DEFAULT.withStates(maxStates);
    }

    public CellSet set(int cells) {
        return new CellSet(this, cells);
    }

    public CellStack stack(int cells) {
        return new CellStack(this, cells);
    }

    public CellQueue queue(int cells) {
        return new CellQueue(this, cells);
    }

    public Parents parents(int cells) {
        return new Parents(this, cells);
    }

    public CostTree costTree(int cells, CostTree.Weight weight) {
        return new CostTree(this, cells, weight);
    }

    /** Views ask for g and h too, so both must follow from the run's inputs and structures. */
    public CellHeap heap(int cells, IntToLongFunction g, IntToLongFunction h) {
        return new CellHeap(this, cells, g, h);
    }

    public Numbers numbers(int length, int initial) {
        return new Numbers(this, length, initial);
    }

    public Counter counter(int initial) {
        return new Counter(this, initial);
    }

    /** The cell of every step so far that expanded one, in order. A cell that was entered again is there again. */
    public int[] expanded() {
        return Arrays.copyOf(expanded, expansions);
    }

    /** An algorithm that can go over many cells in one step says so here, so that a slow run is known to be slow. */
    public void touch(int cells) {
        touched += cells;
        if (steps + touched >= maxWork) {
            throw new TooMuchWork();
        }
    }

    void step(String kind, int cell, int other, boolean expands) {
        if (steps == maxSteps) {
            touch(0);
            maxSteps = Integer.MAX_VALUE; // leaves room for the step that says so
            throw new OutOfSteps();
        }
        steps++;
        if (expands) {
            if (expansions == expanded.length) {
                expanded = Arrays.copyOf(expanded, 2 * expansions);
            }
            expanded[expansions++] = cell;
        }
        if (log != null) {
            log.step(indexOf(kind), cell, other, expands);
        }
    }

    // The number of a kind of step, which is added if it is new. Kinds are string literals, so comparing references
    // finds them quickly. An equal string that is another object would merely get a second number.
    @SuppressWarnings("ReferenceEquality")
    private int indexOf(String kind) {
        for (int i = kinds.length - 1; i >= 0; i--) {
            if (kinds[i] == kind) {
                return i;
            }
        }
        kinds = Arrays.copyOf(kinds, kinds.length + 1);
        kinds[kinds.length - 1] = kind;
        return kinds.length - 1;
    }

    int register(LoggedStructure store) {
        if (stores.size() == Log.MAX_STORES) {
            throw new IllegalStateException("The log cannot tell more structures apart");
        }
        stores.add(store);
        return stores.size() - 1;
    }

    LoggedStructure[] stores() {
        return stores.toArray(LoggedStructure[]::new);
    }

    List<String> kinds() {
        return List.of(kinds);
    }

    /** Whether its structures only take a recording's writes, so that the algorithm is never executed. */
    public boolean isReplay() {
        return replaying;
    }

    /** How many steps there have been. */
    public int steps() {
        return steps;
    }

    /** Unwinds an algorithm that has used up its budget. */
    static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
