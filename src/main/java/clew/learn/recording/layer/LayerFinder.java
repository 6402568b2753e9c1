package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.Layer.Order;
import clew.learn.recording.layer.Survey.Sighting;
import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts a recording's variables by their form: a cell, a collection of cells, a grid, or none of these. */
public final class LayerFinder {

    private static final int MAX_LAYERS = 40;
    private static final int SAMPLES = 200;
    private static final List<CellReader> READERS = List.of(
            CellReader.PLAIN,
            new CellReader(1, false),
            new CellReader(2, false),
            new CellReader(3, false),
            new CellReader(0, true));

    private final Recording recording;
    private final Map<HeapObject, Traffic> traffic = new HashMap<>();
    private final Map<Value, CellReader> entries = new HashMap<>(); // how each sampled entry of a collection is read

    public LayerFinder(Recording recording) {
        this.recording = recording;
    }

    /** In the order in which they first appear, with single cells last. Grids that never change are among them. */
    public List<Layer> find() {
        List<Layer> layers = new ArrayList<>();
        List<Sighting> others = new ArrayList<>();
        for (Sighting sighting : Survey.of(recording)) {
            List<Layer> found = GridForms.of(sighting, this::traffic);
            if (found.isEmpty()) {
                found = collection(sighting).stream().toList();
            }
            layers.addAll(found);
            if (found.isEmpty()) {
                others.add(sighting);
            }
        }
        others.forEach(sighting -> cell(sighting).ifPresent(layers::add));
        return layers.stream().limit(MAX_LAYERS).toList();
    }

    public Traffic traffic(HeapObject collection) {
        return traffic.computeIfAbsent(collection, Traffic::new);
    }

