package clew.learn.recording.search;

import clew.format.legend.SymbolGrid;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.layer.GridValue;
import clew.learn.recording.layer.Layer;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.Names;
import clew.shape.Grid;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The grid in which a program keeps its maze, as it stood at one step. */
public record OwnGrid(Layer layer, Value value, SymbolGrid symbols) {

    private static final int MAX_SYMBOL = 12;

    /** The likeliest among the grids in reach at the recording's step. */
    static Optional<OwnGrid> find(List<Layer> layers, Recording recording) {
        return layers.stream()
                .filter(layer -> layer.form() instanceof Layer.Rows && layer.kind() != LayerKind.PARENTS)
                .filter(layer -> !Names.isVisited(layer.name()))
                .flatMap(layer ->
                        layer.place().values(recording).limit(1).flatMap(value -> read(layer, value, recording)))
                .filter(grid -> grid.isNamed() || grid.hasPattern())
                .max(Comparator.comparing(OwnGrid::hasPattern)
                        .thenComparing(OwnGrid::isNamed)
                        .thenComparing(grid -> !(grid.value.items().get(0) instanceof Value.Text)));
    }

    private static Stream<OwnGrid> read(Layer layer, Value value, Recording recording) {
        GridValue grid = new GridValue(value, ((Layer.Rows) layer.form()).field());
        if (!grid.isGrid()) {
            return Stream.empty();
        }
        Grid size = new Grid(grid.rows(), grid.cols());
        IntFunction<String> symbol = cell -> symbol(grid.at(size.row(cell), size.col(cell)), recording);
        Set<String> symbols = new HashSet<>();
        return size.cells()
                        .mapToObj(symbol)
                        .anyMatch(each -> symbols.add(each) && symbols.size() > SymbolGrid.MAX_SYMBOLS)
                ? Stream.empty()
                : Stream.of(new OwnGrid(layer, value, new SymbolGrid(size, symbol)));
    }

    /** A short line of text ends in floor. */
    private static String symbol(@Nullable Value value, Recording recording) {
        if (value instanceof Value.Text text) {
            return text.value().isEmpty() ? " " : ValueText.cut(text.value(), MAX_SYMBOL);
        }
        return value == null ? " " : ValueText.of(value, recording.language(), MAX_SYMBOL);
    }

    /** Its size and then its symbols, to compare with another's. */
    List<Object> cells() {
        return List.of(
                symbols.grid(), symbols.grid().cells().mapToObj(symbols::at).toList());
    }

    private boolean isNamed() {
        String name = layer.name();
        boolean ofNodes = !name.equals(layer.place().name());
        return ofNodes
                ? Names.has(name, "wall", "blocked", "walkable", "passable", "open", "type", "kind", "value", "symbol")
                : Names.isMaze(name);
    }

    /** A grid of marks or distances begins with one value everywhere, but perhaps at the start. */
    boolean hasPattern() {
        int usual = symbols.symbols().stream().mapToInt(symbols::count).max().orElse(0);
        return symbols.grid().size() - usual > (isNamed() ? 0 : 1);
    }
}
