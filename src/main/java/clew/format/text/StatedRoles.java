package clew.format.text;

import clew.format.legend.SymbolGrid;
import clew.format.reading.Quotes;
import clew.format.reading.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the symbols that the text round a grid names, as in {@code WALL = 0} or {@code // 2 is the exit}. */
final class StatedRoles {
    private static final String SYMBOL = "(?:[\"'`](.)[\"'`]|(?<![\\w.-])(-?\\d)(?![\\w.]))";
    private static final String CONSTANT = "(?i)(?<!\\w)NAME\\s*+(?:[:=]|(?<=define \\w{3,8} ))\\s*+" + SYMBOL
            + "\\s*+(?:[;#/]|,(?!\\s*+\\d++(?!\\s*+[:=]))|$)";
    private static final String REMARK = "(?i)" + SYMBOL
            + "\\s*+(?:[-:=>]++|is|are|for|means|represents?|indicates?|denotes?)\\s*+(?:an? |the )?NAME\\b";
    private static final Map<Role, List<Pattern>> STATEMENTS = new TreeMap<>(Map.of(
            Role.WALL, statements("(?:wall|obstacle|blocked|barrier)s?"),
            Role.START, statements(StatedEnds.START),
            Role.GOAL, statements(StatedEnds.GOAL)));

    private StatedRoles() {}

    private static List<Pattern> statements(String name) {
        return Stream.of(CONSTANT, REMARK)
                .map(form -> Pattern.compile(form.replace("NAME", name)))
                .toList();
    }

    /** Each of the wanted roles on whose symbol all such lines agree. */
    static Map<String, Role> in(Surroundings text, SymbolGrid grid, Predicate<Role> wanted, List<String> notes) {
        Map<String, Role> roles = new HashMap<>();
        STATEMENTS.forEach((role, statements) -> {
            Map<String, Line> named = new HashMap<>();
            for (Line line : wanted.test(role) ? text.lines() : List.<Line>of()) {
                statements.stream()
                        .flatMap(statement -> statement.matcher(line.text()).results())
                        .map(match -> match.group(1) == null ? match.group(2) : match.group(1))
                        // Code is full of start = 0 and end = 1, which name no mark.
                        .filter(symbol -> role == Role.WALL
                                ? grid.count(symbol) > 0
                                : grid.count(symbol) == 1 && !symbol.matches("[01]"))
                        .forEach(symbol -> named.putIfAbsent(symbol, line));
            }
            named.forEach((symbol, line) -> {
                if (named.size() == 1 && roles.putIfAbsent(symbol, role) == null) {
                    notes.add("Line %d says that %s is %s."
                            .formatted(line.number(), Quotes.symbol(symbol), role.phrase()));
                    text.use(line);
                }
            });
        });
        return roles;
    }
}
