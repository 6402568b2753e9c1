package clew.web.open;

import clew.format.legend.SymbolGrid;
import clew.format.reading.Legend;
import clew.format.reading.Role;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A grid that is no maze yet, shown as its symbols so that the user can tell what they mean. */
public record SymbolPicture(SymbolGrid grid, Legend legend) {
    /** Beyond this the symbols would be too small to read. */
    private static final int MOST_SHOWN = 45;
    /** Symbols without a role are tinted in turn, so that their pattern shows. */
    private static final int TINTS = 3;

    /**
     * One cell.
     *
     * @param colour null unless the symbol is one
     * @param text empty for a colour, and shortened to fit
     */
    public record Tile(int x, int y, String role, @Nullable String colour, String text) {
        public boolean wide() {
            return !text.matches("\\X?");
        }
    }

    public int rows() {
        return Math.min(MOST_SHOWN, grid.grid().rows());
    }

    public int cols() {
        return Math.min(MOST_SHOWN, grid.grid().cols());
    }

    public String size() {
        boolean whole = rows() * cols() == grid.grid().size();
        return grid.grid().rows() + " × " + grid.grid().cols() + " cells" + (whole ? "" : ", top left shown");
    }

    public List<Tile> tiles() {
        List<String> unclear = legend.symbols(null);
        return IntStream.range(0, rows() * cols())
                .mapToObj(place -> tile(place / cols(), place % cols(), unclear))
                .toList();
    }

    private Tile tile(int row, int col, List<String> unclear) {
        Legend.Symbol entry = legend.entries().get(grid.index(grid.grid().cell(row, col)));
        Role role = entry.role();
        String symbol = entry.symbol();
        boolean colour = LegendRow.isColour(symbol);
        // Of a name such as Tile.WALL, the last word tells the most.
        String text = symbol.replaceFirst("^\\w+[.:]+(?=\\p{L})", "").replaceFirst("^(\\X{3}).*", "$1");
        return new Tile(
                col,
                row,
                role == null ? "unclear-" + unclear.indexOf(symbol) % TINTS : role.id(),
                colour ? symbol : null,
                colour ? "" : text);
    }
}
