package clew.web.home;

import clew.run.address.Address;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.compare.Comparison;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.shape.Cost;
import clew.solve.Outcome;
import clew.solve.Solution;
import java.util.Optional;

/**
 * The weight of the heuristic, and what it does to the run on screen.
 *
 * @param raceLink to this weight beside another; empty if the maze is too large for a comparison
 */
public record WeightView(String weight, int visited, String route, String raceLink) {
    /** Empty where no weight bears on what is watched. */
    static Optional<WeightView> of(Address address, Replay replay) {
        SearchOptions options = address.options();
        if (!options.solver().takesWeight()
                || address.watch() != Watch.SOLVER
                || !(replay.trace().result() instanceof Solution solution)) {
            return Optional.empty();
        }
        String race = Viewport.isWindowed(replay.shape()) ? "" : raceLink(address);
        return Optional.of(new WeightView(options.weightWords(), solution.visited(), route(solution, replay), race));
    }

    private static String route(Solution solution, Replay replay) {
        if (!solution.found()) {
            return solution.outcome() == Outcome.NO_PATH ? "no path" : "gave up";
        }
        long cost = solution.cost();
        long least = replay.stepped()
                ? Long.parseLong(replay.read(cursor -> cursor.view().read("least-cost")))
                : -1;
        String words = "cost " + Cost.text(cost);
        if (least < 0) {
            return words;
        }
        return words
                + (cost == least
                        ? ", the cheapest"
                        : ", " + excess(cost, least) + " the cheapest, " + Cost.text(least));
    }

    private static String excess(long cost, long least) {
        long percent = least == 0 ? 0 : Math.round(100.0 * (double) (cost - least) / (double) least);
        return percent == 0 ? "above" : percent + "% above";
    }

    private static String raceLink(Address address) {
        SearchOptions options = address.options();
        return "/compare?"
                + address.params()
                        .without("weight")
                        .and("solver", options.solver().id())
                        .and(Comparison.numbered("weight", 2), options.weight() == 1 ? "2" : options.weightWords())
                        .query();
    }
}
