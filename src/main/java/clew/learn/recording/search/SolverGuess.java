package clew.learn.recording.search;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Names;
import clew.solve.catalogue.Solver;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which search a program is meant to be.
 *
 * @param solvers the likeliest first; the run is right if it is right as any of them
 * @param sure whether a run that is none of them may be called wrong
 */
record SolverGuess(List<Solver> solvers, boolean sure) {

    private static final List<Solver> BEST_FIRST = List.of(Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);

    /** Names come before behaviour, or else a BFS with a stack for its queue would pass as a DFS. */
    static SolverGuess of(Search search, Recording recording) {
        Visits main = search.main();
        Optional<Solver> named = recording
                .moment(main.cells().get(0).step())
                .call()
                .scopes()
                .flatMap(call -> Stream.of(
                        call.name(), recording.files().get(call.file()).name()))
                .flatMap(name -> named(name.replace('.', ' ')).stream())
                .findFirst();
        if (named.isPresent()) {
            return new SolverGuess(List.of(named.get()), true);
        }
        if (!main.isFrontier()) {
            return search.isRecursive(recording)
                    ? new SolverGuess(List.of(Solver.DFS), true)
                    : new SolverGuess(List.of(Solver.BFS, Solver.DFS, Solver.DIJKSTRA, Solver.ASTAR), false);
        }
        return switch (main.layer().kind()) {
            case QUEUE -> new SolverGuess(List.of(Solver.BFS), true);
            case STACK ->
                new SolverGuess(List.of(Names.has(main.layer().name(), "queue") ? Solver.BFS : Solver.DFS), true);
            default -> new SolverGuess(BEST_FIRST, true);
        };
    }

    /** Empty if the name has none, or several. */
    private static Optional<Solver> named(String name) {
        List<Solver> solvers = Stream.of(
                        Optional.of(Solver.BFS).filter(solver -> Names.has(name, "bfs", "breadth")),
                        Optional.of(Solver.DFS).filter(solver -> Names.has(name, "dfs", "depth")),
                        Optional.of(Solver.DIJKSTRA).filter(solver -> Names.has(name, "dijkstra", "ucs")),
                        Optional.of(Solver.ASTAR).filter(solver -> Names.has(name, "astar", "star")),
                        Optional.of(Solver.GREEDY).filter(solver -> Names.has(name, "greedy")))
                .flatMap(Optional::stream)
                .toList();
        return solvers.size() == 1 ? Optional.of(solvers.get(0)) : Optional.empty();
    }
}
