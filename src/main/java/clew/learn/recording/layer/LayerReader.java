package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.CellReader.Pair;
import clew.learn.recording.layer.Contents.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a layer's cells from its variable, afresh at each step, so the board cannot drift from the program's data. */
public record LayerReader(Recording recording, Orientation orientation, Map<String, InitialValues> unmarked) {

    /** More entries than a recording of a search has room for. */
    public static final int MAX_ITEMS = 50_000;

    /** Empty while no variable of that name and form is in reach. */
    public Optional<Contents> read(VariableLayer layer) {
        return layer.place()
                .values(recording)
                .map(value -> read(layer, value))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private @Nullable Contents read(VariableLayer layer, Value value) {
        if (layer.form() instanceof VariableLayer.OneCell one) {
            Pair pair = one.read(value);
            return pair == null ? null : new Contents(value, List.of(item(layer, pair, value)), false);
        } else if (layer.form() instanceof VariableLayer.ManyCells many) {
            return CollectionForms.isCollection(value) ? collection(layer, many, value) : null;
        }
        GridValue grid = new GridValue(value, ((VariableLayer.Rows) layer.form()).field());
        return grid.isGrid() ? marks(layer, grid) : null;
    }

    private @Nullable Contents collection(VariableLayer layer, VariableLayer.ManyCells form, Value value) {
        List<Item> items = new ArrayList<>();
        int size = value.items().size();
        if (value instanceof HeapObject keyed && keyed.kind() != HeapObject.Kind.LIST) {
            size = keyed.size();
            keyed.entries()
                    .limit(MAX_ITEMS)
                    .forEach(entry -> add(items, layer, form.reader().read(entry.key()), entry.value()));
        } else {
            value.items().stream()
                    .limit(MAX_ITEMS)
                    .forEach(entry -> add(items, layer, form.reader().read(entry), entry));
        }
        if (form.order() == VariableLayer.Order.LAST) {
            Collections.reverse(items);
        } else if (form.order() == VariableLayer.Order.LEAST) {
            items.sort(
                    Comparator.comparing(item -> new Value.Tuple(item.detail().items())));
        }
        return items.isEmpty() && size > 0
                ? null
                : new Contents(value, items, form.order() != VariableLayer.Order.UNKNOWN);
    }

    private Contents marks(VariableLayer layer, GridValue grid) {
        InitialValues blank = Objects.requireNonNull(unmarked.get(layer.name()));
        List<Item> items = new ArrayList<>();
        for (int row = 0, cols = grid.cols(); row < grid.rows() && recording.step() >= blank.since(); row++) {
            for (int col = 0; col < cols; col++) {
                Value entry = grid.at(row, col);
                if (entry != null && !entry.equals(blank.at(row, col))) {
                    add(items, layer, new Pair(row, col, CellReader.Style.INDEXES), entry);
                }
            }
        }
        return new Contents(grid.whole(), items, false);
    }

    private void add(List<Item> items, VariableLayer layer, @Nullable Pair pair, Value detail) {
        if (pair != null && items.size() < MAX_ITEMS) {
            items.add(item(layer, pair, detail));
        }
    }

    private Item item(VariableLayer layer, Pair pair, Value detail) {
        Pair parent = layer.kind() == LayerKind.PARENTS ? CellReader.PLAIN.read(detail) : null;
        return new Item(orientation.spot(pair), detail, parent == null ? null : orientation.spot(parent));
    }
}
