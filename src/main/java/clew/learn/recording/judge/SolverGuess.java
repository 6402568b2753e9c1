package clew.learn.recording.judge;

import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Submitted;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.search.Visits;
import clew.solve.catalogue.Solver;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which search a program is meant to be.
 *
 * @param solvers the likeliest first; the run is right if it is right as any of them, and else is blamed as the first
 * @param sure whether a run that is none of them may be called wrong
 */
record SolverGuess(List<Solver> solvers, boolean sure) {

    private static final List<Solver> BEST_FIRST = List.of(Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);
    private static final Pattern ESTIMATES = Pattern.compile("(?i)heur|manhattan|\\bh\\(|abs\\(.*\\+.*abs\\(");

    /** Names come before behaviour, or else a BFS with a stack for its queue would pass as a DFS. */
    static SolverGuess of(SearchContext run) {
        Visits main = run.main();
        if (main.source() == Visits.Source.CALLS) {
            return only(Solver.DFS);
        }
        Optional<Solver> named = named(run);
        LayerKind kind = main.layer().kind();
        if (named.isPresent() && (kind != LayerKind.HEAP || BEST_FIRST.contains(named.get()))) {
            return only(named.get());
        } else if (kind == LayerKind.STACK) {
            return only(NameHints.has(main.layer().name(), "queue") ? Solver.BFS : Solver.DFS);
        } else if (kind == LayerKind.QUEUE
                || (kind == LayerKind.CELLS && NameHints.has(main.layer().name(), "queue", "q"))) {
            return only(Solver.BFS);
        } else if (kind == LayerKind.HEAP) {
            boolean estimates = run.source().has(ESTIMATES);
            return new SolverGuess(
                    estimates ? List.of(Solver.ASTAR, Solver.GREEDY, Solver.DIJKSTRA) : BEST_FIRST, true);
        }
        return new SolverGuess(List.of(Solver.BFS, Solver.DFS, Solver.DIJKSTRA, Solver.ASTAR), false);
    }

    static SolverGuess only(Solver solver) {
        return new SolverGuess(List.of(solver), true);
    }

    static boolean usesHeap(Solver solver) {
        return BEST_FIRST.contains(solver);
    }

    /** By the innermost function that names one, or else by a file. A file with several searches may name only one. */
    private static Optional<Solver> named(SearchContext run) {
        List<Call> calls = run.recording()
                .moment(run.search().firstVisit())
                .call()
                .scopes()
                .toList();
        List<String> files =
                run.recording().files().stream().map(Submitted.SourceFile::name).toList();
        return Stream.concat(calls.stream().map(Call::name), calls.stream().map(call -> files.get(call.file())))
                .filter(name -> run.others().isEmpty() || !files.contains(name))
                .flatMap(name -> named(name.replace('.', ' ')).stream())
                .findFirst();
    }

    /** Empty if the name has none, or several. */
    private static Optional<Solver> named(String name) {
        List<Solver> solvers = Stream.of(
                        Optional.of(Solver.BFS).filter(solver -> NameHints.has(name, "bfs", "breadth")),
                        Optional.of(Solver.DFS).filter(solver -> NameHints.has(name, "dfs", "depth")),
                        Optional.of(Solver.DIJKSTRA).filter(solver -> NameHints.has(name, "dijkstra", "ucs")),
                        Optional.of(Solver.ASTAR).filter(solver -> NameHints.has(name, "astar", "star")),
                        Optional.of(Solver.GREEDY).filter(solver -> NameHints.has(name, "greedy")))
                .flatMap(Optional::stream)
                .toList();
        return solvers.size() == 1 ? Optional.of(solvers.get(0)) : Optional.empty();
    }
}
