package clew.learn.recording.search;

import clew.Refusal;
import clew.format.legend.SymbolGrid;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.layer.GridValue;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.VariableLayer;
import clew.shape.Grid;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The variable in which a program keeps its maze, as it stood when a search began.
 *
 * @param rival the name of another grid that says something else about the same cells, such as their costs; or empty
 */
public record OwnGrid(VariableLayer layer, Value value, SymbolGrid symbols, String rival) {

    private static final int MAX_SYMBOL = 12;
    private static final int LEAST_OVERSIZED = 20;

    /** A layer's grid at the recording's step, if it has one with few enough symbols. */
    public static Optional<OwnGrid> read(VariableLayer layer, Recording recording) {
        if (!(layer.form() instanceof VariableLayer.Rows rows)) {
            return Optional.empty();
        }
        return layer.place()
                .values(recording)
                .findFirst()
                .map(value -> new GridValue(value, rows.field()))
                .filter(GridValue::isGrid)
                .flatMap(grid -> {
                    Grid size = new Grid(grid.rows(), grid.cols());
                    return of(
                            layer,
                            grid.whole(),
                            size,
                            cell -> symbol(grid.at(size.row(cell), size.col(cell)), recording));
                });
    }

    static Optional<OwnGrid> of(VariableLayer layer, Value value, Grid size, IntFunction<String> symbol) {
        try {
            return Optional.of(new OwnGrid(layer, value, new SymbolGrid(size, symbol), ""));
        } catch (Refusal tooManySymbols) {
            return Optional.empty();
        }
    }

    /** A short line of text ends in floor. */
    static String symbol(@Nullable Value value, Recording recording) {
        if (value instanceof Value.Text text) {
            return text.value().isEmpty() ? " " : ValueText.cut(text.value(), MAX_SYMBOL);
        }
        return value == null ? " " : ValueText.of(value, recording.language(), MAX_SYMBOL);
    }

    OwnGrid with(Grid size, IntFunction<String> symbol) {
        return of(layer, value, size, symbol)
                .map(grid -> new OwnGrid(layer, value, grid.symbols, rival))
                .orElse(this);
    }

    /** An array that was made for the largest maze allowed is cut down to the part that is filled, if the search stays there. */
    OwnGrid cropped(List<Spot> walked) {
        Grid size = symbols.grid();
        String blank = symbols.at(size.size() - 1);
        List<Spot> filled = size.cells()
                .filter(cell -> !symbols.at(cell).equals(blank))
                .mapToObj(cell -> Spot.of(size, cell))
                .toList();
        int rows = Math.max(extent(filled, Spot::row), extent(walked, Spot::row));
        int cols = Math.max(extent(filled, Spot::col), extent(walked, Spot::col));
        boolean stays = rows <= extent(filled, Spot::row) + 1 && cols <= extent(filled, Spot::col) + 1;
        boolean oversized = size.rows() >= Math.max(2 * rows, LEAST_OVERSIZED)
                && size.cols() >= Math.max(2 * cols, LEAST_OVERSIZED);
        if (filled.size() < 2 || !stays || !oversized) {
            return this;
        }
        Grid part = new Grid(rows, cols);
        return with(part, cell -> symbols.at(size.cell(part.row(cell), part.col(cell))));
    }

    private static int extent(List<Spot> spots, ToIntFunction<Spot> place) {
        return Math.max(2, spots.stream().mapToInt(place).max().orElse(0) + 1);
    }

    /** Its size and then its symbols, to compare with another's. */
    List<Object> cells() {
        return List.of(
                symbols.grid(), symbols.grid().cells().mapToObj(symbols::at).toList());
    }

    /** How many cells differ from the usual one. */
    public int unusual() {
        return symbols.grid().size()
                - symbols.symbols().stream().mapToInt(symbols::count).max().orElse(0);
    }

    /** A grid of marks or distances begins with one value everywhere, but perhaps at the start. */
    boolean hasPattern() {
        return unusual() > (isNamed() ? 0 : 1);
    }

    boolean isField() {
        return !layer.name().equals(layer.place().name());
    }

    /**
     * Whether its name says that it is the maze. A field such as wall_north does not, since it is about one side of a
     * cell.
     */
    boolean isNamed() {
        String name = layer.name();
        if (!isField()) {
            return NameHints.isMaze(name);
        }
        return (NameHints.isWall(name)
                        || NameHints.isFloor(name)
                        || NameHints.has(name, "type", "kind", "value", "symbol", "char"))
                && !NameHints.has(
                        name, "north", "south", "east", "west", "top", "bottom", "left", "right", "up", "down");
    }
}
