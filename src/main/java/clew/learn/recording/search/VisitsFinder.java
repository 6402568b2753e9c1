package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.CellReader.Pair;
import clew.learn.recording.layer.GridValue;
import clew.learn.recording.layer.GridWrites;
import clew.learn.recording.layer.GridWrites.Write;
import clew.learn.recording.layer.Layer;
import clew.learn.recording.layer.LayerFinder;
import clew.learn.recording.layer.Names;
import clew.learn.recording.layer.Traffic;
import clew.learn.recording.search.Visits.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds every sequence of cells that could be a search's visits: what leaves a frontier, and what gets marked. */
public record VisitsFinder(Recording recording, LayerFinder finder) {

    /** The recording stands at its last step. */
    public List<Visits> in(List<Layer> layers) {
        List<Visits> found = new ArrayList<>();
        Set<List<Object>> met = new HashSet<>();
        for (Layer layer : layers) {
            for (Value sample : layer.samples()) {
                if (layer.form() instanceof Layer.Rows rows && met.add(List.of(sample, rows))) {
                    GridValue grid = new GridValue(sample, rows.field());
                    found.add(marks(layer, GridWrites.of(grid, recording), CellReader.Style.INDEXES));
                } else if (layer.form() instanceof Layer.ManyCells many
                        && sample instanceof HeapObject collection
                        && met.add(List.of(sample))) {
                    found.add(through(layer, collection, many.reader()));
                }
            }
        }
        return found.stream().filter(VisitsFinder::isSearch).toList();
    }

    private Visits through(Layer layer, HeapObject collection, CellReader reader) {
        Traffic traffic = finder.traffic(collection);
        boolean isList = collection.kind() == HeapObject.Kind.LIST;
        if (traffic.isFrontier() && (layer.kind().isFrontier() || (!isList && !Names.isVisited(layer.name())))) {
            return new Visits(layer, visits(traffic.removed(), reader), visits(traffic.added(), reader));
        }
        if (isList) {
            // A finished path is a legal depth-first order, so it must not stand in for visits that Clew cannot see.
            boolean marks = Names.isVisited(layer.name()) || !traffic.removed().isEmpty();
            List<Visit> added = visits(traffic.added(), reader);
            boolean oneByOne =
                    2 * added.stream().mapToInt(Visit::step).distinct().count() > added.size();
            return new Visits(layer, marks && oneByOne ? added : List.of(), List.of());
        }
        List<Write> writes = new ArrayList<>();
        CellReader.Style style = CellReader.Style.UNNAMED;
        for (Change change : collection.history()) {
            Change.Put put = (Change.Put) change;
            Pair pair = reader.read(put.key());
            if (pair != null) {
                style = pair.style();
                writes.add(new Write(pair.asWritten(), put.step(), held(put.before()), held(put.after())));
            }
        }
        return marks(layer, GridWrites.withoutFilling(writes, recording), style);
    }

    /** An entry that is absent marks its cell no more than one that is false. */
    private static Value held(@Nullable Value value) {
        return Objects.requireNonNullElse(value, Value.FALSE);
    }

    private static List<Visit> visits(List<Traffic.Move> moves, CellReader reader) {
        List<Visit> visits = new ArrayList<>();
        for (Traffic.Move move : moves) {
            Pair pair = reader.read(move.value());
            if (pair != null) {
                visits.add(new Visit(pair, move.step(), move.since()));
            }
        }
        return visits;
    }

    /** A cell is visited whenever it leaves the value that it first had. */
    private static Visits marks(Layer layer, List<Write> writes, CellReader.Style style) {
        Map<Spot, Value> unmarked = new HashMap<>();
        List<Visit> visits = new ArrayList<>();
        for (Write write : writes) {
            Value blank = unmarked.computeIfAbsent(write.spot(), first -> write.before());
            if (write.before().equals(blank) && !write.after().equals(blank)) {
                visits.add(
                        new Visit(new Pair(write.spot().row(), write.spot().col(), style), write.step(), write.step()));
            }
        }
        return new Visits(layer, visits, List.of());
    }

    /** A search grows from cell to cell, which a list of walls or of test cases does not. */
    private static boolean isSearch(Visits visits) {
        if (visits.cells().size() < (visits.isFrontier() ? 1 : 2)) {
            return false;
        }
        Set<Spot> near = new HashSet<>();
        int joined = 1;
        for (Visit visit : visits.cells()) {
            Spot spot = visit.pair().asWritten();
            joined += near.contains(spot) ? 1 : 0;
            for (int i = 0; i < 9; i++) {
                near.add(new Spot(spot.row() + i / 3 - 1, spot.col() + i % 3 - 1));
            }
        }
        return 10 * joined >= 7 * visits.cells().size();
    }
}
