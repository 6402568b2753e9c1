package clew.learn.check;

import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges the path that a search returned. */
final class PathJudge extends Judge {
    PathJudge(Check check, SearchGraph graph) {
        super(check, graph);
    }

    @Override
    public boolean accepts(List<Spot> spots) {
        return rules(spots).get().accepts(spots);
    }

    /**
     * The rules to hold the path to. Being a best route is tested only once it is known to be a route, so a move
     * through a wall is reported even if the path had left the best route earlier.
     */
    private Supplier<Validator> rules(List<Spot> spots) {
        SearchGraph maze = graph;
        if (seeksBestRoute() && isRoute(spots) && !isExcused(spots)) {
            GoalDistances distances = distances();
            return () -> new RouteValidator.Best(maze, distances);
        }
        boolean solvable = !spots.isEmpty() || isSolvable();
        return () -> new RouteValidator(maze, solvable);
    }

    private boolean seeksBestRoute() {
        return check.solver() == Solver.BFS || check.heedsCosts();
    }

    /** Whether A*'s heuristic can lead it to a route as dear as this. With diagonals, Manhattan's is up to √2 times too high. */
    private boolean isExcused(List<Spot> route) {
        if (check.solver() == Solver.ASTAR && graph.terms.isGraph()) {
            return graph.moves.problem().heuristicFlaw().isPresent()
                    && MisledSearch.mayReturn(graph, route, total(route));
        }
        Heuristic named = check.heuristic();
        return check.solver() == Solver.ASTAR
                && named != null
                && named.overestimates(graph.moves.diagonals())
                && total(route) <= Math.sqrt(2) * (double) distances().from(graph.start());
    }

    private long total(List<Spot> route) {
        return IntStream.range(1, route.size())
                .mapToLong(i -> distances().price(graph.cell(route.get(i - 1)), graph.cell(route.get(i))))
                .sum();
    }

    @Override
    Ruling ruleAsGiven(List<Spot> spots) {
        Supplier<Validator> rules = rules(spots);
        Validator validator = rules.get();
        if (validator.accepts(spots)) {
            return new Ruling(new Report.Valid(List.of(), praise(spots), null, ""), rules);
        }
        return new Ruling(
                validator.count() == spots.size()
                        ? stoppedEarly(validator, spots)
                        : illegal(validator, spots, "", new Diagnosis(this, spots).ofPath()),
                rules);
    }

    private String praise(List<Spot> spots) {
        if (spots.isEmpty()) {
            return graph.terms.say("Right: this maze has no path, and the output gives none.");
        }
        long total = total(spots);
        long best = distances().from(graph.start());
        String rank = total == best
                ? ", and none is " + (check.heedsCosts() ? "cheaper." : "shorter.")
                : ". The best " + distances().words(best) + ", but " + unsureSearch() + " need not find it.";
        return "A valid route: it " + distances().words(total) + rank;
    }

    private String unsureSearch() {
        if (check.solver() != Solver.ASTAR) {
            return check.isDepthFirst() ? "depth-first search" : "greedy search";
        }
        return graph.terms.isGraph()
                ? graph.moves.problem().heuristicFlaw().orElseThrow() + ", so A*"
                : "A* with a heuristic that overestimates";
    }

    private Report.Wrong stoppedEarly(Validator validator, List<Spot> spots) {
        List<Integer> legal = validator.legal();
        String fault = spots.isEmpty()
                ? graph.terms.say("The path is empty, but this maze has one.")
                : "The path ends at " + spots.get(spots.size() - 1).name(graph.shape) + ", which is not a goal."
                        + (isSolvable() ? "" : graph.terms.say(" This maze has no path, so it should be empty."));
        boolean oneShort = !spots.isEmpty() && legal.stream().anyMatch(graph::isGoal);
        List<Cause> causes = oneShort ? List.of(Cause.PATH_CUT_SHORT) : new Diagnosis(this, spots).ofPath();
        return new Report.Wrong(spots.size() + 1, null, legal, fault, causes, graph.terms);
    }
}
