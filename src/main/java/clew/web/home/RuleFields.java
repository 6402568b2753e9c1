package clew.web.home;

import clew.maze.Item;
import clew.run.address.Params;
import clew.shape.Direction;
import clew.space.Goals;
import clew.space.Rules;
import clew.web.form.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The fields of a {@link RunForm} that choose rules, keys and ends, filled with what the parameters say, right or wrong. */
public record RuleFields(Params values) {
    /** The fields in which a maze's starts and goals are typed. They are named apart, so that they never reach the next maze. */
    static final Map<String, String> TYPED_ENDS = Map.of("start", "start-cells", "goal", "goal-cells");

    public static final Map<String, String> LABELS = Map.of(
            "keys", "“Keys”",
            "moves", "“Moves”",
            "breaks", "“Walls to break”",
            "turn", "“Cost of a turn”",
            "facing", "“Facing”",
            "goals", "“Finish”",
            "climb", "“Highest climb”");

    /** What was typed into a field that is blank by default. */
    public String typed(String name) {
        return values.text(name).orElse("");
    }

    /** The starts or goals that are not the maze's own. */
    public String ends(String end) {
        String field = TYPED_ENDS.getOrDefault(end, "");
        return values.mentions(field) ? typed(field) : String.join(" ", values.all(end));
    }

    public List<Option> keys() {
        return Option.of(
                IntStream.rangeClosed(0, Item.LOCKS).boxed().toList(),
                String::valueOf,
                count -> count == 0 ? "None" : count == 1 ? "1 key" : count + " keys",
                typed("keys"));
    }

    public List<Option> moves() {
        return Option.of(
                List.of("step", "roll"),
                id -> id,
                id -> id.equals("roll") ? "Roll to a wall" : "One cell",
                typed("moves"));
    }

    public List<Option> facings() {
        return Option.of(
                Direction.STRAIGHT,
                way -> way.word().substring(0, 1),
                way -> RunForm.capital(way.word()),
                values.text("facing").orElse(Rules.NONE.facing().word().substring(0, 1)));
    }

    public List<Option> finishes() {
        return Option.of(List.of(Goals.values()), Goals::id, RuleFields::words, typed("goals"));
    }

    private static String words(Goals finish) {
        return switch (finish) {
            case ANY -> "At any goal";
            case ALL -> "After all goals";
            case KEYS -> "With all keys";
        };
    }
}
