package clew.web.open;

import clew.Refusal;
import clew.format.reading.Cell;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.Ones;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.run.address.MazeAddress;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.Position;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What an address says about how to read a posted file. */
public final class ReadParameters {
    public static final Parameter<Optional<Ones>> ONES = Parameter.choice(
            "ones",
            Ones.values(),
            Ones::id,
            "What 1 means in a posted matrix; by default a wall, unless Clew must ask");
    private static final Parameter<Optional<Family>> FAMILY =
            Parameter.choice("family", Family.values(), Family::id, "Reads a posted file as this family");
    private static final Parameter<Optional<Layout>> LAYOUT =
            Parameter.choice("layout", Layout.values(), Layout::id, "How a posted file divides into cells");
    private static final Parameter<Integer> GRID =
            Parameter.whole("grid", 0, 100, 0, "Which of a posted text's grids to read, from 1; with 0, the likeliest");
    private static final Parameter<Optional<Boolean>> DIRECTED = Parameter.choice(
            "directed",
            new Boolean[] {true, false},
            String::valueOf,
            "Whether the edges of a posted list that does not say run one way only; by default they do not");
    public static final List<Parameter<?>> DECLARED = Stream.<Parameter<?>>concat(
                    Stream.of(ONES, FAMILY, LAYOUT, GRID, DIRECTED),
                    Arrays.stream(Role.values())
                            .map(role -> Parameter.texts(
                                    nameOf(role),
                                    "A symbol of a posted grid, or a colour as #rrggbb, to read as " + role.phrase())))
            .toList();

    private ReadParameters() {}

    /** The parameter that gives a symbol this role. */
    public static String nameOf(Role role) {
        return role == Role.WALL || role == Role.FLOOR ? role.id() : role.id() + "-mark";
    }

    public static ReadOptions read(Params params) {
        int grid = GRID.read(params);
        return new ReadOptions(
                ONES.read(params).orElse(null),
                FAMILY.read(params).map(Family::id).orElse(null),
                LAYOUT.read(params).orElse(null),
                roles(params),
                grid == 0 ? null : grid,
                Stream.concat(MazeAddress.START.read(params).stream(), MazeAddress.GOAL.read(params).stream())
                        .flatMap(ReadParameters::cell)
                        .toList(),
                DIRECTED.read(params).orElse(null));
    }

    /** A blank is a symbol too, so these parameters are read as they came. */
    private static Map<String, Role> roles(Params params) {
        Map<String, Role> roles = new HashMap<>();
        for (Role role : Role.values()) {
            for (Params.Param param : params.only(List.of(nameOf(role))).list()) {
                Role earlier = param.value().isEmpty() ? null : roles.put(symbol(param.value()), role);
                if (earlier != null && earlier != role) {
                    throw Params.refusal(param.name(), param.value(), "a symbol that has no other role");
                }
            }
        }
        return roles;
    }

    private static String symbol(String given) {
        // The reader drops U+FE0F, which only asks for an emoji in colour.
        String symbol = given.replace("\uFE0F", "").replace('\u00A0', ' ');
        if (symbol.isEmpty() || symbol.equals("space") || (symbol.length() > 1 && symbol.isBlank())) {
            return " ";
        }
        return symbol.matches("#\\p{XDigit}{6}") ? symbol.toLowerCase(Locale.ROOT) : symbol;
    }

    /** One that is no cell is refused when the ends are set. */
    private static Stream<Cell> cell(String text) {
        try {
            Position position = Position.parse("start", text);
            return Stream.of(new Cell(position.row(), position.col()));
        } catch (Refusal noCell) {
            return Stream.empty();
        }
    }
}
