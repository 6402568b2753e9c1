package clew.web.practice;

import clew.run.address.Address;
import clew.run.address.Params;
import clew.solve.catalogue.Solver;
import java.util.List;

/** Mazes to practise on: small enough to work through by hand, with loops, and with terrain where the solver heeds it. */
public final class SmallMazes {
    private static final List<String> NAMING_A_MAZE = List.of("maze", "kept", "generator", "rows", "cols", "seed");
    private static final long SAMPLE_SEED = 6;

    private SmallMazes() {}

    /** The parameters, with the sample maze if they name none, and with depth-first search if they name no solver either. */
    public static Params orSample(Params params) {
        if (NAMING_A_MAZE.stream().anyMatch(params::has)) {
            return params;
        }
        Solver solver = params.choice("solver", Solver.values(), Solver::id).orElse(Solver.DFS);
        return params.and(sample(solver)).and("solver", solver.id());
    }

    public static Params sample(Solver solver) {
        return unseeded(solver).and("seed", SAMPLE_SEED);
    }

    /** Names another maze of the same shape as this one, each time that it is opened. */
    public static Params another(Address address, Solver solver) {
        return unseeded(solver).and(address.maze().params().only(List.of("shape")));
    }

    private static Params unseeded(Solver solver) {
        boolean heedsTerrain = solver == Solver.DIJKSTRA || solver == Solver.ASTAR;
        boolean spreads = heedsTerrain || solver == Solver.BFS;
        return Params.NONE
                .and("generator", "kruskal")
                .and("rows", spreads ? 4 : 6)
                .and("cols", spreads ? 6 : 8)
                .and("loops", 60)
                .andUnless("terrain", heedsTerrain ? 35 : 0, 0);
    }
}
