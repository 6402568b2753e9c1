package clew.solve.catalogue;

import static clew.solve.catalogue.Guarantee.FEWEST_MOVES;
import static clew.solve.catalogue.Guarantee.FINDS_PATH;
import static clew.solve.catalogue.Guarantee.LEAST_COST;

import clew.shape.Graph;
import clew.solve.AllRoutes;
import clew.solve.PathSearch;
import clew.space.Problem;
import clew.space.StateLimit;
import java.util.Optional;
import java.util.Set;

/** Puts into one line what a solver guarantees on a problem that it can run on. */
record Promise(Solver solver, Problem problem) {
    String line() {
        return problem.rules().marksCells()
                ? "Marks cells, not states: it may miss the best route, or every route."
                : assurance() + blindSpots() + onRules();
    }

    private String assurance() {
        return switch (solver) {
            case REGIONS -> "Counts every region exactly, and seeks no route.";
            case SPREAD -> "Reaches all that the starts lead to, in the fewest rounds, and seeks no route.";
            case ALL_ROUTES ->
                "Finds all routes. Gives up past " + AllRoutes.ROUTE_LIMIT + " or " + PathSearch.LIMIT + ".";
            default -> onOneRoute() + (solver.forgets() ? " Gives up past " + PathSearch.LIMIT + "." : "");
        };
    }

    private String onOneRoute() {
        if (!has(FINDS_PATH) && !solver.forgets()) {
            return solver.mayMissPath(problem)
                    ? "Sure to find a path only if straight moves give one, in a maze without loops."
                    : "Sure to find a path only in a maze without loops.";
        }
        if (solver.mayMissPath(problem)) {
            return "Finds a path only if straight moves give one, maybe not the shortest.";
        }
        Optional<String> flaw = solver.misledBy(problem);
        if (flaw.isPresent()) {
            return isBoundedByWeight()
                    ? "Finds a path that costs at most " + problem.weightWords() + " times the cheapest."
                    : "Finds a path, maybe not the cheapest: " + flaw.get() + ".";
        }
        Set<Guarantee> sure = solver.guarantees(problem);
        String best = sure.contains(FEWEST_MOVES)
                ? "with the fewest moves"
                : sure.contains(LEAST_COST) ? "at the least cost" : "maybe not the shortest";
        return (solver.forgets() ? "Finds a path " : "Finds a path if there is one, ") + best + ".";
    }

    /**
     * Whether the route costs at most the weight times the cheapest. That holds if the weight is the heuristic's only
     * flaw, but the proof does not cover jump point search.
     */
    private boolean isBoundedByWeight() {
        return solver != Solver.JUMP_POINT
                && problem.weight() > 1
                && solver.misledBy(problem.weighted(1)).isEmpty();
    }

    private String blindSpots() {
        if (problem.maze().shape() instanceof Graph graph) {
            return (graph.hasCosts() && !has(LEAST_COST) ? " Ignores costs." : "")
                    + (solver.usesHeuristic() && !graph.hasEstimates()
                            ? " This graph gives no estimates, so h is 0."
                            : "");
        }
        boolean terrain = problem.maze().hasTerrain() && !has(LEAST_COST);
        boolean diagonals = problem.diagonals() && !solver.usesDiagonals();
        if (terrain) {
            return diagonals ? " Ignores terrain and diagonals." : " Ignores terrain.";
        }
        return diagonals ? " Ignores diagonals." : "";
    }

    private String onRules() {
        String limit = problem.mayRunOutOfStates() ? " Gives up past " + StateLimit.WORDS + "." : "";
        if (problem.rules().keepMovesAlike() || !has(FEWEST_MOVES)) {
            return limit;
        }
        return (problem.rules().roll()
                        ? " A roll of any length is one move, so the route may not be the shortest."
                        : " A turn counts as one move, so the route may not be the cheapest.")
                + limit;
    }

    private boolean has(Guarantee guarantee) {
        return solver.guarantees().contains(guarantee);
    }
}
