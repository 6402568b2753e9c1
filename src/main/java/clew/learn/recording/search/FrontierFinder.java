package clew.learn.recording.search;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.Traffic;
import clew.learn.recording.layer.Traffic.Move;
import clew.learn.recording.layer.TrafficCache;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Visits.Visit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds what goes through each queue, stack and heap. One that serves several searches is cut where each is seeded. */
record FrontierFinder(SourceText source, TrafficCache traffics) {

    /** The recording stands at its last step. */
    List<Visits> in(List<VariableLayer> layers) {
        List<Visits> found = new ArrayList<>();
        Set<Traffic> met = new HashSet<>();
        for (VariableLayer layer : layers) {
            for (Value sample : layer.samples()) {
                if (layer.form() instanceof VariableLayer.ManyCells many
                        && sample instanceof HeapObject collection
                        && isFrontier(layer, collection)
                        && met.add(traffics.of(collection))) {
                    found.addAll(searches(layer, traffics.of(collection), many.reader()));
                }
            }
        }
        return found;
    }

    private boolean isFrontier(VariableLayer layer, HeapObject collection) {
        boolean mayBe = collection.kind() == HeapObject.Kind.LIST
                ? layer.kind().isFrontier()
                : !NameHints.isVisited(layer.name());
        return mayBe && traffics.of(collection).isFrontier();
    }

    private List<Visits> searches(VariableLayer layer, Traffic traffic, CellReader reader) {
        List<Move> added = traffic.added();
        List<Move> removed = traffic.removed();
        List<Integer> seedSite = source.site(added.get(0).step());
        List<Visits> searches = new ArrayList<>();
        for (int in = 0, out = 0; in < added.size() && out < removed.size(); ) {
            int firstIn = in;
            int firstOut = out;
            int begun = removed.get(out).step();
            do {
                in++;
            } while (in < added.size()
                    && (added.get(in).step() < begun
                            || !source.site(added.get(in).step()).equals(seedSite)));
            int until = in < added.size() ? added.get(in).step() : Integer.MAX_VALUE;
            while (out < removed.size() && removed.get(out).step() <= until) {
                out++;
            }
            search(layer, visits(removed.subList(firstOut, out), reader), visits(added.subList(firstIn, in), reader))
                    .ifPresent(searches::add);
        }
        return searches;
    }

    private Optional<Visits> search(VariableLayer layer, List<Visit> out, List<Visit> pushes) {
        if (out.isEmpty() || pushes.isEmpty()) {
            return Optional.empty();
        }
        List<Visit> taken = inTurn(out);
        int end = Math.max(
                taken.get(taken.size() - 1).step(),
                pushes.get(pushes.size() - 1).step());
        List<Visit> cells = removesLast(taken, pushes) ? backdated(taken) : taken;
        return Optional.of(new Visits(Visits.Source.FRONTIER, layer, cells, pushes, end));
    }

    /**
     * The removals that are visits: those made by the line that removes most often. Another line may take an entry out
     * only to put it back at a lower cost, or to clear the frontier.
     */
    private List<Visit> inTurn(List<Visit> out) {
        Map<List<Integer>, Set<Integer>> steps = new LinkedHashMap<>();
        out.forEach(visit -> steps.computeIfAbsent(source.site(visit.step()), first -> new HashSet<>())
                .add(visit.step()));
        Set<Integer> usual = Collections.max(steps.values(), Comparator.comparingInt(Set::size));
        return out.stream()
                .filter(visit -> visit.step() == out.get(0).step() || usual.contains(visit.step()))
                .toList();
    }

    /** Some loops look at the front, add its neighbours, and only then remove it. */
    private boolean removesLast(List<Visit> taken, List<Visit> pushes) {
        return pushes.size() > 1
                && pushes.get(1).step() < taken.get(0).step()
                && Cells.distance(
                                pushes.get(0).pair().asWritten(),
                                pushes.get(1).pair().asWritten())
                        == 1
                && source.site(pushes.get(1).step()).get(0)
                        > source.site(pushes.get(0).step()).get(0) + 1;
    }

    /** For a loop that removes an entry last, dates each visit from the step after the previous entry was removed. */
    private static List<Visit> backdated(List<Visit> taken) {
        return IntStream.range(0, taken.size())
                .mapToObj(i -> {
                    Visit visit = taken.get(i);
                    return new Visit(
                            visit.pair(),
                            (i == 0 ? visit.since() : taken.get(i - 1).step()) + 1,
                            visit.since());
                })
                .toList();
    }

    private static List<Visit> visits(List<Move> moves, CellReader reader) {
        List<Visit> visits = new ArrayList<>();
        for (Move move : moves) {
            CellReader.Pair pair = reader.read(move.value());
            if (pair != null) {
                visits.add(new Visit(pair, move.step(), move.since()));
            }
        }
        return visits;
    }
}
