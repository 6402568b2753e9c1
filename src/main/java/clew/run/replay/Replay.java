package clew.run.replay;

import clew.Refusal;
import clew.run.Busy;
import clew.shape.Shape;
import clew.solve.Solution;
import clew.trace.Step;
import clew.trace.Trace;
import clew.trace.listing.Listings;
import clew.view.Cursor;
import clew.view.Window;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A trace ready to be shown, with the cursor that requests take turns to use. */
public final class Replay {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A cursor's view and the marks, roughly. */
    private static final int OVERHEAD = 4096;

    /** The scrubber has room for about this many marks. */
    private static final int MARKS = 48;

    private final Trace<?> trace;
    private final Listings listings;
    private final boolean stepped;
    private final Shape shape;
    private final List<Integer> marks;
    private final long bytes;
    private final @Nullable MazeSummary summary;
    private final Cursor cursor;
    private final Map<Indexer<?>, Indexer.Index> indexes = new ConcurrentHashMap<>();
    private final ReentrantLock turn = new ReentrantLock(true);

    /** Empty if it would hold more than the given bytes. */
    public static Optional<Replay> within(long maxBytes, Trace<?> trace, @Nullable MazeSummary summary) {
        Replay replay = new Replay(trace, trace.listings(), true, summary);
        if (replay.trace.bytes() + replay.cursor.bytes() > maxBytes) {
            return Optional.empty();
        }
        // The last caption judges the result, which may take a search of the whole maze. Painting a frame makes that
        // happen now, once, while the job's memory is still counted.
        replay.cursor.frame(new Window(0, 0, 1, 1));
        if (trace.result() instanceof Solution solution && solution.found()) {
            replay.cursor.view().read("least-cost");
        }
        return Optional.of(replay);
    }

    public static Replay unstepped(Trace<?> result, Listings listings, @Nullable MazeSummary summary) {
        return new Replay(result, listings, false, summary);
    }

    private Replay(Trace<?> trace, Listings listings, boolean stepped, @Nullable MazeSummary summary) {
        this.trace = trace;
        this.listings = listings;
        this.stepped = stepped;
        this.summary = summary;
        this.cursor = new Cursor(trace);
        this.shape = cursor.view().shape();
        this.marks = marks(cursor);
        long cursorBytes = cursor.seek(trace.total()).bytes(); // by the end its stacks and queues have grown long
        long result = trace.result() instanceof Solution solution ? solution.bytes() : 0;
        // An algorithm may also have a plain array or two, which its cursor does not count.
        this.bytes = trace.bytes()
                + result
                + cursorBytes
                + 2L * shape.size()
                + OVERHEAD
                + (summary == null ? 0 : summary.bytes());
    }

    private static List<Integer> marks(Cursor cursor) {
        int spacing = cursor.trace().total() / MARKS;
        List<Integer> marks = new ArrayList<>();
        cursor.ahead().filter(cursor.view()::isKeyMoment).map(Step::number).forEach(step -> {
            if (marks.isEmpty() || step - marks.get(marks.size() - 1) > spacing) {
                marks.add(step);
            }
        });
        return List.copyOf(marks);
    }

    /** Lends the cursor, at whatever step it was left. The reader must not let it escape. */
    public <T> T read(Function<Cursor, T> reader) {
        try {
            if (!turn.tryLock(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                throw new Busy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Busy();
        }
        try {
            return reader.apply(cursor);
        } finally {
            turn.unlock();
        }
    }

    /** The facts about the run's maze. A run that is on no maze, such as a lesson's puzzle, is refused. */
    public MazeSummary summary() {
        if (summary == null) {
            throw new Refusal("This run is not on a maze.");
        }
        return summary;
    }

    public Trace<?> trace() {
        return trace;
    }

    /** False if the run outgrew its budget, so that its one step is its result. */
    public boolean stepped() {
        return stepped;
    }

    public Listings listings() {
        return listings;
    }

    public Shape shape() {
        return shape;
    }

    /** The key moments, thinned out where they crowd. */
    public List<Integer> marks() {
        return marks;
    }

    /** Empty until it has been built. */
    @SuppressWarnings("unchecked") // each was built by its key
    public <T extends Indexer.Index> Optional<T> index(Indexer<T> indexer) {
        return Optional.ofNullable((T) indexes.get(indexer));
    }

    /** Builds an index, once for everyone who wants it. This counts no memory, so the web layer asks a lease. */
    public void build(Indexer<?> indexer) {
        indexes.computeIfAbsent(indexer, absent -> indexer.build(this));
    }

    /** With the indexes that have been built. */
    public long bytes() {
        return bytes + indexes.values().stream().mapToLong(Indexer.Index::bytes).sum();
    }
}
