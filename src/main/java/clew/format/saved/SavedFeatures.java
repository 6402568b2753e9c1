package clew.format.saved;

import static clew.format.saved.SavedFields.parse;

import clew.Refusal;
import clew.format.saved.SavedFields.ShortList;
import clew.maze.Item;
import clew.maze.Maze;
import clew.shape.Tiling;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a save file that hold keys, doors and heights, each with a character for every cell. */
final class SavedFeatures {
    private static final char NOTHING = '.';
    private static final String ITEMS = NOTHING + "abcdefABCDEF";
    private static final String HEIGHTS = "abcdefghijklmnopqrstuvwxyz";

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Fields(
            @Nullable ShortList<String> items, @Nullable ShortList<String> heights) {}

    private SavedFeatures() {}

    static List<String> fields(Maze maze, Tiling tiling) {
        List<String> fields = new ArrayList<>();
        if (maze.hasItems()) {
            fields.add("\"items\": " + SavedTiling.rows(tiling, cell -> letter(maze.item(cell))));
        }
        if (maze.hasHeights()) {
            fields.add("\"heights\": " + SavedTiling.rows(tiling, cell -> HEIGHTS.charAt(maze.height(cell))));
        }
        return fields;
    }

    private static char letter(@Nullable Item item) {
        return item == null ? NOTHING : item.letter();
    }

    /** The maze with what the file puts in its cells. */
    static Maze read(String json, Maze bare) {
        Fields file = parse(json, Fields.class);
        if (file.items() == null && file.heights() == null) {
            return bare;
        }
        if (!(bare.shape() instanceof Tiling tiling)) {
            throw new Refusal("Keys, doors and heights need a maze of cells, and this save file holds a graph.");
        }
        Maze maze = file.items() == null
                ? bare
                : bare.withItems(items(SavedTiling.symbols(tiling, file.items(), "items", ITEMS)));
        if (file.heights() == null) {
            return maze;
        }
        String heights = SavedTiling.symbols(tiling, file.heights(), "heights", HEIGHTS);
        return maze.withHeights(cell -> HEIGHTS.indexOf(heights.charAt(cell)));
    }

    /** They are counted first, since a map of millions would fill the heap. */
    private static Map<Integer, Item> items(String letters) {
        if (letters.chars().filter(letter -> letter != NOTHING).count() > Maze.MAX_ITEMS) {
            throw new Refusal("A maze has at most 10,000 keys and doors, and the save file's \"items\" has more.");
        }
        Map<Integer, Item> items = new HashMap<>();
        for (int cell = 0; cell < letters.length(); cell++) {
            if (letters.charAt(cell) != NOTHING) {
                items.put(cell, Item.ofLetter(letters.charAt(cell)).orElseThrow());
            }
        }
        return items;
    }
}
