package clew.web.print;

import static java.util.Map.entry;

import clew.Refusal;
import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.learn.worksheet.Exercise;
import clew.learn.worksheet.Paper;
import clew.learn.worksheet.Worksheet;
import clew.maze.Walls;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.shape.Grid;
import clew.space.Order;
import clew.web.form.Option;
import clew.web.home.RunForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** The form that makes a worksheet, filled with what the parameters say, right or wrong. */
public record PrintForm(Params values) {
    private static final int COUNT = 30;
    private static final int PER_PAGE = 2;
    private static final int SIDE = 12;
    private static final int PICKED_SEEDS = 1_000_000;

    /** What the page calls each field, as the subject of a sentence. */
    private static final Map<String, String> LABELS = Map.ofEntries(
            entry("generator", "“Generator”"),
            entry("rows", "“Rows”"),
            entry("cols", "“Columns”"),
            entry("walls", "“Walls”"),
            entry("loops", "“Loops”"),
            entry("seed", "“Seed”"),
            entry("rule", "“Grow from which cell”"),
            entry("density", "“Obstacles”"),
            entry("title", "“Title”"),
            entry("count", "“How many”"),
            entry("per-page", "“To a page”"),
            entry("paper", "“Paper”"),
            entry("exercise", "“Exercise”"),
            entry("order", "The order of directions"),
            entry("name-line", "“Name line”"),
            entry("keys", "“Answer keys”"));

    /** The mazes are named as the player names them, but for their usual size. */
    public RunForm maze() {
        return new RunForm(values.and("rows", SIDE).and("cols", SIDE));
    }

    /** Picks a seed if there is none. */
    Worksheet worksheet() {
        return new PrintForm(values.without(hidden().toArray(String[]::new))).read();
    }

    /** A refusal in the words of the page. */
    String explain(Refusal refusal) {
        return refusal.inTermsOf(LABELS);
    }

    /**
     * The fields that the page hides, but a browser still sends. The order can change which mazes a set has, so it is
     * dropped only from a whole form: a saved address, which leaves out its defaults, must keep its set.
     */
    private List<String> hidden() {
        List<String> hidden = new ArrayList<>(maze().hidden());
        boolean wholeForm = LABELS.keySet().stream().allMatch(values::mentions);
        if (wholeForm && value("exercise", "").equalsIgnoreCase(Exercise.ROUTE.id())) {
            hidden.add("order");
        }
        return hidden;
    }

    private Worksheet read() {
        Recipe recipe = new Recipe(
                values.choice("generator", Generator.values(), Generator::id).orElse(Generator.BACKTRACKER),
                new Grid(side("rows"), side("cols")),
                values.seed().orElseGet(() -> ThreadLocalRandom.current().nextLong(PICKED_SEEDS)),
                values.choice("walls", Walls.values(), Walls::id).orElse(Walls.THIN),
                values.integer("loops", 0, 100, 0),
                0,
                values.choice("rule", GrowthRule.values(), GrowthRule::id).orElse(GrowthRule.DEFAULT),
                values.integer("density", 0, 100, Recipe.DEFAULT_DENSITY));
        return new Worksheet(
                recipe,
                values.integer("count", 1, Worksheet.MAX_COUNT, COUNT),
                values.choice("per-page", Worksheet.PER_PAGE.toArray(Integer[]::new), String::valueOf)
                        .orElse(PER_PAGE),
                values.choice("paper", Paper.values(), Paper::id).orElse(Paper.A4),
                title(),
                values.and("name-line", true).flag("name-line"),
                values.choice("exercise", Exercise.values(), Exercise::id).orElse(Exercise.ROUTE),
                values.text("order").map(Order::parse).orElse(Order.DEFAULT),
                values.and("keys", true).flag("keys"));
    }

    private int side(String name) {
        return values.integer(name, Worksheet.MIN_SIDE, Worksheet.MAX_SIDE, SIDE);
    }

    /** A worksheet's one address, with most defaults left out. */
    static Params params(Worksheet sheet) {
        return new MazeSource.Generated(sheet.recipe())
                .params()
                .and("count", sheet.count())
                .and("per-page", sheet.perPage())
                .and("paper", sheet.paper().id())
                .andUnless("title", sheet.title(), "")
                .andUnless("name-line", sheet.nameLine(), true)
                .andUnless("exercise", sheet.exercise().id(), Exercise.ROUTE.id())
                .andUnless("order", sheet.order().id(), Order.DEFAULT.id())
                .andUnless("keys", sheet.keys(), true);
    }

    private String value(String name, Object absent) {
        return values.text(name).orElse(String.valueOf(absent));
    }

    public String title() {
        return value("title", "");
    }

    public String count() {
        return value("count", COUNT);
    }

    public List<Option> perPage() {
        return Option.of(Worksheet.PER_PAGE, String::valueOf, String::valueOf, value("per-page", PER_PAGE));
    }

    public List<Option> papers() {
        return Option.of(List.of(Paper.values()), Paper::id, Paper::title, value("paper", ""));
    }

    public List<Option> exercises() {
        return Option.of(List.of(Exercise.values()), Exercise::id, Exercise::title, value("exercise", ""));
    }

    public List<Option> orders() {
        return Option.of(Order.all(), Order::id, Order::words, value("order", ""));
    }

    public boolean ticked(String name) {
        return value(name, true).equalsIgnoreCase("true");
    }
}
