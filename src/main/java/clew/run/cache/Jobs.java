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
import clew.space.StateLimit;
import clew.trace.Budget;
import clew.trace.TooMuchWork;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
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

    /**
     * Bytes for each cell for the second search, by which the last caption compares the route with the best. That
     * search is smaller if every move costs 1.
     */
    private static final long VERDICT = 28;

    private static final long PLAIN_VERDICT = 8;

    /**
     * Further bytes for each cell when corners are cut: the search and the second search each have a table of exits.
     */
    private static final long CUT_CORNERS = 2;

    /**
     * Further bytes for each cell under other rules: the view counts the route's passes through each port, and the
     * search may keep a mark for each cell.
     */
    private static final long RULES = 16;

    /**
     * What heavy work gets besides, for a picture of the whole maze and for an algorithm that passes through a cell
     * many times.
     */
    private static final long HEAVY_EXTRA = 4 << 20;

    /** The most work, in steps and cells touched, that counts as light. It takes some tens of milliseconds. */
    private static final long LIGHT_WORK = 2_000_000;

    private static final long LIGHT_TRACE = 3 << 20;

    /**
     * Most searches whose states may run out meet few of them. Such a search is tried with room for a few, as light
     * work, and then with as many as a small server holds, before memory is set aside for the limit.
     */
    private static final int FEW_STATES = 25_000;

    private static final int MANY_STATES = 250_000;

    /**
     * The jobs to try in order. Each trial has a smaller budget, and gives an empty result if it outgrows that. The
     * last job has the whole budget.
     */
    record Attempts<T>(List<Job<Optional<T>>> trials, Job<T> inFull) {}

    /** The memory that a job needs, as a {@link Job} states it. */
    private record Size(long peak, long kept) {}

    /** How large a run is, whether every move in it is known to cost 1, and the further bytes a cell for its rules. */
    private record Extent(long cells, boolean plain, long extra) {}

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
                "maze " + address.params().query(),
                room -> size,
                within -> recorder.maze(address, within),
                Maze::bytes);
    }

    Attempts<Solution> solution(Address address) {
        return untraced(
                "solution " + address.watching(Watch.SOLVER).params().query(),
                room -> new Size((SEARCHING + extra(address)) * address.size(room), SOLUTION * address.size(room)),
                within -> address.search(recorder.maze(address.maze(), within)).run(within),
                solution -> solution.bytes() + solution.maze().bytes());
    }

    /**
     * The jobs for a run that records no steps. {@code sizes} gives the memory needed when there is room for a given
     * number of states.
     */
    private <T> Attempts<T> untraced(
            String key, IntFunction<Size> sizes, Function<Budget, T> compute, ToLongFunction<T> bytes) {
        Size few = sizes.apply(FEW_STATES);
        return attempts(new Job<>(key, few.peak, few.kept, false, () -> compute.apply(light(0)), bytes), room -> {
            Size size = sizes.apply(room);
            return new Job<>(
                    key, size.peak + HEAVY_EXTRA, size.kept, true, () -> compute.apply(budget.withStates(room)), bytes);
        });
    }

    private static <T> Attempts<T> attempts(Job<T> quick, IntFunction<Job<T>> heavy) {
        Job<T> roomy = heavy.apply(MANY_STATES);
        Job<T> inFull = heavy.apply(StateLimit.MAX);
        return new Attempts<>(
                roomy.peak() == inFull.peak() && roomy.kept() == inFull.kept()
                        ? List.of(trial("quick ", quick))
                        : List.of(trial("quick ", quick), trial("roomy ", roomy)),
                inFull);
    }

    Attempts<Replay> replay(Playable playable) {
        Address address = playable.address();
        return traced(
                "replay " + playable.params().query(),
                room -> new Extent(
                        playable.size() - (address == null ? 0 : address.size() - address.size(room)),
                        isPlain(address),
                        extra(address)),
                (within, overgrown) -> recorder.replay(playable, within, maxReplayBytes(), overgrown),
                Replay::bytes);
    }

    Attempts<Race> race(Comparison comparison) {
        comparison.requireWhole();
        return traced(
                "race " + comparison.params().query(),
                room -> new Extent(
                        comparison.size(room),
                        false,
                        comparison.runs().stream().mapToLong(Jobs::extra).max().orElse(0)),
                (within, overgrown) -> recorder.race(comparison, within, overgrown),
                race -> race.competitors().stream().mapToLong(Competitor::bytes).sum());
    }

    /**
     * The jobs for a recorded run. If {@code recording} outgrows the budget that it is given, it tells its second
     * argument how many bytes it would have needed.
     */
    private <T> Attempts<T> traced(
            String key,
            IntFunction<Extent> extents,
            BiFunction<Budget, LongConsumer, T> recording,
            ToLongFunction<T> bytes) {
        Extent extent = extents.apply(FEW_STATES);
        Budget light = light(Math.min(LIGHT_TRACE, (256 << 10) + 2048 * extent.cells));
        Supplier<T> quickly = () -> recording.apply(light, needed -> {
            throw new TooMuchWork();
        });
        Size size = size(extent, light.traceBytes());
        return attempts(
                new Job<>(key, size.peak, size.kept, false, quickly, bytes),
                states -> tracedInFull(key, extents.apply(states), states, recording, bytes));
    }

    /**
     * Past the limit on a recording, every server shows the result alone. One with little memory records what it can
     * afford, and refuses a run that needs more than that but is within the limit.
     */
    private <T> Job<T> tracedInFull(
            String key,
            Extent extent,
            int states,
            BiFunction<Budget, LongConsumer, T> recording,
            ToLongFunction<T> bytes) {
        long limit = Math.max(0, Math.min(budget.traceBytes(), maxReplayBytes() - CURSOR * extent.cells));
        long room = capacity.of(Account.LARGE) - HEAVY_EXTRA;
        long spare = room - size(extent, 0).peak;
        // If the server has no memory to spare for a recording, the job asks for the most that it could need, so that
        // the lease refuses it before any work is done.
        long traceBytes = spare < 0 || size(extent, limit).peak <= room ? limit : spare;
        Supplier<T> compute =
                () -> recording.apply(budget.withTraceBytes(traceBytes).withStates(states), needed -> {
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
        return new Size(peak + extent.extra * extent.cells, kept);
    }

    private static long extra(@Nullable Address address) {
        return address == null
                ? 0
                : (address.options().corners() == Corners.CUT ? CUT_CORNERS : 0) + (address.hasRules() ? RULES : 0);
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
        return new Budget(budget.steps(), Math.min(traceBytes, budget.traceBytes()), LIGHT_WORK, FEW_STATES);
    }

    private static <T> Job<Optional<T>> trial(String prefix, Job<T> job) {
        Supplier<Optional<T>> attempt = () -> {
            try {
                return Optional.of(job.compute().get());
            } catch (TooMuchWork slow) {
                return Optional.empty();
            }
        };
        return new Job<>(
                prefix + job.key(),
                job.peak(),
                job.kept(),
                job.slow(),
                attempt,
                result -> result.map(job.bytes()::applyAsLong).orElse(0L));
    }
}
