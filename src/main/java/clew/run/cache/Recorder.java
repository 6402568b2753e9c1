package clew.run.cache;

import clew.Refusal;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.run.replay.MazeSummary;
import clew.run.replay.Replay;
import clew.run.replay.Unstepped;
import clew.trace.Budget;
import clew.trace.Program;
import clew.trace.Trace;
import clew.trace.listing.Listings;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Computes mazes and runs. It asks for no turn and counts no memory, so the web layer reaches it only through a lease. */
public final class Recorder {
    /** A maze is found here for as long as something else holds it, so trying another solver need not make it again. */
    private final Cache<String, Maze> mazes =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();

    public Maze maze(MazeAddress address, Budget budget) {
        String key = address.params().query();
        Maze maze = mazes.getIfPresent(key);
        if (maze == null) {
            maze = address.load(budget);
            mazes.put(key, maze);
        }
        return maze;
    }

    /** For a run that is known to be small, such as a lesson's. */
    public Replay replay(Playable playable) {
        return replay(playable, Budget.DEFAULT, Long.MAX_VALUE, needed -> {});
    }

    /**
     * A run that outgrows the budget's bytes, or would hold more than {@code maxBytes}, is shown without its steps.
     *
     * @param overgrown is told how many bytes a recording would have needed if it outgrows the budget, and may throw
     */
    public Replay replay(Playable playable, Budget budget, long maxBytes, LongConsumer overgrown) {
        Address address = playable.address();
        Maze maze = address == null ? null : maze(address.maze(), budget);
        Program<?> program = playable.program().apply(wanted -> maze(wanted, budget));
        Trace<?> trace = program.trace(budget);
        if (!trace.hasSteps()) {
            overgrown.accept(trace.fullBytes());
        }
        MazeSummary summary = address == null || maze == null ? null : MazeSummary.of(maze, address, trace.result());
        Listings listings = trace.listings();
        Optional<Replay> stepped = trace.hasSteps() ? Replay.within(maxBytes, trace, summary) : Optional.empty();
        if (stepped.isPresent()) {
            return stepped.get();
        }
        trace = Unstepped.of(trace);
        return Replay.unstepped(trace, listings, summary);
    }

    /** The solvers share the budget's bytes. */
    public Race race(Comparison comparison, Budget budget, LongConsumer overgrown) {
        Map<Params, Competitor> recorded = new HashMap<>();
        List<Competitor> competitors = new ArrayList<>();
        long used = 0;
        for (Playable run : comparison.playables()) {
            Competitor twin = recorded.get(run.params());
            if (twin != null) {
                competitors.add(twin);
                continue;
            }
            long before = used;
            Budget left = budget.withTraceBytes(budget.traceBytes() - used);
            Replay replay = replay(run, left, Long.MAX_VALUE, needed -> overgrown.accept(before + needed));
            if (!replay.stepped()) {
                throw new Refusal(run.title() + " takes too many steps here to be compared.");
            }
            used += replay.trace().bytes();
            Competitor competitor = replay.read(cursor -> new Competitor(replay, cursor));
            recorded.put(run.params(), competitor);
            competitors.add(competitor);
        }
        return new Race(
                comparison.titles(),
                competitors,
                maze(comparison.maze(), budget).shape(),
                comparison.walk().isPresent());
    }
}
