package clew.web.home;

import clew.learn.check.Check;
import clew.learn.predict.Quiz;
import clew.run.address.Address;
import clew.solve.catalogue.Solver;
import org.jspecify.annotations.Nullable;

/**
 * The exercises on a run. One that would refuse the run, or put another solver in its place, has no link.
 *
 * @param limit why an exercise is missing, or empty
 */
public record Homework(
        @Nullable String predictLink, @Nullable String checkLink, String limit) {
    /** A run that is not {@code stepped} is too long to have questions. */
    static Homework of(Address address, boolean stepped) {
        if (!address.isPlainSearch()) {
            return new Homework(null, null, "Predict and Check my program are for searches without rules or a weight.");
        }
        Solver solver = address.options().solver();
        if (!Quiz.SOLVERS.contains(solver) || !Check.SOLVERS.contains(solver)) {
            return new Homework(
                    null,
                    null,
                    "For Predict and Check my program, choose recursive depth-first, breadth-first, Dijkstra’s, A* or"
                            + " greedy search.");
        }
        String query = address.params().without("watch").query();
        return stepped
                ? new Homework("/predict?" + query, "/check?" + query, "")
                : new Homework(null, "/check?" + query, "This run is too long for Predict.");
    }
}
