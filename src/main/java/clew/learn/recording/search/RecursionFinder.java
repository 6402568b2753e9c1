package clew.learn.recording.search;

import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Visits.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds each tree of recursive calls that hands a cell down. */
record RecursionFinder(Recording recording) {

    private static final int MAX_FUNCTIONS = 8;
    private static final int MAX_TREES = 60;
    private static final int SAMPLES = 50;

    /** A call that has not returned, and the step at which it began. */
    private record Running(Call call, int step) {}

    /** Moves the recording. */
    List<Visits> in(List<VariableLayer> layers) {
        List<VariableLayer> cells = layers.stream()
                .filter(layer -> layer.form() instanceof VariableLayer.OneCell)
                .toList();
        return IntStream.rangeClosed(1, recording.total())
                .mapToObj(step -> recording.moment(step).call())
                .filter(Call::isRecursive)
                .map(Call::name)
                .distinct()
                .limit(MAX_FUNCTIONS)
                .flatMap(function ->
                        parameter(function, cells).stream().flatMap(layer -> trees(function, layer).stream()))
                .toList();
    }

    private boolean enters(int step, String function) {
        Moment moment = recording.moment(step);
        return moment.entry() == Moment.Entry.CALL && moment.call().name().equals(function);
    }

    /**
     * The parameter that holds the cell being visited: the one that takes the most different values. The goal may be
     * passed down too but never changes, and a parent changes less often.
     */
    private Optional<VariableLayer> parameter(String function, List<VariableLayer> layers) {
        Map<VariableLayer, Set<CellReader.Pair>> seen = new LinkedHashMap<>();
        IntStream.rangeClosed(1, recording.total())
                .filter(step -> enters(step, function))
                .limit(SAMPLES)
                .forEach(step -> layers.forEach(layer -> argument(layer, step)
                        .ifPresent(pair -> seen.computeIfAbsent(layer, first -> new HashSet<>())
                                .add(pair))));
        return seen.entrySet().stream()
                .filter(entry -> entry.getValue().size() > 1)
                .max(Comparator.comparingInt(entry -> entry.getValue().size()))
                .map(Map.Entry::getKey);
    }

    private Optional<CellReader.Pair> argument(VariableLayer layer, int step) {
        recording.seek(step);
        return Optional.ofNullable(layer.place().in(recording.now().call().variables()))
                .map(((VariableLayer.OneCell) layer.form())::read);
    }

    private List<Visits> trees(String function, VariableLayer layer) {
        List<Visits> trees = new ArrayList<>();
        Deque<Running> running = new ArrayDeque<>();
        List<Visit> calls = new ArrayList<>();
        for (int step = 1; step <= recording.total() && trees.size() < MAX_TREES; step++) {
            Moment moment = recording.moment(step);
            if (enters(step, function)) {
                int begun = step;
                int since = running.isEmpty() ? step : running.element().step;
                argument(layer, step).ifPresent(pair -> calls.add(new Visit(pair, begun, since)));
                running.push(new Running(moment.call(), step));
            }
            if (!running.isEmpty() && running.element().call.equals(moment.call()) && leaves(moment)) {
                running.pop();
            }
            if (!calls.isEmpty() && (running.isEmpty() || step == recording.total())) {
                if (calls.size() > 1) {
                    trees.add(new Visits(Visits.Source.CALLS, layer, List.copyOf(calls), List.of(), step));
                }
                calls.clear();
            }
        }
        return trees;
    }

    private static boolean leaves(Moment moment) {
        return moment.exit() == Moment.Exit.RETURN || moment.exit() == Moment.Exit.THROW;
    }
}
