package clew.solve;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.space.Distances;
import clew.space.Problem;
import clew.trace.Program;
import org.jspecify.annotations.Nullable;

/** Compares a route with the best possible, for a search's last caption. */
final class Verdict {
    private record Best(int moves, long cost) {}

    private final Problem problem;
    private final boolean respectsTerrain;
    private @Nullable Best best; // searched for only once the end is shown

    Verdict(Problem problem, boolean respectsTerrain) {
        this.problem = problem;
        this.respectsTerrain = respectsTerrain;
    }

    String on(int moves, long cost) {
        if (best == null) {
            int fewest = Distances.of(problem.space()).toGoal().orElseThrow();
            long least = problem.movesCostTheSame()
                    ? fewest * Cost.STRAIGHT
                    : new Program<>("dijkstra", run -> new Dijkstra(run, problem))
                            .run()
                            .cost();
            best = new Best(fewest, least);
        }
        String taken = "The route takes " + moves + (moves == 1 ? " move" : " moves");
        if (problem.movesCostTheSame()) {
            return taken
                    + (moves == best.moves ? ", and none is shorter." : "; the shortest takes " + best.moves + ".");
        }
        return taken
                + (moves == best.moves ? " (the fewest)" : " (the fewest is " + best.moves + ")")
                + onCost(cost, best.cost)
                + (respectsTerrain ? "" : ignored());
    }

    private String ignored() {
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
