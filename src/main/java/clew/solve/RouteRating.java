package clew.solve;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.space.Distances;
import clew.space.Problem;
import clew.space.TourEstimate;
import clew.trace.Budget;
import clew.trace.Program;
import clew.trace.Run;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Compares a route with the best possible, for a search's last caption. */
final class RouteRating {
    /** Each part is -1 if the search for it gave up. */
    private record Best(int moves, long cost) {}

    private final Problem problem;
    private final boolean respectsTerrain;
    private final Budget budget;
    private @Nullable Best known; // searched for only once the end is shown

    RouteRating(Problem problem, boolean respectsTerrain, Budget budget) {
        this.budget = budget;
        this.problem = problem;
        this.respectsTerrain = respectsTerrain;
    }

    /** For a problem that has a route: what the cheapest costs, or -1 if there are too many states to tell. */
    long leastCost() {
        return best().cost;
    }

    private Best best() {
        if (known == null) {
            known = problem.hasRules() ? bestByRules() : bestOnCells();
        }
        return known;
    }

    String on(int moves, long cost) {
        Best best = best();
        String taken = "The route takes " + moves + (moves == 1 ? " move" : " moves");
        if (best.cost < 0) {
            return taken + (problem.movesCostTheSame() ? "" : " and costs " + Cost.text(cost))
                    + ". There are too many states to compare it with the best.";
        }
        if (problem.movesCostTheSame()) {
            return taken
                    + (moves == best.moves ? ", and none is shorter." : "; the shortest takes " + best.moves + ".");
        }
        return taken
                + (best.moves < 0 ? "" : moves == best.moves ? " (the fewest)" : " (the fewest is " + best.moves + ")")
                + onCost(cost, best.cost)
                + (respectsTerrain ? "" : ignored());
    }

    private Best bestOnCells() {
        int fewest = Distances.of(problem.space()).toGoal().orElseThrow();
        return new Best(
                fewest,
                problem.movesCostTheSame()
                        ? fewest * Cost.STRAIGHT
                        : solve(problem, Dijkstra::new).cost());
    }

    /** Where states may run out, A* is the search that is most likely to finish. */
    static BiFunction<Run, Problem, Search> cheapestSolver(Problem exact) {
        boolean guided = exact.mayRunOutOfStates() && exact.heuristicFlaw().isEmpty() && TourEstimate.fits(exact);
        return guided ? AStar::new : Dijkstra::new;
    }

    private Best bestByRules() {
        Problem exact = problem.weighted(1);
        Solution cheapest = solve(exact, cheapestSolver(exact));
        if (!cheapest.found()) {
            return new Best(-1, -1);
        }
        Solution shortest = problem.movesCostTheSame() ? cheapest : solve(exact, BreadthFirst::new);
        return new Best(shortest.moves(), cheapest.cost());
    }

    private Solution solve(Problem posed, BiFunction<Run, Problem, Search> solver) {
        return new Program<>("verdict", run -> solver.apply(run, posed)).run(budget);
    }

    private String ignored() {
        if (!problem.rules().keepMovesAlike()) {
            return " This solver counts moves, not their cost.";
        }
        if (problem.maze().shape() instanceof Graph) {
            return " This solver ignores costs.";
        }
        return problem.maze().hasTerrain() ? " This solver ignores terrain." : "";
    }

    private static String onCost(long cost, long least) {
        if (cost == least) {
            return " and costs " + Cost.text(cost) + "; none is cheaper.";
        }
        boolean alike = Cost.text(cost).equals(Cost.text(least));
        return " and costs " + (alike ? Cost.text(cost, 6) : Cost.text(cost)) + "; the cheapest costs "
                + (alike ? Cost.text(least, 6) : Cost.text(least)) + ".";
    }
}
