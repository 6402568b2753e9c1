package clew.learn.recording.judge;

import clew.learn.check.Check;
import clew.learn.check.Judge;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Verdict.Visited;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks the route that a search with right visits ends with, if it has just one. Only a fault that is certain is
 * reported.
 */
record Routes(SearchContext run, Hypothesis hypothesis) {

    private static final int MAX_RETURNS = 20;
    private static final int MAX_PATHS = 8;

    /**
     * A list that runs between the start and the goal.
     *
     * @param cells from the start to the goal, with both
     * @param added the step that first put each of its own cells there
     */
    private record Held(String name, List<Spot> cells, Map<Spot, Integer> added) {

        int step(Spot spot) {
            return added.getOrDefault(spot, 0);
        }
    }

    /** The route's fault, unless it is right under any of the hypotheses that fit the visits. Moves the recording. */
    Optional<Mistake> fault(List<Hypothesis> hypotheses) {
        List<Held> held = held();
        if (held.stream().map(Held::cells).distinct().count() != 1) {
            return Optional.empty();
        }
        List<Spot> cells = held.get(0).cells;
        // A program may turn its cells round to show them as x and y.
        List<Spot> swapped = cells.stream().map(Spot::swapped).toList();
        if (Stream.concat(Stream.of(hypothesis), hypotheses.stream()).anyMatch(each -> {
            Judge judge = judge(each, each.solver());
            return (judge.accepts(cells) || judge.accepts(swapped)) && each.isRight();
        })) {
            return Optional.empty();
        }
        boolean broken = !connects(cells);
        return held.stream()
                .flatMap(route -> broken ? gaps(route) : detour(route).stream())
                .min(Comparator.comparingInt(mistake -> mistake.fault().step()));
    }

    /** With diagonals the Manhattan heuristic excuses a dearer route. */
    private static Judge judge(Hypothesis hypothesis, Solver solver) {
        return new Check(hypothesis.space(), solver, Heuristic.MANHATTAN, false, Subject.PATH).judge();
    }

    /** The routes that the program holds as the run ends, and as its last functions return. */
    private List<Held> held() {
        Recording recording = run.recording();
        List<Held> held = new ArrayList<>();
        if (!recording.ending().isFinished()
                || !run.others().isEmpty()
                || !run.found().goalKnown()
                || run.maze().goals().size() != 1) {
            return held;
        }
        List<VariableLayer> paths = run.layers().stream()
                .filter(layer -> layer.kind() == LayerKind.PATH)
                .limit(MAX_PATHS)
                .toList();
        IntStream.iterate(recording.total(), step -> step >= run.search().end(), step -> step - 1)
                .filter(step ->
                        step == recording.total() || recording.moment(step).exit() == Moment.Exit.RETURN)
                .limit(MAX_RETURNS)
                .forEach(step -> {
                    recording.seek(step);
                    paths.forEach(layer -> run.reader()
                            .read(layer)
                            .flatMap(contents -> held(layer, contents))
                            .ifPresent(held::add));
                });
        // One list may go by several names, of which the earliest is the one that made it.
        Collections.reverse(held);
        return held;
    }

    private Optional<Held> held(VariableLayer layer, Contents contents) {
        List<Spot> cells = contents.items().stream().map(Contents.Item::spot).toList();
        List<Spot> reversed = new ArrayList<>(cells);
        Collections.reverse(reversed);
        return Stream.of(cells, reversed)
                .flatMap(way -> withEnds(way).stream())
                .min(Comparator.comparingInt(List::size))
                .map(route -> new Held(layer.name(), route, added(layer, contents)));
    }

    private Optional<List<Spot>> withEnds(List<Spot> cells) {
        Spot goal = Spot.of(run.maze().shape(), run.maze().goals().get(0));
        List<Spot> route = new ArrayList<>(cells);
        if (!route.isEmpty() && hypothesis.joins(run.start(), route.get(0))) {
            route.add(0, run.start());
        }
        if (!route.isEmpty() && hypothesis.joins(route.get(route.size() - 1), goal)) {
            route.add(goal);
        }
        // A list of just the two ends was never meant as a route.
        return Optional.of(route)
                .filter(whole -> cells.size() > 2
                        && whole.get(0).equals(run.start())
                        && whole.get(whole.size() - 1).equals(goal));
    }

    private Map<Spot, Integer> added(VariableLayer layer, Contents contents) {
        Map<Spot, Integer> added = new HashMap<>();
        if (contents.value() instanceof HeapObject list && layer.form() instanceof VariableLayer.ManyCells form) {
            for (Change change : list.history()) {
                if (change instanceof Change.Splice splice) {
                    splice.added().forEach(value -> {
                        CellReader.Pair pair = form.reader().read(value);
                        if (pair != null) {
                            added.putIfAbsent(run.found().orientation().spot(pair), change.step());
                        }
                    });
                }
            }
        }
        return added;
    }

    /** In any order, since a list that is called a path may hold the visits, or a route's cells row by row. */
    private boolean connects(List<Spot> cells) {
        Set<Spot> left = new HashSet<>(cells);
        Deque<Spot> reached = new ArrayDeque<>(List.of(run.start()));
        while (!reached.isEmpty()) {
            Spot from = reached.pop();
            for (int cell : hypothesis.space().neighbours(from.cell(run.maze().shape()))) {
                Spot to = Spot.of(run.maze().shape(), cell);
                if (left.remove(to)) {
                    reached.push(to);
                }
            }
        }
        return !left.contains(cells.get(cells.size() - 1));
    }

    private Stream<Mistake> gaps(Held route) {
        return IntStream.range(1, route.cells.size()).boxed().flatMap(i -> {
            Spot from = route.cells.get(i - 1);
            Spot to = route.cells.get(i);
            if (from.equals(to) || hypothesis.joins(from, to)) {
                return Stream.empty();
            }
            Spot later = route.step(to) >= route.step(from) ? to : from;
            Spot blamed = Stream.of(from, to)
                    .filter(spot -> !run.isOpen(spot))
                    .findFirst()
                    .orElse(later);
            String grounds = run.isOpen(blamed)
                    ? from.name() + " and " + to.name() + " follow each other in it, but "
                            + (run.isWalledOff(from, to) ? "a wall stands between them." : "no move joins them.")
                    : blamed.name() + (run.isWall(blamed) ? " is a wall." : " is outside the maze.");
            return mistake(route, blamed, grounds).stream();
        });
    }

    private Optional<Mistake> detour(Held route) {
        if (!judge(hypothesis, Solver.DFS).accepts(route.cells)
                || route.cells.containsAll(
                        hypothesis.visits().stream().map(Visited::spot).toList())
                || !(judge(hypothesis, hypothesis.solver()).report(route.cells) instanceof Report.Wrong wrong)) {
            return Optional.empty();
        }
        // The checker numbers the cells from the start, which the program's list may not.
        String grounds = wrong.finding().replaceFirst("^\\w+ \\d+, (\\(.*?\\)),", "$1");
        return Optional.ofNullable(wrong.spot()).flatMap(spot -> mistake(route, spot, grounds));
    }

    private static Optional<Mistake> mistake(Held route, Spot spot, String grounds) {
        String deed = "puts " + spot.name() + " into " + route.name;
        return Optional.ofNullable(route.added.get(spot))
                .map(step -> new Mistake(Mistake.Kind.ROUTE, step, spot, List.of(), deed, grounds, ""));
    }
}
