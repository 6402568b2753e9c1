package clew.format.legend;

import clew.Refusal;
import clew.format.reading.Legend;
import clew.format.reading.Role;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A rectangle of symbols, before anyone knows what they stand for. */
public final class SymbolGrid {
    public static final int MAX_SYMBOLS = 80;

    private final Grid grid;
    private final List<String> symbols = new ArrayList<>(); // in the order in which they first occur
    private final Map<String, Integer> indexes = new HashMap<>();
    private final byte[] cells; // cells[c]: the index of c's symbol
    private final int[] counts = new int[MAX_SYMBOLS];

    /** @param symbolAt asked once for each cell, in reading order */
    public SymbolGrid(Grid grid, IntFunction<String> symbolAt) {
        this.grid = grid;
        this.cells = new byte[grid.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            String symbol = symbolAt.apply(cell);
            Integer known = indexes.get(symbol);
            int index = known == null ? add(symbol) : known;
            cells[cell] = (byte) index;
            counts[index]++;
        }
    }

    private int add(String symbol) {
        if (symbols.size() == MAX_SYMBOLS) {
            throw new Refusal("This grid has more than " + MAX_SYMBOLS + " different symbols, too many for a maze.");
        }
        indexes.put(symbol, symbols.size());
        symbols.add(symbol);
        return symbols.size() - 1;
    }

    public Grid grid() {
        return grid;
    }

    /** In the order in which they first occur. */
    public List<String> symbols() {
        return List.copyOf(symbols);
    }

    /** The place of the cell's symbol in {@link #symbols}. */
    public int index(int cell) {
        return cells[cell];
    }

    public String at(int cell) {
        return symbols.get(cells[cell]);
    }

    /** How often the cell's symbol occurs. */
    int countAt(int cell) {
        return counts[cells[cell]];
    }

    public int count(String symbol) {
        Integer index = indexes.get(symbol);
        return index == null ? 0 : counts[index];
    }

    /** These roles, without those of symbols that are not here. */
    public Map<String, Role> own(Map<String, Role> roles) {
        Map<String, Role> own = new HashMap<>(roles);
        own.keySet().retainAll(indexes.keySet());
        return own;
    }

    /** Its entries are in the order of {@link #symbols}. */
    public Legend legend(Map<String, Role> roles) {
        return new Legend(symbols.stream()
                .map(symbol -> new Legend.Symbol(symbol, roles.get(symbol), count(symbol)))
                .toList());
    }

    /** In reading order. */
    public IntStream cellsOf(String symbol) {
        int index = indexes.getOrDefault(symbol, -1);
        return IntStream.range(0, cells.length).filter(cell -> cells[cell] == index);
    }
}
