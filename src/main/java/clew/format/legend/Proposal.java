package clew.format.legend;

import clew.format.reading.Role;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A legend in the making: the roles given so far, and the symbols that still lack one. */
record Proposal(SymbolGrid grid, Map<String, Role> roles) {

    /** Those without a role, in the order in which they first occur. */
    List<String> undecided(Predicate<String> wanted) {
        return grid.symbols().stream()
                .filter(symbol -> !roles.containsKey(symbol))
                .filter(wanted)
                .toList();
    }

    /** A symbol that has a role keeps it. */
    void give(Role role, Predicate<String> wanted) {
        undecided(wanted).forEach(symbol -> roles.put(symbol, role));
    }

    void give(Role role, String symbol) {
        roles.putIfAbsent(symbol, role);
    }

    boolean has(Role role) {
        return roles.containsValue(role);
    }

    boolean is(String symbol, Role role) {
        return roles.get(symbol) == role;
    }

    boolean isEnd(String symbol) {
        return is(symbol, Role.START) || is(symbol, Role.GOAL);
    }

    List<Role> missingEnds() {
        return Stream.of(Role.START, Role.GOAL).filter(role -> !has(role)).toList();
    }

    boolean isLone(String symbol) {
        return grid.count(symbol) == 1;
    }

    SymbolPatterns shapes() {
        return new SymbolPatterns(grid);
    }
}
