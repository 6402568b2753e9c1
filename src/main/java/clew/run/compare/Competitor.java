package clew.run.compare;

import clew.run.replay.Replay;
import clew.shape.Shape;
import clew.solve.Finding;
import clew.solve.Outcome;
import clew.solve.Solution;
import clew.space.States;
import clew.trace.Step;
import clew.view.Cursor;
import clew.view.Layers;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One solver's run in a comparison, indexed by the number of cells that it has expanded. */
public final class Competitor {
    private final int[] steps; // steps[n - 1]: the step of the nth expansion
    private final int[] states; // states[n - 1]: the state of the nth expansion
    private final @Nullable States ruled; // null where a state is a cell
    private final Replay replay;
    private final int lastStep;
    private final Result result;

    /** Its steps are {@linkplain #stepsAt a walker's}. Without a route, its moves are -1. The finding is in words, and blank if there is none. */
    public record Result(
            Outcome outcome,
            int visited,
            int expansions,
            int steps,
            int moves,
            long cost,
            int peakFrontier,
            String finding) {
        public boolean found() {
            return moves >= 0;
        }
    }

    public Competitor(Replay replay, Cursor cursor) {
        this.replay = replay;
        IntStream.Builder expandingSteps = IntStream.builder();
        IntStream.Builder expandedStates = IntStream.builder();
        int peak = 0;
        lastStep = cursor.trace().total();
        for (int number = 1; number <= lastStep; number++) {
            Step step = cursor.seek(number).step();
            peak = Math.max(peak, cursor.view().frontierSize());
            if (step.expands()) {
                expandingSteps.add(number);
                expandedStates.add(step.cell());
            }
        }
        steps = expandingSteps.build().toArray();
        ruled = cursor.view().layers().map(Layers::states).orElse(null);
        states = expandedStates.build().toArray();
        Solution solution = (Solution) cursor.trace().result();
        result = new Result(
                solution.outcome(),
                solution.visited(),
                steps.length,
                stepsAt(steps.length),
                solution.moves(),
                solution.cost(),
                peak,
                solution.finding().map(Finding::words).orElse(""));
    }

    public int expansions() {
        return steps.length;
    }

    /** The steps of a walker who has expanded this many: standing on the start is none, nor is choosing among starts. */
    public int stepsAt(int expanded) {
        int beforeMoving = states.length > 0 && cellAt(1) == Shape.NONE ? 2 : 1;
        return Math.max(0, Math.min(expanded, expansions()) - beforeMoving);
    }

    public boolean isDoneAt(int expanded) {
        return expanded >= expansions();
    }

    /** The step of the run to show once this many cells are expanded; the last, when no more follow. */
    public int stepAt(int expanded) {
        return isDoneAt(expanded) ? lastStep : steps[expanded - 1];
    }

    /** The name of the nth state expanded, from 1; empty past the end. */
    Optional<String> nameAt(int nth) {
        if (nth > states.length) {
            return Optional.empty();
        }
        return Optional.of(ruled == null ? replay.shape().name(states[nth - 1]) : ruled.name(states[nth - 1]));
    }

    /** Whether the nth states of the two are the same. Their numbers cannot tell, since each run gives its own. */
    boolean agreesWith(Competitor other, int nth) {
        if (nth > states.length || nth > other.states.length) {
            return nth > states.length && nth > other.states.length;
        }
        return cellAt(nth) == other.cellAt(nth) && layerAt(nth) == other.layerAt(nth);
    }

    private int cellAt(int nth) {
        return ruled == null ? states[nth - 1] : ruled.cell(states[nth - 1]);
    }

    private long layerAt(int nth) {
        return ruled == null || cellAt(nth) == Shape.NONE
                ? 0
                : ruled.layer(ruled.layerOf(states[nth - 1])).bits();
    }

    /** Whether one cell can be several states. */
    boolean isLayered() {
        return ruled != null && ruled.isLayered();
    }

    /** How many cells had been expanded once this one first was, or 0 if it never is. */
    public int placeOf(int cell) {
        return IntStream.rangeClosed(1, states.length)
                .filter(nth -> cellAt(nth) == cell)
                .findFirst()
                .orElse(0);
    }

    public Result result() {
        return result;
    }

    public Replay replay() {
        return replay;
    }

    public long bytes() {
        return replay.bytes() + 8L * steps.length;
    }
}