    private Optional<Layer> cell(Sighting sighting) {
        // An entry that was taken out of a collection is read as it was in there.
        CellReader reader = sighting.values().stream()
                .map(entries::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        List<Value> held = sighting.values().stream()
                .filter(value -> (reader == null ? CellReader.exact(value) : reader.read(value)) != null)
                .toList();
        CellReader used = reader == null ? CellReader.PLAIN : reader;
        String name = sighting.place().name();
        if (2 * held.size() <= sighting.values().size()
                || Cells.areOffsets(spots(held, used), name)
                || Names.isSize(name)) {
            return Optional.empty();
        }
        return Optional.of(
                new Layer(sighting.place(), LayerKind.CELL, new Layer.OneCell(used, sighting.style()), held));
    }

    private Optional<Layer> collection(Sighting sighting) {
        List<Value> collections =
                sighting.values().stream().filter(LayerFinder::isCollection).toList();
        List<Value> members =
                collections.stream().flatMap(this::members).limit(SAMPLES).toList();
        CellReader reader = READERS.stream()
                .max(Comparator.comparingInt((CellReader each) -> Cells.joined(spots(members, each)))
                        .thenComparingInt(each -> spots(members, each).size())
                        .thenComparingInt(each -> -READERS.indexOf(each)))
                .orElseThrow();
        List<Spot> cells = spots(members, reader);
        if (10 * cells.size() <= 8 * members.size()
                || Cells.areOffsets(cells, sighting.place().name())) {
            return Optional.empty();
        }
        members.forEach(member -> entries.putIfAbsent(member, reader));
        Value busiest = collections.stream()
                .max(Comparator.comparingLong(value -> members(value).count()))
                .orElseThrow();
        LayerKind kind = kind(sighting.place(), busiest, collections, reader);
        Order order = kind.isFrontier() && busiest instanceof HeapObject list ? order(kind, list) : Order.UNKNOWN;
        return Optional.of(new Layer(sighting.place(), kind, new Layer.ManyCells(reader, order), collections));
    }

    static boolean isCollection(Value value) {
        return value instanceof HeapObject object
                ? object.kind() != HeapObject.Kind.OBJECT
                : value instanceof Value.Tuple;
    }

    /** Whatever was ever in it. */
    private Stream<Value> members(Value collection) {
        return collection instanceof HeapObject object
                ? traffic(object).added().stream().map(Traffic.Move::value)
                : collection.items().stream();
    }

    private static List<Spot> spots(List<Value> values, CellReader reader) {
        return values.stream()
                .map(reader::read)
                .filter(Objects::nonNull)
                .map(CellReader.Pair::asWritten)
                .toList();
    }

    private LayerKind kind(Place place, Value busiest, List<Value> all, CellReader reader) {
        if (busiest instanceof HeapObject object && object.kind() != HeapObject.Kind.LIST) {
            return GridForms.kindOfValues(object.history().stream()
                            .map(change -> ((Change.Put) change).after())
                            .filter(Objects::nonNull)
                            .limit(SAMPLES)
                            .toList())
                    .orElse(LayerKind.CELLS);
        }
        if (busiest instanceof HeapObject list && traffic(list).isFrontier() && !Names.isPath(place.name())) {
            return frontier(place, list);
        }
        if (busiest instanceof HeapObject list
                && Names.has(place.name(), "stack")
                && traffic(list).takesNewest()) {
            return LayerKind.STACK;
        }
        if (Names.has(place.name(), "queue", "q", "frontier") && busiest instanceof HeapObject list) {
            return traffic(list).removed().isEmpty() ? LayerKind.CELLS : frontier(place, list);
        }
        boolean chains = all.stream().allMatch(value -> Cells.isChain(spots(head(value), reader)))
                && (busiest.items().size() > 2 || backtracks(busiest));
        return Names.isPath(place.name()) || (chains && !Names.isVisited(place.name()))
                ? LayerKind.PATH
                : LayerKind.CELLS;
    }

    private boolean backtracks(Value list) {
        return list instanceof HeapObject object && !traffic(object).removed().isEmpty();
    }

    private static List<Value> head(Value list) {
        return list.items().subList(0, Math.min(SAMPLES, list.items().size()));
    }

    /** Along a single corridor every kind of frontier behaves alike, and then its name decides. */
    private LayerKind frontier(Place place, HeapObject list) {
        Traffic moves = traffic(list);
        if (isHeap(place, list) || (!moves.takesOldest() && !moves.takesNewest())) {
            return LayerKind.HEAP;
        }
        boolean stack = moves.takesNewest()
                && (!moves.takesOldest()
                        || Names.has(place.name(), "stack")
                        || Names.has(list.type(), "stack", "lifo"));
        return stack ? LayerKind.STACK : LayerKind.QUEUE;
    }

    private boolean isHeap(Place place, HeapObject list) {
        String variable = place.path().get(place.path().size() - 1);
        Pattern popped = Pattern.compile("heappop\\((?:\\w{1,40}\\.){0,3}" + Pattern.quote(variable) + "\\b");
        return list.type().contains("Priority")
                || recording.files().stream()
                        .flatMap(file -> file.lines().stream())
                        .anyMatch(popped.asPredicate());
    }

    /** Java's runner lists a heap in its order. Python's order is known only for tuples, and only if the run bears it out. */
    private Order order(LayerKind kind, HeapObject list) {
        if (kind != LayerKind.HEAP) {
            return traffic(list).takesFromEnd() ? Order.LAST : Order.FIRST;
        }
        if (recording.language() == Language.JAVA) {
            return list.type().contains("Priority") ? Order.FIRST : Order.UNKNOWN;
        }
        return takesLeast(traffic(list)) ? Order.LEAST : Order.UNKNOWN;
    }

    private static boolean takesLeast(Traffic moves) {
        List<Value.Tuple> waiting = new ArrayList<>();
        int next = 0;
        for (Traffic.Move out :
                moves.removed().subList(0, Math.min(SAMPLES, moves.removed().size()))) {
            for (; next < moves.added().size() && moves.added().get(next).step() < out.step(); next++) {
                if (!(moves.added().get(next).value() instanceof Value.Tuple tuple)) {
                    return false;
                }
                waiting.add(tuple);
            }
            if (!out.value()
                    .equals(waiting.stream().min(Comparator.naturalOrder()).orElse(null))) {
                return false;
            }
            waiting.remove((Value.Tuple) out.value());
        }
        return true;
    }
}
