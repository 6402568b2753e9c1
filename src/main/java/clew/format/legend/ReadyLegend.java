package clew.format.legend;

import clew.format.reading.Family;
import clew.format.reading.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The legend of a known family. Each string lists the symbols of one role, in capitals, and either case is read.
 *
 * @param signs sets of symbols; a grid is recognised as this family only if it has a symbol of each
 */
public record ReadyLegend(
        Family family,
        List<String> signs,
        String walls,
        String floors,
        String starts,
        String goals,
        String costs,
        String routes) {
    public static final ReadyLegend TEXT =
            new ReadyLegend(Family.TEXT, List.of(), "#", ".", "S", "G", "123456789", "*");

    /** Those without signs share their symbols with too many other files to be recognised by them. */
    private static final List<ReadyLegend> ALL = List.of(
            TEXT,
            new ReadyLegend(Family.MOVING_AI, List.of(), "@OTW", ".GS", "", "", "", ""),
            new ReadyLegend(Family.PACMAN, List.of("%", "P -", ".O34"), "%", " -GO1234", "P", ".", "", ""),
            new ReadyLegend(Family.CS106B, List.of("@-"), "@", "-", "", "", "", ""),
            new ReadyLegend(Family.FROZEN_LAKE, List.of("H", "F"), "H", "F", "S", "G", "", ""));

    public static Optional<ReadyLegend> of(Family family) {
        return ALL.stream().filter(legend -> legend.family == family).findFirst();
    }

    /** The first that explains every symbol of the grid. */
    public static Optional<ReadyLegend> recognise(SymbolGrid grid) {
        return ALL.stream()
                .filter(legend -> !legend.signs.isEmpty())
                .filter(legend -> legend.signs.stream()
                        .allMatch(sign -> grid.symbols().stream().anyMatch(symbol -> isIn(sign, symbol))))
                .filter(legend -> legend.explains(grid))
                .findFirst();
    }

    public static List<Family> familiesThatExplain(SymbolGrid grid) {
        return ALL.stream()
                .filter(legend -> legend.family != Family.MOVING_AI && legend.explains(grid))
                .map(ReadyLegend::family)
                .toList();
    }

    boolean explains(SymbolGrid grid) {
        return roles(grid).size() == grid.symbols().size();
    }

    /** Of those of the grid's symbols that it knows. */
    public Map<String, Role> roles(SymbolGrid grid) {
        Map<String, Role> roles = new HashMap<>();
        Map.of(
                        Role.WALL,
                        walls,
                        Role.FLOOR,
                        floors,
                        Role.START,
                        starts,
                        Role.GOAL,
                        goals,
                        Role.COST,
                        costs,
                        Role.ROUTE,
                        routes)
                .forEach((role, symbols) -> grid.symbols().stream()
                        .filter(symbol -> isIn(symbols, symbol))
                        .forEach(symbol -> roles.put(symbol, role)));
        return roles;
    }

    private static boolean isIn(String symbols, String symbol) {
        return symbol.length() == 1 && symbols.contains(symbol.toUpperCase(Locale.ROOT));
    }
}
