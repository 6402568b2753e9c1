package clew.run.cache;

import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Playable;
import clew.run.address.Watch;
import clew.run.cache.Capacity.Account;
import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.run.replay.Replay;
import clew.solve.Solution;
import clew.space.Corners;
import clew.trace.Budget;
import clew.trace.TooMuchWork;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Says what each kind of result costs and how it is computed. Only a {@link Lease} runs these jobs. */
public final class Jobs {
    // Bytes of heap for each cell of a maze, with the hungriest algorithm on the worst maze.
    private static final long MAKING = 24;
    private static final long SEARCHING = 48;
    private static final long MAZE = 2;
    private static final long SOLUTION = 20;
    private static final long CURSOR = 24;
    private static final long RESULT = 8;

    /** A search's last caption compares its route with the best. That takes another search, which is small if every move costs 1. */
    private static final long VERDICT = 28;

    private static final long PLAIN_VERDICT = 8;

    /** Cutting corners takes a table of exits for the search, and another for its verdict. */
    private static final long CUT_CORNERS = 2;

    /** For a picture of the whole maze, and for an algorithm that passes through a cell many times. */
    private static final long HEAVY_EXTRA = 4 << 20;

    /** Some tens of milliseconds. */
    private static final long LIGHT_WORK = 2_000_000;

    private static final long LIGHT_TRACE = 3 << 20;

    /** A result within the light budget, which is empty if it does not fit that, and the same within the whole budget. */
    record Attempts<T>(Job<Optional<T>> quick, Job<T> inFull) {}

    /** The memory that a job needs, as a {@link Job} states it. */
    private record Size(long peak, long kept) {}

    /** How large a run is, whether every move in it is known to cost 1, and the bytes a cell for cutting corners. */
    private record Extent(long cells, boolean plain, long corners) {}

    private final Budget budget;
    private final Capacity capacity;
    private final Recorder recorder = new Recorder();

    public Jobs(Budget budget, Capacity capacity) {
        this.budget = budget;
        this.capacity = capacity;
    }

    Attempts<Maze> maze(MazeAddress address) {
        long cells = address.source().cells();
        Size size = new Size(MAKING * cells, MAZE * cells);
        return untraced(
                "maze " + address.params().query(), size, within -> recorder.maze(address, within), Maze::bytes);
    }

    Attempts<Solution> solution(Address address) {
        long cells = address.size();
        return untraced(
                "solution " + address.watching(Watch.SOLVER).params().query(),
                new Size((SEARCHING + corners(address)) * cells, SOLUTION * cells),
                within -> address.search(recorder.maze(address.maze(), within)).run(within),
                solution -> solution.bytes() + solution.maze().bytes());
    }

    private <T> Attempts<T> untraced(String key, Size size, Function<Budget, T> compute, ToLongFunction<T> bytes) {
        return new Attempts<>(
                quick(key, size, () -> compute.apply(light(0)), bytes),
                new Job<>(key, size.peak + HEAVY_EXTRA, size.kept, true, () -> compute.apply(budget), bytes));
    }

    Attempts<Replay> replay(Playable playable) {
        return traced(
                "replay " + playable.params().query(),
                new Extent(playable.size(), isPlain(playable.address()), corners(playable.address())),
                (within, overgrown) -> recorder.replay(playable, within, maxReplayBytes(), overgrown),
                Replay::bytes);
    }

    Attempts<Race> race(Comparison comparison) {
        comparison.requireWhole();
        return traced(
                "race " + comparison.params().query(),
                new Extent(comparison.runs().stream().mapToLong(Address::size).sum(), false, CUT_CORNERS),
                (within, overgrown) -> recorder.race(comparison, within, overgrown),
                race -> race.competitors().stream().mapToLong(Competitor::bytes).sum());
    }

    /** The recording tells its second argument how many bytes it would have needed, if it outgrows its first. */
    private <T> Attempts<T> traced(
            String key, Extent extent, BiFunction<Budget, LongConsumer, T> recording, ToLongFunction<T> bytes) {
        Budget light = light(Math.min(LIGHT_TRACE, (256 << 10) + 2048 * extent.cells));
        Supplier<T> quickly = () -> recording.apply(light, needed -> {
            throw new TooMuchWork();
        });
        return new Attempts<>(
                quick(key, size(extent, light.traceBytes()), quickly, bytes),
                tracedInFull(key, extent, recording, bytes));
    }

    /**
     * Past the limit on a recording, every server shows the result alone. One with little memory records what it can
     * afford, and refuses a run that needs more than that but is within the limit.
     */
    private <T> Job<T> tracedInFull(
            String key, Extent extent, BiFunction<Budget, LongConsumer, T> recording, ToLongFunction<T> bytes) {
        long limit = Math.max(0, Math.min(budget.traceBytes(), maxReplayBytes() - CURSOR * extent.cells));
        long room = capacity.of(Account.LARGE) - HEAVY_EXTRA;
        long spare = room - size(extent, 0).peak;
        // With nothing to spare, the job asks for all that it could need, and the lease refuses it before any work.
        long traceBytes = spare < 0 || size(extent, limit).peak <= room ? limit : spare;
        Supplier<T> compute = () -> recording.apply(budget.withTraceBytes(traceBytes), needed -> {
            if (needed <= limit) {
                throw capacity.refusal(size(extent, needed).peak + HEAVY_EXTRA);
            }
        });
        Size size = size(extent, traceBytes);
        return new Job<>(key, size.peak + HEAVY_EXTRA, size.kept, true, compute, bytes);
    }

    private Size size(Extent extent, long traceBytes) {
        long kept = Math.min(maxReplayBytes(), traceBytes + (CURSOR + RESULT) * extent.cells);
        long verdict = (extent.plain ? PLAIN_VERDICT : VERDICT) * extent.cells;
        long peak = Math.max(traceBytes + SEARCHING * extent.cells, kept + verdict);
        return new Size(peak + extent.corners * extent.cells, kept);
    }

    private static long corners(@Nullable Address address) {
        return address != null && address.options().corners() == Corners.CUT ? CUT_CORNERS : 0;
    }

    private static boolean isPlain(@Nullable Address address) {
        return address != null
                && !address.options().diagonals()
                && !address.hasRules()
                && address.maze().source() instanceof MazeSource.Generated generated
                && generated.recipe().terrain() == 0;
    }

    /** A recording, with the arrays that it is replayed into. */
    private long maxReplayBytes() {
        return budget.traceBytes() / 2 * 3;
    }

    private Budget light(long traceBytes) {
        return new Budget(budget.steps(), Math.min(traceBytes, budget.traceBytes()), LIGHT_WORK);
    }

    private static <T> Job<Optional<T>> quick(String key, Size size, Supplier<T> compute, ToLongFunction<T> bytes) {
        Supplier<Optional<T>> attempt = () -> {
            try {
                return Optional.of(compute.get());
            } catch (TooMuchWork slow) {
                return Optional.empty();
            }
        };
        return new Job<>(
                "quick " + key,
                size.peak,
                size.kept,
                false,
                attempt,
                result -> result.map(bytes::applyAsLong).orElse(0L));
    }
}
