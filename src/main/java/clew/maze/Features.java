package clew.maze;

import clew.Refusal;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a maze's cells hold besides terrain: keys, doors and heights. Most mazes have none, and pay no memory for them. */
final class Features {
    static final Features NONE = new Features(new byte[0], new byte[0]);

    // Each of these has a byte for every cell, or is empty if all would be 0.
    private final byte[] items;
    private final byte[] heights;
    private final int keys;

    private Features(byte[] items, byte[] heights) {
        this.items = items;
        this.heights = heights;
        int found = 0;
        for (byte code : items) {
            found |= code >= 1 && code <= Item.LOCKS ? 1 << (code - 1) : 0;
        }
        this.keys = found;
    }

    Features withItems(int cells, Map<Integer, Item> placed) {
        byte[] codes = new byte[placed.isEmpty() ? 0 : cells];
        placed.forEach((cell, item) -> codes[cell] = (byte) item.code());
        return new Features(codes, heights);
    }

    Features withHeights(int cells, IntUnaryOperator heightOf) {
        byte[] all = new byte[cells];
        boolean flat = true;
        for (int cell = 0; cell < cells; cell++) {
            int height = heightOf.applyAsInt(cell);
            if (height < 0 || height > Maze.MAX_HEIGHT) {
                throw new Refusal("A height is 0 to " + Maze.MAX_HEIGHT + ", and one is " + height + ".");
            }
            all[cell] = (byte) height;
            flat &= height == 0;
        }
        return new Features(items, flat ? NONE.heights : all);
    }

    boolean hasItems() {
        return items.length > 0;
    }

    boolean hasHeights() {
        return heights.length > 0;
    }

    @Nullable
    Item item(int cell) {
        return items.length == 0 || items[cell] == 0 ? null : Item.ALL.get(items[cell] - 1);
    }

    SortedMap<Integer, Item> items() {
        SortedMap<Integer, Item> all = new TreeMap<>();
        IntStream.range(0, items.length)
                .filter(cell -> items[cell] != 0)
                .forEach(cell -> all.put(cell, Item.ALL.get(items[cell] - 1)));
        return all;
    }

    int keys() {
        return keys;
    }

    int height(int cell) {
        return heights.length == 0 ? 0 : heights[cell];
    }

    long bytes() {
        return (long) items.length + heights.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Features that
                && Arrays.equals(items, that.items)
                && Arrays.equals(heights, that.heights);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(items) + Arrays.hashCode(heights);
    }
}
