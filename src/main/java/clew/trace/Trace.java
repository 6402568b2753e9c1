package clew.trace;

import clew.space.StateSpace;
import clew.trace.listing.Listings;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A recorded run: immutable, and so shared by everyone who watches it. */
public final class Trace<R> {
    final Log log;

    /** Null unless the run searched states that are more than cells. */
    final @Nullable StateSpace space;

    final Budget sideBudget;

    private final Program<R> program;
    private final Class<?> algorithm;
    private final R result;
    private final List<String> kinds;
    private final int total;
    private final long heldBytes;

    Trace(Program<R> program, Budget budget) {
        this.program = program;
        this.log = new Log(budget.traceBytes());
        Run run = new Run(log, false, budget);
        Algorithm<R> instance = program.instance().apply(run);
        this.algorithm = instance.getClass();
        this.result = instance.finish();
        log.close();
        this.sideBudget = run.sideBudget();
        this.space = run.space != null && run.space.states().isPresent() ? run.space.replica() : null;
        this.kinds = run.kinds();
        this.total = run.steps();
        this.heldBytes = instance.heldBytes();
    }

    public Program<R> program() {
        return program;
    }

    public R result() {
        return result;
    }

    /** False if the run outgrew its byte budget: then only the result and the total were kept. */
    public boolean hasSteps() {
        return !log.overflowed();
    }

    public int total() {
        return total;
    }

    public int clamp(int step) {
        return Math.max(1, Math.min(total, step));
    }

    /** The kinds of step that occur. */
    public List<String> kinds() {
        return kinds;
    }

    public Listings listings() {
        Listings own = program.listings();
        return own != null ? own : Listings.of(program.id(), algorithm);
    }

    /** The last caption, given the algorithm's own. */
    public String ending(String own) {
        Program.Wording<R> wording = program.wording();
        return wording == null ? own : wording.ending().apply(result, own);
    }

    public Stream<Step> steps() {
        return stream(new StepIterator(-1, 0, 1));
    }

    public Optional<Step> first(Predicate<Step> wanted) {
        return steps().filter(wanted).findFirst();
    }

    public long bytes() {
        return 8L * log.size()
                + 256
                + heldBytes
                + (space == null ? 0 : space.states().orElseThrow().bytes());
    }

    /** The size that the recording has, or would have had if it had not outgrown its budget. */
    public long fullBytes() {
        return 8 * log.written();
    }

    /** The steps after (direction 1) or before (-1) the one at a position in the log, nearest first. */
    Stream<Step> stepsFrom(int position, int number, int direction) {
        return stream(new StepIterator(position, number, direction));
    }

    Step stepAt(int position, int number) {
        long entry = log.get(position);
        return new Step(number, kinds.get(Log.kind(entry)), Log.cell(entry), Log.other(entry), Log.expands(entry));
    }

    private static Stream<Step> stream(Iterator<Step> steps) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(steps, Spliterator.ORDERED), false);
    }

    private final class StepIterator implements Iterator<Step> {
        private final int direction;
        private int position;
        private int number;

        StepIterator(int position, int number, int direction) {
            this.position = position;
            this.number = number;
            this.direction = direction;
        }

        @Override
        public boolean hasNext() {
            return hasSteps() && number + direction >= 1 && number + direction <= total;
        }

        @Override
        public Step next() {
            do {
                position += direction;
            } while (!Log.isStep(log.get(position)));
            number += direction;
            return stepAt(position, number);
        }
    }
}
