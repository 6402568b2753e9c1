package clew.trace;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A second, unexecuted instance of a trace's algorithm, whose structures stand at one step. For one thread at a time. */
public final class Playhead {
    private final Trace<?> trace;
    private final Algorithm<?> algorithm;
    private final LoggedStructure[] stores;
    private int position = -1; // of the current step in the log
    private int number;
    private int expansions;
    private @Nullable IntConsumer watcher;

    /** At the first step. */
    public Playhead(Trace<?> trace) {
        if (!trace.hasSteps()) {
            throw new IllegalStateException("The run outgrew its byte budget");
        }
        this.trace = trace;
        Run run = new Run(null, true, trace.sideBudget);
        run.space = trace.space == null ? null : trace.space.replica();
        this.algorithm = trace.program().instance().apply(run);
        this.stores = run.stores();
        seek(1);
    }

    public Algorithm<?> algorithm() {
        return algorithm;
    }

    /** From now on, tells of the index of every write that is redone or undone. */
    public void watch(IntConsumer written) {
        watcher = written;
    }

    /** Moves to a step, which is clamped to the run. */
    public void seek(int step) {
        int wanted = trace.clamp(step);
        Log log = trace.log;
        boolean forward = wanted > number;
        int direction = forward ? 1 : -1;
        int at = position;
        int passed = 0; // expansions among the steps arrived at
        for (int remaining = Math.abs(wanted - number); remaining > 0; ) {
            at += direction;
            long entry = log.get(at);
            if (Log.isStep(entry)) {
                remaining--;
                passed += Log.expands(entry) ? 1 : 0;
            } else {
                Log.replay(entry, stores, forward);
                if (watcher != null) {
                    watcher.accept(Log.index(entry));
                }
            }
        }
        // Going back, the step that was left no longer counts as an expansion, and the step arrived at still does.
        expansions += forward ? passed : expandsAt(at) - expandsAt(position) - passed;
        position = at;
        number = wanted;
    }

    private int expandsAt(int at) {
        return Log.expands(trace.log.get(at)) ? 1 : 0;
    }

    /** How many steps up to and including this one expand a cell. */
    public int expansions() {
        return expansions;
    }

    public Step step() {
        return trace.stepAt(position, number);
    }

    /** The steps after this one. */
    public Stream<Step> ahead() {
        return trace.stepsFrom(position, number, 1);
    }

    /** The steps before this one, nearest first. */
    public Stream<Step> behind() {
        return trace.stepsFrom(position, number, -1);
    }

    public long bytes() {
        return Arrays.stream(stores).mapToLong(LoggedStructure::bytes).sum();
    }
}
