package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.space.Marking;
import clew.space.Problem;
import clew.space.States;
import clew.trace.Budget;
import clew.trace.Program;
import clew.trace.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Where a search that marks cells loses the answer. The right route is found by marking states; the mistake is then run
 * again, to see which move of that route, nearest to its start, it throws away. All before that move is as it should be.
 *
 * @param step the number of the step that throws the move away, or 0 if none is to blame
 * @param cell the cell that the move enters
 * @param ending compares the run's result with the right one
 */
record Loss(int step, int cell, String ending) {
    /** What a solver's result is judged by. */
    enum Aim {
        ANY_ROUTE,
        FEWEST_MOVES,
        LEAST_COST
    }

    /**
     * Names a state by its layer's contents and its cell. A state's number would not do, since it differs from run to
     * run.
     */
    private record StateKey(long layer, int cell) {
        static StateKey of(Search search, int state) {
            States states = search.space.states().orElseThrow();
            return state == States.SOURCE
                    ? new StateKey(0, NONE)
                    : new StateKey(states.layer(states.layerOf(state)).bits(), states.cell(state));
        }
    }

    /** Runs the right search, and notes the place of each state on its route. */
    private static final class Right {
        final Map<StateKey, Integer> places = new HashMap<>();
        final Solution solution;

        Right(Problem problem, BiFunction<Run, Problem, Search> solver, Budget budget) {
            List<Search> made = new ArrayList<>();
            solution = new Program<>("right", run -> {
                        made.add(solver.apply(run, problem));
                        return made.get(0);
                    })
                    .run(budget);
            Search search = made.get(0);
            int cell = Integer.MIN_VALUE;
            for (int i = search.route.size() - 1; i >= 0; i--) {
                StateKey key = StateKey.of(search, search.route.get(i));
                // A turn on the key is part of the next move, for a search that marks cells.
                if (key.cell != cell) {
                    places.put(key, places.size());
                }
                cell = key.cell;
            }
        }
    }

    /** Runs the mistake, and notes the first move of the right route that it throws away. */
    private static final class Wrong {
        final Solution solution;
        int place = Integer.MAX_VALUE;
        int step;
        int cell = NONE;
        String name = "";

        Wrong(Problem problem, BiFunction<Run, Problem, Search> solver, Map<StateKey, Integer> places, Budget budget) {
            solution = new Program<>("wrong", run -> {
                        Search search = solver.apply(run, problem);
                        search.onDiscard((from, near) -> {
                            int at = places.getOrDefault(StateKey.of(search, near), NONE);
                            if (at > 0
                                    && at < place
                                    && places.getOrDefault(StateKey.of(search, from), NONE) == at - 1) {
                                place = at;
                                step = run.steps();
                                cell = search.space.cell(near);
                                name = search.space.name(near);
                            }
                        });
                        return search;
                    })
                    .run(budget);
        }

        String blame() {
            return " It needs " + name + ", which step " + step + " threw away.";
        }
    }

    static Loss of(Problem problem, BiFunction<Run, Problem, Search> solver, Aim aim, Budget budget) {
        Problem exact = problem.with(problem.rules().marking(Marking.STATES)).weighted(1);
        // A route's moves are counted differently once each may hold a turn, so only its cost can be compared.
        boolean byCost = problem.rules().turns() || (aim != Aim.FEWEST_MOVES && !problem.movesCostTheSame());
        Right right = new Right(
                exact,
                byCost || problem.movesCostTheSame() ? RouteRating.cheapestSolver(exact) : BreadthFirst::new,
                budget);
        Wrong wrong = new Wrong(problem, solver, right.places, budget);
        if (!wrong.solution.found()) {
            return ofNoRoute(right.solution, wrong, byCost);
        }
        String taken = "The route " + measure(wrong.solution, byCost);
        if (aim == Aim.ANY_ROUTE) {
            return blameless(taken + ". Marking cells got away with it here: this solver promises only some route.");
        }
        if (!right.solution.found()) {
            return blameless(taken + ". There are too many states to compare it with the right answer.");
        }
        if (byCost
                ? wrong.solution.cost() == right.solution.cost()
                : wrong.solution.moves() == right.solution.moves()) {
            return blameless(taken + ", which is the right answer. Marking cells got away with it here.");
        }
        String worse = taken + ", but the best " + measure(right.solution, byCost) + ".";
        return wrong.step == 0
                ? blameless(worse + " No mark stood in its way: this solver is not sure to find the cheapest.")
                : new Loss(wrong.step, wrong.cell, worse + wrong.blame());
    }

    private static Loss ofNoRoute(Solution right, Wrong wrong, boolean byCost) {
        return switch (right.outcome()) {
            case FOUND ->
                new Loss(
                        wrong.step,
                        wrong.cell,
                        "That is wrong: the best route " + measure(right, byCost) + "." + wrong.blame());
            case NO_PATH ->
                blameless("That proves nothing, but it got away with it: marking states finds none either.");
            default -> blameless("That proves nothing, and there are too many states to work out the right answer.");
        };
    }

    private static Loss blameless(String ending) {
        return new Loss(0, NONE, ending);
    }

    private static String measure(Solution solution, boolean byCost) {
        return byCost
                ? "costs " + Cost.text(solution.cost())
                : "takes " + solution.moves() + (solution.moves() == 1 ? " move" : " moves");
    }
}
