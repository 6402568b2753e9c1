package clew.learn.testing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search for a smaller maze on which the program fails in the same way.
 *
 * @param least the simplest failure so far that seems to have the first one's cause
 * @param other the simplest of the same fault with another cause, in case the first cannot be made small
 * @param tried a hash of each maze that was run, so that none is run twice
 */
record Shrinking(Failure least, @Nullable Failure other, List<Integer> tried) {
    static final int MAX_RUNS = 200;

    /**
     * If the failing maze is still large after this many runs, a failure with any cause on any tiny maze is accepted.
     */
    private static final int PATIENCE = 110;

    Shrinking {
        requireNonNull(least);
        tried = List.copyOf(tried);
        if (tried.size() > MAX_RUNS) {
            throw new IllegalArgumentException("Too many runs");
        }
    }

    static Shrinking of(Failure first) {
        return new Shrinking(first, null, List.of());
    }

    /** The failure to report. */
    Failure best() {
        return other != null
                        && !isSmall(least)
                        && other.maze().size() < least.maze().size()
                ? other
                : least;
    }

    private static boolean isSmall(Failure failure) {
        return failure.maze().size() <= TinyMazes.SMALL;
    }

    /** Empty once nothing is left to try. */
    Optional<Sketch> next(Plan plan) {
        Sketch maze = least.maze();
        Optional<Sketch> near = untried(
                Stream.of(TinyMazes.like(maze, plan), Reductions.cuts(maze), Reductions.clearings(maze))
                        .flatMap(Function.identity()),
                maze);
        if (isSmall(least) || (near.isPresent() && tried.size() < PATIENCE)) {
            return near;
        }
        Sketch best = best().maze();
        return isSmall(best())
                ? untried(Stream.concat(Reductions.cuts(best), Reductions.clearings(best)), best)
                : untried(TinyMazes.random(maze, plan).limit(MAX_RUNS), maze);
    }

    private Optional<Sketch> untried(Stream<Sketch> mazes, Sketch toBeat) {
        return mazes.filter(maze -> Reductions.SIMPLER.compare(maze, toBeat) < 0)
                .filter(maze -> !tried.contains(hash(maze)) && maze.hasFewWalks())
                .findFirst();
    }

    private static int hash(Sketch maze) {
        return (maze.cols() + maze.cells()).hashCode();
    }

    /** @param failure how the program failed on that maze, if it did */
    Shrinking after(Sketch maze, @Nullable Failure failure) {
        List<Integer> more = new ArrayList<>(tried);
        more.add(hash(maze));
        if (failure == null || failure.fault() != least.fault()) {
            return new Shrinking(least, other, more);
        } else if (failure.sign() == least.sign()) {
            return new Shrinking(failure, other, more);
        }
        boolean simpler = other == null || Reductions.SIMPLER.compare(maze, other.maze()) < 0;
        return new Shrinking(least, simpler ? failure : other, more);
    }
}
