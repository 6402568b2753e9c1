package clew.run.compare;

import clew.run.replay.Replay;
import clew.shape.Shape;
import clew.solve.Outcome;
import clew.solve.Solution;
import clew.trace.Step;
import clew.view.Cursor;
import java.util.stream.IntStream;

/** One solver's run in a comparison, indexed by the number of cells that it has expanded. */
public final class Competitor {
    private final int[] steps; // steps[n - 1]: the step of the nth expansion
    private final int[] cells; // cells[n - 1]: the cell of the nth expansion
    private final Replay replay;
    private final int lastStep;
    private final Result result;

    /** Without a route, its moves are -1. */
    public record Result(Outcome outcome, int visited, int moves, long cost, int peakFrontier) {
        public boolean found() {
            return moves >= 0;
        }
    }

    public Competitor(Replay replay, Cursor cursor) {
        this.replay = replay;
        IntStream.Builder expandingSteps = IntStream.builder();
        IntStream.Builder expandedCells = IntStream.builder();
        int peak = 0;
        lastStep = cursor.trace().total();
        for (int number = 1; number <= lastStep; number++) {
            Step step = cursor.seek(number).step();
            peak = Math.max(peak, cursor.view().frontierSize());
            if (step.expands()) {
                expandingSteps.add(number);
                expandedCells.add(step.cell());
            }
        }
        steps = expandingSteps.build().toArray();
        cells = expandedCells.build().toArray();
        Solution solution = (Solution) cursor.trace().result();
        result = new Result(solution.outcome(), solution.visited(), solution.moves(), solution.cost(), peak);
    }

    public int expansions() {
        return steps.length;
    }

    public boolean isDoneAt(int expanded) {
        return expanded >= expansions();
    }

    /** The step of the run to show once this many cells are expanded; the last, when no more follow. */
    public int stepAt(int expanded) {
        return isDoneAt(expanded) ? lastStep : steps[expanded - 1];
    }

    /** The nth cell expanded, from 1, or {@code Shape.NONE} past the end. */
    public int cellAt(int nth) {
        return nth > cells.length ? Shape.NONE : cells[nth - 1];
    }

    /** How many cells had been expanded once this one first was, or 0 if it never is. */
    public int placeOf(int cell) {
        return IntStream.range(0, cells.length)
                        .filter(i -> cells[i] == cell)
                        .findFirst()
                        .orElse(-1)
                + 1;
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
