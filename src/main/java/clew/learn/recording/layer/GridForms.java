package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.VariableSamples.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a grid from a list of cells, and says what its entries are. */
record GridForms(SourceText source, TrafficCache traffics) {

    /** A row this short may be an entry of a queue, such as [row, column, steps]. */
    private static final int SHORT_ROW = 4;

    private static final int SAMPLES = 2000;
    private static final int MAX_FIELDS = 12;
    private static final int MOST_MAZE_SYMBOLS = 6;

    /** None if the variable is no grid. A grid of objects gives a layer for each of their fields. */
    List<VariableLayer> of(Sighting sighting) {
        VariablePath place = sighting.place();
        List<Value> grids = sighting.values().stream()
                .filter(value -> isGrid(value, sighting))
                .toList();
        if (grids.isEmpty()) {
            return List.of();
        }
        Value first = grids.get(0);
        return fields(new GridValue(first, ""))
                .map(field -> new VariableLayer(
                        place, kind(new GridValue(first, field), place), new VariableLayer.Rows(field), grids))
                .toList();
    }

    private static Stream<String> fields(GridValue grid) {
        if (grid.entry(0, 0) instanceof HeapObject node && node.kind() == HeapObject.Kind.OBJECT && isFull(grid)) {
            return node.entries()
                    .limit(MAX_FIELDS)
                    .filter(field -> !NameHints.isAxis(field.name()) && !CollectionForms.isCollection(field.value()))
                    .map(HeapObject.Entry::name);
        }
        return Stream.of("");
    }

    /**
     * Whether every entry is a different value and none is null. A grid of nodes is like that, whereas a grid of
     * parents has gaps.
     */
    private static boolean isFull(GridValue grid) {
        List<Value> entries = entries(grid);
        return !entries.contains(Value.NULL) && entries.stream().distinct().count() == entries.size();
    }

    private boolean isGrid(Value value, Sighting sighting) {
        GridValue grid = new GridValue(value, "");
        if (!grid.isGrid()) {
            return false;
        }
        boolean named = sighting.names().stream().anyMatch(NameHints::isMaze);
        if (value.items().get(0) instanceof Value.Text row) {
            return CellReader.exact(row) == null && (named || grid.rows() > 1);
        }
        if (named || sighting.names().stream().anyMatch(source::indexesTwice)) {
            return true;
        }
        return grid.rows() > 1
                && !isFrontier(value)
                && (isWritten(value) || holdsNoCells(grid, sighting.place().name()));
    }

    private boolean isFrontier(Value value) {
        return value instanceof HeapObject list && traffics.of(list).isFrontier();
    }

    private boolean isWritten(Value grid) {
        return grid.items().stream()
                .anyMatch(row -> row instanceof HeapObject line
                        && !traffics.of(line).removed().isEmpty());
    }

    /**
     * Whether the rows are truly a grid's, and not lists of cells such as paths, directions or the entries of a queue.
     */
    private static boolean holdsNoCells(GridValue grid, String name) {
        List<Value> entries = entries(grid);
        boolean ofLists = grid.whole().items().get(0) instanceof HeapObject;
        if (entries.stream().anyMatch(entry -> CellReader.exact(entry) != null)) {
            return ofLists && entries.get(0) instanceof HeapObject && isFull(grid) && !NameHints.isPath(name);
        }
        if (Cells.areOffsets(CellReader.PLAIN.spots(grid.whole().items()), name) && grid.cols() <= SHORT_ROW) {
            return false;
        }
        boolean mayBeEntries = grid.cols() <= SHORT_ROW && entries.get(0) instanceof Value.Num;
        return !mayBeEntries
                || (ofLists && grid.cols() > 2 && entries.stream().distinct().count() <= SHORT_ROW);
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
    private static LayerKind kind(GridValue grid, VariablePath place) {
        List<Value> entries = entries(grid);
        int flags = NameHints.isMaze(place.name()) && grid.field().isEmpty() ? MOST_MAZE_SYMBOLS : 2;
        return kindOfValues(entries)
                .filter(kind ->
                        kind == LayerKind.PARENTS || entries.stream().distinct().count() > flags)
                .orElse(LayerKind.GRID);
    }

    /** What a map or a grid gives each cell: a parent, a number, or neither. */
    static Optional<LayerKind> kindOfValues(List<Value> values) {
        List<Value> held = values.stream()
                .filter(value -> !(value instanceof Value.Word) || isParent(value))
                .toList();
        if (2 * held.stream().filter(GridForms::isParent).count() > held.size()) {
            return Optional.of(LayerKind.PARENTS);
        }
        boolean numbers = !held.isEmpty() && held.stream().allMatch(Value.Num.class::isInstance);
        return numbers ? Optional.of(LayerKind.NUMBERS) : Optional.empty();
    }

    /** Whether the value names one cell. A list of several cells is no parent: it is a path, or a cell's neighbours. */
    private static boolean isParent(Value value) {
        boolean isList = value instanceof HeapObject && CollectionForms.isCollection(value);
        return (isList ? CellReader.exact(value) : CellReader.PLAIN.read(value)) != null;
    }
}
