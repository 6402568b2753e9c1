package clew.learn.recording.judge;

import clew.learn.check.Cause;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Traversal.Move;
import clew.learn.recording.judge.Traversal.Turn;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.search.Verdict.Visited;
import clew.learn.recording.search.Visits;
import clew.trace.listing.Language;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds where a search adds a cell that it has already gone on from, only to go on from it again. A cell that was
 * added twice before its first visit is no fault.
 */
record Repeats(SearchContext run) {

    private static final int MAX_VARIABLES = 200;

    Optional<Mistake> first(Hypothesis hypothesis) {
        if (run.main().source() != Visits.Source.FRONTIER) {
            return Optional.empty();
        }
        Map<Spot, Integer> expanded = new HashMap<>();
        List<Visited> visits = hypothesis.traversal().everyTurn().stream()
                .filter(Turn::goesOn)
                .map(Turn::visit)
                .toList();
        visits.forEach(visit -> expanded.putIfAbsent(visit.spot(), visit.step()));
        // A stack may put a cell straight back, to come back to it.
        Set<Integer> putBack = hypothesis.traversal().moves().stream()
                .filter(move -> move.from().equals(move.to()))
                .map(Move::step)
                .collect(Collectors.toSet());
        return visits.stream()
                .filter(visit ->
                        visit.since() > expanded.getOrDefault(visit.spot(), 0) && !putBack.contains(visit.since()))
                .min(Comparator.comparingInt(Visited::since))
                // A heap may open a cell again at a lower cost.
                .filter(again -> !SolverGuess.usesHeap(hypothesis.solver()) || cause().isPresent())
                .map(again -> new Mistake(
                        Mistake.Kind.USUAL_DISORDER,
                        again.since(),
                        again.spot(),
                        List.of(),
                        "puts " + again.spot().name() + " into "
                                + run.main().layer().name() + " again",
                        "The search visited it at step %d, and goes on from it once more at step %d."
                                .formatted(expanded.get(again.spot()), again.step()),
                        cause().orElse(Wording.advice(List.of(Cause.VISITED_TWICE)))));
    }

    /** Why the marks do not work, where that can be seen. Moves the recording. */
    Optional<String> cause() {
        run.recording().seek(run.search().firstVisit());
        Map<String, HeapObject> named = new LinkedHashMap<>();
        for (HeapObject scope : run.recording().scopes()) {
            scope.entries().limit(MAX_VARIABLES).forEach(variable -> {
                if (variable.value() instanceof HeapObject marks
                        && marks.kind() != HeapObject.Kind.OBJECT
                        && NameHints.isVisited(variable.name())
                        && duringSearch(scope)
                                .noneMatch(change -> change instanceof Change.Put put
                                        && put.key().equals(variable.key()))) {
                    named.putIfAbsent(variable.name(), marks);
                }
            });
        }
        // Only now do the later cells have their fields.
        run.recording().seek(run.search().end());
        return named.entrySet().stream()
                .flatMap(marks -> cause(marks.getKey(), marks.getValue()).stream())
                .findFirst();
    }

    private Stream<Change> duringSearch(Value value) {
        return value instanceof HeapObject object
                ? object.history().stream()
                        .filter(change -> change.step() > run.search().firstVisit())
                : Stream.empty();
    }

    private Optional<String> cause(String name, HeapObject marks) {
        if (Stream.concat(Stream.of(marks), marks.items().stream().distinct())
                .allMatch(part -> duringSearch(part).findAny().isEmpty())) {
            return Optional.of("The search never marks a cell in " + name + ".");
        }
        String methods = run.recording().language() == Language.JAVA ? "equals and hashCode" : "__eq__ and __hash__";
        Set<CellReader.Pair> held = new HashSet<>();
        for (Change change : marks.history()) {
            if (change instanceof Change.Put put && put.key() instanceof HeapObject key) {
                CellReader.Pair cell = CellReader.exact(key);
                if (put.after() == null) {
                    held.remove(cell);
                } else if (cell != null && put.before() == null && !held.add(cell)) {
                    return Optional.of(name + " comes to hold the same cell twice, as two " + key.type()
                            + " objects that do not count as equal. Compare them by row and column, in " + methods
                            + ".");
                }
            }
        }
        return Optional.empty();
    }
}
