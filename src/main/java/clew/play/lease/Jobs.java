package clew.play.lease;

import clew.play.Address;
import java.util.function.BiFunction;
import clew.trace.Budget;
import clew.play.Comparison;
import java.util.function.Function;
import clew.play.Lane;
import java.util.function.LongConsumer;
import clew.maze.Maze;
import clew.play.MazeAddress;
import java.util.Optional;
import clew.play.Playable;
import clew.play.Race;
import clew.play.Recorder;
import clew.play.Replay;
import clew.solve.Solution;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import clew.trace.TooMuchWork;
import clew.play.Watch;
import clew.play.lease.Capacity.Account;

/** Says what each kind of result costs and how it is computed. Only a {@link Lease} runs these jobs. */
public final class Jobs {
    // Bytes of heap for each cell of a maze, with the hungriest algorithm on the worst maze.
    private static final long MAKING = 24;
    private static final long SEARCHING = 48;
    private static final long MAZE = 2;
    private static final long SOLUTION = 20;
    private static final long CURSOR = 24;

    /** A search's last caption compares its route with the best, which takes another search. */
    private static final long VERDICT = 32;

    /** For a picture of the whole maze, and for an algorithm that passes through a cell many times. */
    private static final long HEAVY_EXTRA = 8 << 20;

    /** Some tens of milliseconds. */
    private static final long LIGHT_WORK = 2_000_000;

    private static final long LIGHT_TRACE = 4 << 20;

    /** A result within the light budget, which is empty if it does not fit that, and the same within the whole budget. */
    record Attempts<T>(Job<Optional<T>> quick, Job<T> inFull) {}

    /** The memory that a job needs, as a {@link Job} states it. */
    private record Size(long peak, long kept) {}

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
        return untraced("maze " + address.params().query(), size, within -> recorder.maze(address, within), Maze::bytes);
    }

    Attempts<Solution> solution(Address address) {
        long cells = address.maze().source().cells();
        return untraced(
                "solution " + address.watching(Watch.SOLVER).params().query(),
                new Size(SEARCHING * cells, SOLUTION * cells),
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
                playable.size(),
                (within, overgrown) -> recorder.replay(playable, within, maxReplayBytes(), overgrown),
                Replay::bytes);
    }

    Attempts<Race> race(Comparison comparison) {
        comparison.requireWhole();
        return traced(
                "race " + comparison.params().query(),
                (long) comparison.runs().size() * comparison.maze().source().cells(),
                (within, overgrown) -> recorder.race(comparison, within, overgrown),
                race -> race.lanes().stream().mapToLong(Lane::bytes).sum());
    }

    /** The recording tells its second argument how many bytes it would have needed, if it outgrows its first. */
    private <T> Attempts<T> traced(
            String key, long cells, BiFunction<Budget, LongConsumer, T> recording, ToLongFunction<T> bytes) {
        Budget light = light(Math.min(LIGHT_TRACE, (256 << 10) + 2048 * cells));
        Supplier<T> quickly = () -> recording.apply(light, needed -> {
            throw new TooMuchWork();
        });

        // Past the limit, every server shows the result alone. Short of it, one with too little memory says so.
        long limit = Math.max(1, Math.min(budget.traceBytes(), maxReplayBytes() - CURSOR * cells));
        long room = capacity.of(Account.LARGE) - HEAVY_EXTRA;
        long affordable = size(cells, limit).peak <= room ? limit : Math.min(limit, room - size(cells, 0).peak);
        Supplier<T> inFull = () -> recording.apply(budget.withTraceBytes(Math.max(0, affordable)), needed -> {
            if (needed <= limit) {
                throw capacity.refusal(size(cells, needed).peak + HEAVY_EXTRA);
            }
        });
        Size size = size(cells, SEARCHING * cells <= room ? Math.max(0, affordable) : limit);
        long peak = affordable < 0 && SEARCHING * cells <= room ? room : size.peak;
        return new Attempts<>(
                quick(key, size(cells, light.traceBytes()), quickly, bytes),
                new Job<>(key, peak + HEAVY_EXTRA, size.kept, true, inFull, bytes));
    }

    private Size size(long cells, long traceBytes) {
        long kept = Math.min(maxReplayBytes(), traceBytes + (CURSOR + 12) * cells);
        return new Size(Math.max(traceBytes + SEARCHING * cells, kept + VERDICT * cells), kept);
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
                "quick " + key, size.peak, size.kept, false, attempt, result -> result.map(bytes::applyAsLong).orElse(0L));
    }
}
