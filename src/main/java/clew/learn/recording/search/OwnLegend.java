package clew.learn.recording.search;

import clew.format.legend.Evidence;
import clew.format.legend.Legends;
import clew.format.legend.SymbolGrid;
import clew.format.reading.Role;
import clew.learn.check.Spot;
import clew.learn.recording.layer.Names;
import clew.shape.Shape;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The legend of a program's own grid. Beside what any file shows, there is where the program itself walked. */
final class OwnLegend {

    private OwnLegend() {}

    /** Every symbol gets a role, since the page can correct it. */
    static Map<String, Role> roles(SymbolGrid grid, List<Spot> visits, Map<String, Role> given) {
        List<String> walked = visits.stream()
                .mapToInt(spot -> spot.cell(grid.grid()))
                .filter(cell -> cell != Shape.NONE)
                .distinct()
                .mapToObj(grid::at)
                .toList();
        Map<String, Role> known = new HashMap<>();
        grid.symbols().forEach(symbol -> named(symbol).ifPresent(role -> known.put(symbol, role)));
        Map<String, Role> roles = Evidence.propose(grid, known, null);
        Optional<String> floor = floor(grid, walked);
        if (floor.isPresent() && roles.getOrDefault(floor.get(), Role.WALL) == Role.WALL && !isUsualWall(floor.get())) {
            known.put(floor.get(), Role.FLOOR);
            roles = Evidence.propose(grid, known, null);
        }
        Map<String, Role> all = new HashMap<>(roles);
        for (String symbol : grid.symbols()) {
            boolean open = walked.contains(symbol)
                    || grid.count(symbol) == 1
                    || grid.symbols().size() == 1;
            all.putIfAbsent(symbol, open ? Role.FLOOR : Role.WALL);
        }
        return Legends.overridden(all, grid.own(given));
    }

    /** A program that walks through walls must not turn them into floor. */
    private static boolean isUsualWall(String symbol) {
        return "#█".contains(symbol) || named(symbol).equals(Optional.of(Role.WALL));
    }

    /** For a grid of words, such as an enum's constants. */
    private static Optional<Role> named(String symbol) {
        if (Names.has(symbol, "wall", "blocked", "obstacle")) {
            return Optional.of(Role.WALL);
        } else if (Names.has(symbol, "empty", "open", "floor", "free", "path")) {
            return Optional.of(Role.FLOOR);
        } else if (Names.isStart(symbol)) {
            return Optional.of(Role.START);
        }
        return Names.isGoal(symbol) ? Optional.of(Role.GOAL) : Optional.empty();
    }

    /** What the search began on, unless that is a mark of its own; then what it walked on most. */
    private static Optional<String> floor(SymbolGrid grid, List<String> walked) {
        if (!walked.isEmpty() && grid.count(walked.get(0)) > 1) {
            return Optional.of(walked.get(0));
        }
        Map<String, Long> counts = walked.stream()
                .filter(symbol -> grid.count(symbol) > 1)
                .collect(Collectors.groupingBy(symbol -> symbol, LinkedHashMap::new, Collectors.counting()));
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
