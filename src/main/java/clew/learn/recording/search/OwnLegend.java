package clew.learn.recording.search;

import clew.format.legend.Evidence;
import clew.format.legend.Legends;
import clew.format.legend.SymbolGrid;
import clew.format.reading.Role;
import clew.learn.check.Spot;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.NameHints;
import clew.shape.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The legend of a program's own grid. Beside what any file shows, there is where the program itself walked.
 *
 * @param walked the symbol of each cell that it took to be open, beginning with its start
 * @param avoided the symbols that lay beside those cells, and that it never came to
 */
record OwnLegend(SymbolGrid grid, List<String> walked, Set<String> avoided) {

    static OwnLegend of(SymbolGrid grid, List<Spot> trodden, List<Spot> reached) {
        List<String> walked = symbols(grid, trodden.stream()).toList();
        Set<String> avoided = symbols(
                        grid,
                        trodden.stream().flatMap(spot -> Cells.SIDES.stream().map(spot::step)))
                .collect(Collectors.toCollection(HashSet::new));
        avoided.removeAll(Set.copyOf(walked));
        symbols(grid, reached.stream()).forEach(avoided::remove);
        return new OwnLegend(grid, walked, avoided);
    }

    private static Stream<String> symbols(SymbolGrid grid, Stream<Spot> spots) {
        return spots.mapToInt(spot -> spot.cell(grid.grid()))
                .filter(cell -> cell != Shape.NONE)
                .distinct()
                .mapToObj(grid::at);
    }

    /** Every symbol gets a role, since the page can correct it. A search with a heap takes digits as costs. */
    Map<String, Role> roles(Map<String, Role> given, boolean weighs) {
        Map<String, Role> known = new HashMap<>();
        grid.symbols().forEach(symbol -> named(symbol).ifPresent(role -> known.put(symbol, role)));
        if (weighs && walked.stream().filter(Role.COST::suits).distinct().count() > 1) {
            grid.symbols().stream().filter(Role.COST::suits).forEach(digit -> known.put(digit, Role.COST));
            grid.symbols().stream()
                    .filter(this::mayBeCost)
                    .forEach(otherCost -> known.putIfAbsent(otherCost, Role.FLOOR));
        }
        Optional<String> floor = floor().filter(symbol -> !isUsualWall(symbol));
        if (floor.isPresent()
                && Evidence.propose(grid, known, null).getOrDefault(floor.get(), Role.WALL) == Role.WALL) {
            known.put(floor.get(), Role.FLOOR);
        }
        Map<String, Role> roles = new HashMap<>(Evidence.propose(grid, known, null));
        for (String symbol : grid.symbols()) {
            Role role = roles.get(symbol);
            if (role == null || (role == Role.COST && !known.containsKey(symbol) && isKeptOff(symbol))) {
                roles.put(symbol, isKeptOff(symbol) || isUnmetGround(symbol) ? Role.WALL : Role.FLOOR);
            }
        }
        return Legends.overridden(roles, grid.own(given));
    }

    /** Among costs, 0 is usually a wall. */
    private boolean mayBeCost(String symbol) {
        return symbol.equals("0") ? walked.contains(symbol) : symbol.matches("\\d+") && !avoided.contains(symbol);
    }

    /**
     * Whether the search avoided this symbol. One that occurs only once does not count, since it may be a goal that was
     * seen and not entered.
     */
    private boolean isKeptOff(String symbol) {
        return avoided.contains(symbol)
                && (grid.count(symbol) > 1 || grid.symbols().size() == 2);
    }

    private boolean isUnmetGround(String symbol) {
        return !walked.contains(symbol)
                && grid.count(symbol) > 1
                && grid.symbols().size() > 1;
    }

    /** A program that walks through walls must not turn them into floor. */
    private static boolean isUsualWall(String symbol) {
        return "#█".contains(symbol) || NameHints.isWall(symbol);
    }

    /** For a grid of words, such as an enum's constants. */
    private static Optional<Role> named(String symbol) {
        if (NameHints.isWall(symbol)) {
            return Optional.of(Role.WALL);
        } else if (NameHints.isFloor(symbol) || NameHints.has(symbol, "path")) {
            return Optional.of(Role.FLOOR);
        } else if (NameHints.isStart(symbol)) {
            return Optional.of(Role.START);
        }
        return NameHints.isGoal(symbol) ? Optional.of(Role.GOAL) : Optional.empty();
    }

    /**
     * The floor's symbol: the one that the search began on, or if it walked on that nowhere else, the one that it
     * walked on most.
     */
    private Optional<String> floor() {
        Map<String, Long> counts = walked.stream()
                .filter(symbol -> grid.count(symbol) > 1)
                .collect(Collectors.groupingBy(symbol -> symbol, LinkedHashMap::new, Collectors.counting()));
        if (!walked.isEmpty() && counts.getOrDefault(walked.get(0), 0L) > 1) {
            return Optional.of(walked.get(0));
        }
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
