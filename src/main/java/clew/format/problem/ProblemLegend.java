package clew.format.problem;

import clew.format.reading.Ones;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.maze.Item;
import java.util.HashMap;
import java.util.Map;

/**
 * What the symbols of a problem's grid stand for.
 *
 * @param roles of every symbol that the grid may have; a key, a door and a height are floor
 * @param heights empty unless the floor has them
 * @param takesBreaks whether the input may say how many walls can be broken
 * @param words the legend as a sentence
 */
public record ProblemLegend(
        Map<String, Role> roles,
        Map<String, Item> items,
        Map<String, Integer> heights,
        ProblemEnds ends,
        boolean takesBreaks,
        String words) {

    /** With the roles that the user gives in place of its own. */
    public ProblemLegend with(ReadOptions options) {
        Map<String, Role> all = new HashMap<>(roles);
        if (options.ones() != null && roles.containsKey("0") && roles.containsKey("1")) {
            all.put("1", options.ones() == Ones.WALL ? Role.WALL : Role.FLOOR);
            all.put("0", options.ones() == Ones.WALL ? Role.FLOOR : Role.WALL);
        }
        all.putAll(options.roles());
        return new ProblemLegend(all, items, heights, ends, takesBreaks, words);
    }
}
