package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.Survey.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tells a grid from a list of cells, and says what its entries are. */
final class GridForms {

    /** A row this short may be an entry of a queue, such as [row, column, steps]. */
    private static final int SHORT_ROW = 4;

    private static final int SAMPLES = 2000;
    private static final int MAX_FIELDS = 12;

    private GridForms() {}

    /** None if the variable is no grid. A grid of objects gives a layer for each of their fields. */
    static List<Layer> of(Sighting sighting, Function<HeapObject, Traffic> traffic) {
        List<Value> grids = sighting.values().stream()
                .filter(value -> isGrid(value, sighting.place().name(), traffic))
                .toList();
        if (grids.isEmpty()) {
            return List.of();
        }
        Value first = grids.get(0);
        return fields(new GridValue(first, ""))
                .map(field -> new Layer(
                        sighting.place(),
                        kind(new GridValue(first, field), sighting.place()),
                        new Layer.Rows(field),
                        grids))
                .toList();
    }

    private static Stream<String> fields(GridValue grid) {
        if (grid.entry(0, 0) instanceof HeapObject node && node.kind() == HeapObject.Kind.OBJECT && isFull(grid)) {
            return node.entries()
                    .limit(MAX_FIELDS)
                    .map(HeapObject.Entry::name)
                    .filter(field -> Names.CELL_FIELDS.stream()
                            .noneMatch(axes -> field.equals(axes.first()) || field.equals(axes.second())))
                    .filter(field ->
                            !(node.get(field) instanceof HeapObject held) || held.kind() == HeapObject.Kind.OBJECT);
        }
        return Stream.of("");
    }

    /** A grid of parents has gaps, where a grid of nodes has each node at its own place. */
    private static boolean isFull(GridValue grid) {
        List<Value> entries = entries(grid);
        return !entries.contains(Value.NULL) && entries.stream().distinct().count() == entries.size();
    }

    private static boolean isGrid(Value value, String name, Function<HeapObject, Traffic> traffic) {
        GridValue grid = new GridValue(value, "");
        if (!grid.isGrid() || (grid.rows() < 2 && !Names.isMaze(name))) {
            return false;
        }
        Value row = value.items().get(0);
        if (row instanceof Value.Text) {
            return CellReader.exact(row) == null;
        }
        if (value instanceof HeapObject list
                && (traffic.apply(list).isFrontier()
                        && !Names.isMaze(name)
                        && !row.items().isEmpty())
                && traffic.apply(list).removed().get(0).step()
                        < traffic.apply(list).added().get(list.size() - 1).step()) {
            return false;
        }
        boolean written = value.items().stream()
                .anyMatch(each -> each instanceof HeapObject line
                        && !traffic.apply(line).removed().isEmpty());
        List<Value> entries = entries(grid);
        if (written || Names.isMaze(name)) {
            return true;
        }
        if (entries.stream().anyMatch(entry -> CellReader.exact(entry) != null)) {
            return row instanceof HeapObject
                    && entries.get(0) instanceof HeapObject
                    && isFull(grid)
                    && !Names.isPath(name);
        }
        if (grid.cols() > SHORT_ROW || !(entries.get(0) instanceof Value.Num)) {
            return true;
        }
        return row instanceof HeapObject
                && grid.cols() > 2
                && entries.stream().distinct().count() <= SHORT_ROW
                && !Cells.areOffsets(pairs(value), name);
    }

    private static List<Spot> pairs(Value grid) {
        return grid.items().stream()
                .map(CellReader.PLAIN::read)
                .filter(Objects::nonNull)
                .map(CellReader.Pair::asWritten)
                .toList();
    }

    private static List<Value> entries(GridValue grid) {
        List<Value> entries = new ArrayList<>();
        for (int row = 0, cols = grid.cols(); row < grid.rows() && entries.size() < SAMPLES; row++) {
            for (int col = 0; col < cols; col++) {
                entries.add(Objects.requireNonNullElse(grid.at(row, col), Value.NULL));
            }
        }
        return entries;
    }

    /** Zeros and ones are flags, and so are the few numbers of a maze that is marked in place. */
    private static LayerKind kind(GridValue grid, Place place) {
        List<Value> entries = entries(grid);
        boolean flags = entries.stream().distinct().count()
                <= (Names.isMaze(place.name()) && grid.field().isEmpty() ? 6 : 2);
        return kindOfValues(entries)
                .filter(kind -> kind == LayerKind.PARENTS || !flags)
                .orElse(LayerKind.GRID);
    }

    /** What a map or a grid gives each cell: a parent, a number, or neither. */
    static Optional<LayerKind> kindOfValues(List<Value> values) {
        List<Value> held =
                values.stream().filter(value -> !(value instanceof Value.Word)).toList();
        if (2
                        * held.stream()
                                .filter(value -> !(value instanceof Value.Num) && parent(value))
                                .count()
                > held.size()) {
            return Optional.of(LayerKind.PARENTS);
        }
        boolean numbers = !held.isEmpty() && held.stream().allMatch(Value.Num.class::isInstance);
        return numbers ? Optional.of(LayerKind.NUMBERS) : Optional.empty();
    }

    private static boolean parent(Value value) {
        return !CellReader.PLAIN.isPath(value) && CellReader.PLAIN.read(value) != null;
    }
}
