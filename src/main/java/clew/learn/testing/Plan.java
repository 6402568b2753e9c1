package clew.learn.testing;

import clew.learn.check.Check;
import clew.learn.check.Subject;
import clew.solve.catalogue.Solver;
import org.jspecify.annotations.Nullable;

/**
 * What a test is asked to do.
 *
 * @param prints null to tell visits from a path by the output
 * @param all whether to go on past the first failure, for a score
 * @param seconds how long one run may take
 */
public record Plan(Solver solver, @Nullable Subject prints, Symbols symbols, boolean all, long seed, int seconds) {
    public static final long USUAL_SEED = 1;
    public static final int USUAL_SECONDS = 10;
    public static final int MAX_SECONDS = 120;

    /** How many bytes one run may print. */
    public static final int MAX_OUTPUT = 200_000;

    public Plan {
        Check.requireCheckable(solver);
    }

    boolean heedsCosts() {
        return Check.heedsCosts(solver);
    }
}
