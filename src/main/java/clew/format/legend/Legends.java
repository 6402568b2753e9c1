package clew.format.legend;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.reading.Legend;
import clew.format.reading.Quotes;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.maze.Walls;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a grid of symbols and its legend into a maze of blocks. */
public final class Legends {

    private Legends() {}

    /**
     * The grid's maze, with the ends that its symbols mark.
     *
     * @param proposed the roles that Clew concluded, which the user's override
     * @throws UnclearLegend if a symbol is left without a role, or the roles make no maze
     */
    public static Draft draft(SymbolGrid grid, Map<String, Role> proposed, ReadOptions options, List<String> notes) {
        Legend legend = grid.legend(overridden(proposed, grid.own(options.roles())));
        requireClear(grid, legend);
        Draft draft = new Draft(grid.grid(), Walls.BLOCK, notes);
        draft.legend(legend);
        List<String> absent = options.roles().keySet().stream()
                .filter(symbol -> grid.count(symbol) == 0)
                .sorted()
                .toList();
        if (!absent.isEmpty()) {
            draft.note("You gave a role to " + Quotes.symbols(absent) + ", which this grid does not have.");
        }
        for (int cell = 0; cell < grid.grid().size(); cell++) {
            Legend.Symbol entry = legend.entries().get(grid.index(cell));
            if (entry.role() == Role.WALL) {
                draft.builder().block(cell);
            } else if (entry.role() == Role.START) {
                draft.start(cell);
            } else if (entry.role() == Role.GOAL) {
                draft.goal(cell);
            } else if (entry.role() == Role.COST) {
                draft.builder().terrain(cell, entry.symbol().charAt(0) - '0');
            }
        }
        return draft;
    }

    /** The user's start or goal replaces Clew's. Making the goal the start swaps the two, as does making the floor a wall. */
    public static Map<String, Role> overridden(Map<String, Role> proposed, Map<String, Role> given) {
        Map<String, Role> roles = new HashMap<>(proposed);
        roles.putAll(given);
        boolean swaps =
                given.containsValue(Role.WALL) && !roles.containsValue(Role.FLOOR) && !roles.containsValue(Role.COST);
        proposed.forEach((symbol, role) -> {
            boolean replaced = (role == Role.START || role == Role.GOAL) && given.containsValue(role);
            if (!given.containsKey(symbol) && replaced) {
                Role other = role == Role.START ? Role.GOAL : Role.START;
                roles.put(symbol, proposed.containsValue(other) && !roles.containsValue(other) ? other : Role.FLOOR);
            } else if (!given.containsKey(symbol) && swaps && role == Role.WALL) {
                roles.put(symbol, Role.FLOOR);
            }
        });
        given.forEach((symbol, role) -> {
            if (!role.suits(symbol)) {
                throw new Refusal("A cost is a digit from 1 to 9, and " + Quotes.symbol(symbol) + " is not.");
            }
        });
        return roles;
    }

    private static void requireClear(SymbolGrid grid, Legend legend) {
        List<String> unknown = legend.symbols(null);
        List<String> starts = legend.symbols(Role.START);
        int startCells = starts.stream().mapToInt(grid::count).sum();
        if (!unknown.isEmpty()) {
            String first = unknown.get(0);
            String where = unknown.size() == 1 && grid.count(first) == 1
                    ? ", at " + grid.grid().name(grid.cellsOf(first).sum()) + ","
                    : "";
            String verb = unknown.size() == 1 ? " stands" : " stand";
            throw new UnclearLegend(
                    "Clew cannot tell what " + Quotes.symbols(unknown) + where + verb + " for.", grid, legend);
        }
        if (startCells > 1) {
            throw new UnclearLegend(
                    "A maze has one start, and %d cells are marked as one with %s."
                            .formatted(startCells, Quotes.symbols(starts)),
                    grid,
                    legend);
        }
        if (legend.symbols(Role.WALL).size() == legend.entries().size()) {
            throw new UnclearLegend("Every cell of this maze is a wall.", grid, legend);
        }
    }
}
