package clew.trace;

import clew.trace.listing.Listings;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm with its inputs, ready to be run any number of times with the same outcome.
 *
 * @param id names its captions, and its textbook listings if it has them
 * @param listings what to show in place of those that the id names, or null
 * @param wording null to show it in the algorithm's own terms
 */
public record Program<R>(
        String id,
        Function<Run, Algorithm<R>> instance,
        @Nullable Listings listings,
        @Nullable Wording<R> wording) {

    /**
     * Shows a run in the terms of the problem that it answers.
     *
     * @param theme a variant of the palette, or empty
     * @param wall what the legend calls a wall
     * @param captions the id of those to show in place of the algorithm's, or null
     * @param ending the last caption, from the result and the algorithm's own last caption
     */
    public record Wording<R>(
            String theme, String wall, @Nullable String captions, BiFunction<R, String, String> ending) {
        /** For a run with other steps. */
        public Wording<R> withoutCaptions() {
            return new Wording<>(theme, wall, null, ending);
        }
    }

    public Program(String id, Function<Run, Algorithm<R>> instance, @Nullable Listings listings) {
        this(id, instance, listings, null);
    }

    public Program(String id, Function<Run, Algorithm<R>> instance) {
        this(id, instance, null);
    }

    /** The id of its captions. */
    public String captions() {
        String own = wording == null ? null : wording.captions();
        return own == null ? id : own;
    }

    /** Runs it with nothing logged. */
    public R run(Budget budget) {
        return instance.apply(new Run(null, false, budget)).finish();
    }

    public R run() {
        return run(Budget.DEFAULT);
    }

    public Trace<R> trace(Budget budget) {
        return new Trace<>(this, budget);
    }

    public Trace<R> trace() {
        return trace(Budget.DEFAULT);
    }
}
