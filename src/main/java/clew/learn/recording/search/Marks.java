package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.GridValue;
import clew.learn.recording.layer.GridWrites;
import clew.learn.recording.layer.GridWrites.Write;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.Traffic;
import clew.learn.recording.layer.TrafficCache;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Visits.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The writes by which one set, map, list or grid marks cells, over a whole run. */
public record Marks(VariableLayer layer, CellReader.Style style, List<Write> writes) {

    /** The recording stands at its last step. */
    static List<Marks> in(List<VariableLayer> layers, Recording recording, TrafficCache traffics) {
        List<Marks> found = new ArrayList<>();
        Set<List<Object>> met = new HashSet<>();
        for (VariableLayer layer : layers) {
            for (Value sample : layer.samples()) {
                if (layer.form() instanceof VariableLayer.Rows rows && met.add(List.of(sample, rows))) {
                    List<Write> writes = GridWrites.of(new GridValue(sample, rows.field()), recording);
                    traffics.allowance().spend(writes.size());
                    found.add(new Marks(layer, CellReader.Style.INDEXES, writes));
                } else if (layer.form() instanceof VariableLayer.ManyCells many
                        && sample instanceof HeapObject collection
                        && met.add(List.of(sample))) {
                    found.add(
                            collection.kind() == HeapObject.Kind.LIST
                                    ? ofList(layer, traffics.of(collection), many.reader())
                                    : ofKeys(layer, collection, many.reader(), recording));
                }
            }
        }
        return found.stream().filter(marks -> !marks.writes.isEmpty()).toList();
    }

    /**
     * The marks that a list makes. A finished path would pass for a legal depth-first order, so a list counts only if
     * it is named like marks or a queue, or if it backtracks.
     */
    private static Marks ofList(VariableLayer layer, Traffic traffic, CellReader reader) {
        String name = layer.name();
        boolean marks = NameHints.isVisited(name)
                || NameHints.isQueue(name)
                || layer.kind() == LayerKind.STACK
                || !traffic.removed().isEmpty();
        long steps =
                traffic.added().stream().mapToInt(Traffic.Move::step).distinct().count();
        List<Write> writes = new ArrayList<>();
        CellReader.Style style = CellReader.Style.UNNAMED;
        if (marks && !traffic.isFrontier() && 2 * steps > traffic.added().size()) {
            for (Traffic.Move move : traffic.added()) {
                CellReader.Pair pair = reader.read(move.value());
                if (pair != null) {
                    style = pair.style();
                    writes.add(new Write(pair.asWritten(), move.step(), Value.FALSE, Value.TRUE));
                }
            }
        }
        return new Marks(layer, style, writes);
    }

    private static Marks ofKeys(VariableLayer layer, HeapObject collection, CellReader reader, Recording recording) {
        List<Write> writes = new ArrayList<>();
        CellReader.Style style = CellReader.Style.UNNAMED;
        for (Change change : collection.history()) {
            Change.Put put = (Change.Put) change;
            CellReader.Pair pair = reader.read(put.key());
            if (pair != null) {
                style = pair.style();
                writes.add(new Write(pair.asWritten(), put.step(), held(put.before()), held(put.after())));
            }
        }
        return new Marks(layer, style, GridWrites.withoutFilling(writes, recording));
    }

    /** The value, with an absent entry read as false, since neither marks its cell. */
    private static Value held(@Nullable Value value) {
        return Objects.requireNonNullElse(value, Value.FALSE);
    }

    Marks between(int first, int last) {
        return new Marks(
                layer,
                style,
                writes.stream()
                        .dropWhile(write -> write.step() < first)
                        .takeWhile(write -> write.step() <= last)
                        .toList());
    }

    /** A cell is visited whenever it leaves the value that it first had. */
    public Visits visits() {
        Map<Spot, Value> unmarked = new HashMap<>();
        List<Visit> visits = new ArrayList<>();
        for (Write write : writes) {
            Spot spot = write.spot();
            if (write.before().equals(unmarked.computeIfAbsent(spot, first -> write.before()))
                    && !write.after().equals(write.before())) {
                visits.add(new Visit(new CellReader.Pair(spot.row(), spot.col(), style), write.step(), write.step()));
            }
        }
        int end = writes.isEmpty() ? 0 : writes.get(writes.size() - 1).step();
        return new Visits(Visits.Source.MARKS, layer, visits, List.of(), end);
    }

    /** Whether a cell that has a distance gets a shorter one. */
    public boolean improves() {
        Set<Spot> marked = new HashSet<>();
        return layer.kind() == LayerKind.NUMBERS
                && writes.stream()
                        .anyMatch(write -> !marked.add(write.spot())
                                && write.before() instanceof Value.Num before
                                && write.after() instanceof Value.Num after
                                && after.value() > 0
                                && after.value() < before.value());
    }
}
