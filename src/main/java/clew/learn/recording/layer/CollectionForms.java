package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.VariableLayer.Order;
import clew.learn.recording.layer.VariableSamples.Sighting;
import clew.trace.listing.Language;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells whether a collection holds cells, and by what goes in and out, whether it is a frontier, a path or a table. */
final class CollectionForms {

    private static final int SAMPLES = 200;
    private static final int MAX_WIDTH = 100;
    private static final int FEWEST_NUMBERED = 5;
    private static final Pattern DIVIDES = Pattern.compile("divmod\\(|[\\w)\\]] ?% ?[a-zA-Z]");
    private static final List<CellReader> READERS = List.of(
            CellReader.PLAIN,
            new CellReader(1, false, 0),
            new CellReader(2, false, 0),
            new CellReader(3, false, 0),
            new CellReader(0, true, 0));

    private final FrontierForms frontiers;
    private final SourceText source;
    private final TrafficCache traffics;
    private final boolean divides;
    private final Map<Value, CellReader> entries = new HashMap<>();

    CollectionForms(Language language, SourceText source, TrafficCache traffics) {
        frontiers = new FrontierForms(language, source, traffics);
        this.source = source;
        this.traffics = traffics;
        divides = source.has(DIVIDES);
    }

    static boolean isCollection(Value value) {
        return value instanceof HeapObject object
                ? object.kind() != HeapObject.Kind.OBJECT
                : value instanceof Value.Tuple;
    }

    /** How a value was read, if it was among the sampled entries of a collection. */
    Optional<CellReader> readerOf(Value entry) {
        return Optional.ofNullable(entries.get(entry));
    }

    Optional<VariableLayer> of(Sighting sighting) {
        List<Value> all =
                sighting.values().stream().filter(CollectionForms::isCollection).toList();
        if (all.isEmpty()) {
            return Optional.empty();
        }
        Value busiest = Collections.max(all, Comparator.comparingInt(this::count));
        List<Value> members =
                all.stream().flatMap(traffics::members).limit(SAMPLES).toList();
        if (holdsCostAndNode(sighting, members)) {
            return Optional.empty();
        }
        CellReader reader =
                numbering(busiest).or(() -> unpacking(sighting, members)).orElseGet(() -> bestReader(members));
        List<Spot> cells = reader.spots(members);
        VariablePath place = sighting.place();
        if (10 * cells.size() <= 8 * members.size() || Cells.areOffsets(cells, place.name())) {
            return Optional.empty();
        }
        members.forEach(member -> entries.putIfAbsent(member, reader));
        LayerKind kind = kind(place, busiest, all, reader);
        Order order =
                kind.isFrontier() && busiest instanceof HeapObject list ? frontiers.order(kind, list) : Order.UNKNOWN;
        return Optional.of(new VariableLayer(place, kind, new VariableLayer.ManyCells(reader, order), all));
    }

    /** Two numbers are no cell if the program takes them apart as in cost, node = heappop(heap). */
    private boolean holdsCostAndNode(Sighting sighting, List<Value> members) {
        return !members.isEmpty()
                && CellReader.exact(members.get(0)) != null
                && source.unpackings(sighting.names())
                        .anyMatch(names -> names.size() == 2 && names.stream().anyMatch(NameHints::isCost));
    }

    /** A line such as cost, r, c = heappop(heap) says where the cell stands in an entry. */
    private Optional<CellReader> unpacking(Sighting sighting, List<Value> members) {
        int size = members.isEmpty() ? 0 : members.get(0).items().size();
        return size <= 2
                ? Optional.empty()
                : source.unpackings(sighting.names())
                        .filter(names -> names.size() == size)
                        .flatMapToInt(names -> IntStream.range(0, size - 1)
                                .filter(at -> NameHints.arePartners(names.get(at), names.get(at + 1))))
                        .mapToObj(at -> new CellReader(at, false, 0))
                        .findFirst();
    }

    /** The one that finds most cells side by side. */
    private static CellReader bestReader(List<Value> members) {
        return Collections.max(
                READERS,
                Comparator.comparingInt((CellReader each) -> Cells.joined(each.spots(members)))
                        .thenComparingInt(each -> each.spots(members).size()));
    }

    /** Numbers are cells, as row * width + column, if just one width puts each beside an earlier one. */
    private Optional<CellReader> numbering(Value collection) {
        List<Value> numbers =
                traffics.members(collection).limit(SAMPLES).distinct().toList();
        if (!divides || numbers.size() < FEWEST_NUMBERED || !numbers.stream().allMatch(Value.Num.class::isInstance)) {
            return Optional.empty();
        }
        List<CellReader> fitting = IntStream.rangeClosed(2, MAX_WIDTH)
                .mapToObj(width -> new CellReader(0, false, width))
                .filter(reader -> Cells.joined(reader.spots(numbers)) == numbers.size() - 1)
                .limit(2)
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private int count(Value collection) {
        return collection instanceof HeapObject object
                ? traffics.of(object).added().size()
                : collection.items().size();
    }

    private LayerKind kind(VariablePath place, Value busiest, List<Value> all, CellReader reader) {
        if (!(busiest instanceof HeapObject object)) {
            return pathOrCells(place, all, reader, busiest.items().size() > 2);
        }
        if (object.kind() != HeapObject.Kind.LIST) {
            return GridForms.kindOfValues(valuesOf(object)).orElse(LayerKind.CELLS);
        }
        Traffic traffic = traffics.of(object);
        boolean givesUp = !traffic.removed().isEmpty();
        if (traffic.isFrontier() && !NameHints.isPath(place.name())) {
            return frontiers.kind(place, object);
        } else if (NameHints.has(place.name(), "stack") && traffic.takesNewest()) {
            return LayerKind.STACK;
        } else if (NameHints.isQueue(place.name())) {
            return givesUp ? frontiers.kind(place, object) : LayerKind.CELLS;
        }
        return pathOrCells(place, all, reader, givesUp || object.size() > 2);
    }

    private static List<Value> valuesOf(HeapObject map) {
        return map.history().stream()
                .map(change -> ((Change.Put) change).after())
                .filter(Objects::nonNull)
                .limit(SAMPLES)
                .toList();
    }

    /** Two cells side by side are too few to tell a path by. */
    private static LayerKind pathOrCells(VariablePath place, List<Value> all, CellReader reader, boolean longEnough) {
        boolean chains = longEnough
                && all.stream()
                        .map(list -> list.items().stream().limit(SAMPLES).toList())
                        .allMatch(head -> Cells.isChain(reader.spots(head)));
        return NameHints.isPath(place.name()) || (chains && !NameHints.isVisited(place.name()))
                ? LayerKind.PATH
                : LayerKind.CELLS;
    }
}
