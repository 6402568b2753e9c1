package clew.format.saved;

import static clew.format.saved.SavedFields.parse;

import clew.Refusal;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.space.Corners;
import clew.space.Goals;
import clew.space.Marking;
import clew.space.Rules;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The fields of a save file that hold the problem and the rules of its search, under the names that an address gives them. */
final class SavedRules {
    /** An address holds no more, and the rules go on into one. */
    private static final int DECIMALS = 5;

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record File(@Nullable String problem, @Nullable Fields rules) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Fields(
            @Nullable String moves,
            @Nullable BigDecimal breaks,
            @Nullable BigDecimal turn,
            @Nullable String facing,
            @Nullable String goals,
            @Nullable BigDecimal climb,
            @Nullable String mark,
            @Nullable Boolean diagonals,
            @Nullable String corners) {}

    private SavedRules() {}

    /** Without the defaults, and so empty if there is no rule. */
    static List<String> fields(SavedSearch search) {
        Rules rules = search.rules();
        StringJoiner all = new StringJoiner(", ");
        if (rules.roll()) {
            all.add("\"moves\": \"roll\"");
        }
        if (rules.breaks() > 0) {
            all.add("\"breaks\": " + rules.breaks());
        }
        if (rules.turns()) {
            all.add("\"turn\": " + Cost.exact(rules.turn()).toPlainString());
            all.add("\"facing\": \"" + initial(rules.facing()) + "\"");
        }
        if (rules.goals() != Goals.ANY) {
            all.add("\"goals\": \"" + rules.goals().id() + "\"");
        }
        if (rules.climb() != Rules.NONE.climb()) {
            all.add("\"climb\": " + rules.climb());
        }
        if (rules.marksCells()) {
            all.add("\"mark\": \"" + rules.marking().id() + "\"");
        }
        if (search.diagonals()) {
            all.add("\"diagonals\": true");
            all.add("\"corners\": \"" + search.corners().id() + "\"");
        }
        List<String> fields = new ArrayList<>();
        if (search.hasProblem()) {
            fields.add("\"problem\": \"" + search.problem() + "\"");
        }
        if (all.length() > 0) {
            fields.add("\"rules\": {" + all + "}");
        }
        return fields;
    }

    static SavedSearch read(String json) {
        File file = parse(json, File.class);
        String problem = file.problem() == null ? "" : file.problem();
        Fields saved = file.rules();
        if (saved == null) {
            return new SavedSearch(Rules.NONE, false, Corners.KEEP, problem);
        }
        Corners corners = saved.corners() == null
                ? Corners.KEEP
                : choice("corners", saved.corners(), List.of(Corners.values()), Corners::id);
        return new SavedSearch(rules(saved), Boolean.TRUE.equals(saved.diagonals()), corners, problem);
    }

    private static Rules rules(Fields saved) {
        Rules rules = Rules.NONE;
        if (saved.mark() != null) {
            rules = rules.marking(choice("mark", saved.mark(), List.of(Marking.values()), Marking::id));
        }
        if (saved.moves() != null
                && choice("moves", saved.moves(), List.of("step", "roll"), id -> id)
                        .equals("roll")) {
            rules = rules.rolling();
        }
        if (saved.breaks() != null) {
            rules = rules.breaking(
                    number("breaks", saved.breaks(), Rules.MAX_BREAKS, 0).intValue());
        }
        if (saved.turn() != null) {
            rules = rules.turning(
                    Cost.of(number("turn", saved.turn(), Rules.MAX_TURN, DECIMALS)),
                    saved.facing() == null
                            ? rules.facing()
                            : choice("facing", saved.facing(), Direction.STRAIGHT, SavedRules::initial));
        }
        if (saved.goals() != null) {
            rules = rules.ending(choice("goals", saved.goals(), List.of(Goals.values()), Goals::id));
        }
        return saved.climb() == null
                ? rules
                : rules.climbing(
                        number("climb", saved.climb(), Maze.MAX_HEIGHT, 0).intValue());
    }

    private static String initial(Direction way) {
        return way.word().substring(0, 1);
    }

    private static <T> T choice(String field, String given, List<T> options, Function<T, String> id) {
        return options.stream()
                .filter(option -> id.apply(option).equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(
                        () -> wrong(field, options.stream().map(id).collect(Collectors.joining(", ", "one of ", ""))));
    }

    private static BigDecimal number(String field, BigDecimal given, int max, int decimals) {
        BigDecimal number = given.stripTrailingZeros();
        if (number.signum() < 0 || number.scale() > decimals || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw wrong(
                    field,
                    decimals == 0
                            ? "a whole number from 0 to " + max
                            : "a number from 0 to " + max + " with up to five decimals");
        }
        return number;
    }

    private static Refusal wrong(String field, String accepted) {
        return new Refusal("Among the save file's \"rules\", \"" + field + "\" must be " + accepted + ".");
    }
}
