package clew.run.compare;

import clew.Refusal;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.solve.catalogue.Solver;
import java.util.List;

/** The address of a comparison: two to four solvers on one maze, under the same rules. */
public record Comparison(List<Address> runs) {
    public static final int MAX_SOLVERS = 4;

    private static final List<Solver> USUAL = List.of(Solver.DFS, Solver.BFS, Solver.ASTAR, Solver.GREEDY);
    private static final List<Solver> USUAL_ON_A_GRAPH =
            List.of(Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);

    public static Comparison parse(Params params, SolverSession session) {
        List<Solver> named = params.choices("solver", Solver.values(), Solver::id);
        if (named.size() == 1 || named.size() > MAX_SOLVERS) {
            throw new Refusal("A comparison takes the parameter solver 2 to " + MAX_SOLVERS + " times.");
        }
        MazeAddress maze = MazeAddress.parse(params, MazeSource.parse(params, session));
        List<Solver> usual = maze.source().tiling().isPresent() ? USUAL : USUAL_ON_A_GRAPH;
        return new Comparison((named.isEmpty() ? usual : named)
                .stream()
                        .map(solver -> new Address(maze, SearchOptions.parse(params, solver), Watch.SOLVER))
                        .toList());
    }

    public MazeAddress maze() {
        return runs.get(0).maze();
    }

    /** Refuses a maze too large to be shown whole. */
    public void requireWhole() {
        maze().source().tiling().filter(Viewport::isWindowed).ifPresent(grid -> {
            throw new Refusal("A comparison shows mazes of up to %d cells a side, and this one is %d by %d."
                    .formatted(Viewport.WHOLE_SIDE, grid.rows(), grid.cols()));
        });
    }

    public Params params() {
        Params params = maze().params();
        for (Address run : runs) {
            params = params.and("solver", run.options().solver().id());
        }
        // An order that is one solver's default must still be spelled out if it is not another's.
        Params order = runs.stream()
                .map(run -> run.options().params().only(List.of("order")))
                .filter(spelled -> spelled.has("order"))
                .findFirst()
                .orElse(Params.NONE);
        return params.and(order).and(runs.get(0).options().params().without("solver", "order"));
    }
}
