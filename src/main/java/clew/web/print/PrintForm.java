package clew.web.print;

import static java.util.Map.entry;

import clew.Refusal;
import clew.generate.catalogue.Generator;
import clew.learn.worksheet.Exercise;
import clew.learn.worksheet.Grading;
import clew.learn.worksheet.Paper;
import clew.learn.worksheet.Worksheet;
import clew.maze.Walls;
import clew.run.address.MazeSource.Generated;
import clew.run.address.Params;
import clew.run.address.RuleParameters;
import clew.shape.TilingKind;
import clew.space.Level;
import clew.space.Order;
import clew.space.Rules;
import clew.web.form.Option;
import clew.web.home.RunForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The form that makes a worksheet, filled with what the parameters say, right or wrong. */
public record PrintForm(Params values) {
    /** The choice beside the levels, which stands for no level. */
    static final String OWN_SIZE = "own";

    private static final int COUNT = 30;
    private static final int PER_PAGE = 2;
    private static final int TERRAIN = 40;

    /** The page's one row of pictures, each of which stands for a shape or a mask. An address has those instead. */
    private static final String FIGURE = "figure";

    /** What the page calls each field, as the subject of a sentence. */
    private static final Map<String, String> LABELS = Map.ofEntries(
            entry("level", "“How hard”"),
            entry("grow", "“Grow harder”"),
            entry("up-to", "“Up to”"),
            entry("codes", "“QR codes”"),
            entry("generator", "“Generator”"),
            entry("shape", "“Cells”"),
            entry("mask", "“Shape”"),
            entry("mask-text", "“Word”"),
            entry("mask-picture", "“Picture”"),
            entry("rows", "“Rows”"),
            entry("cols", "“Columns”"),
            entry("walls", "“Walls”"),
            entry("loops", "“Loops”"),
            entry("terrain", "“Terrain”"),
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

    public PrintForm {
        values = values.text("level").equals(Optional.of(OWN_SIZE)) ? values.without("level") : values;
        String figure = values.text(FIGURE).orElse("");
        if (!figure.isEmpty()) {
            boolean plain =
                    Stream.of(TilingKind.values()).anyMatch(kind -> kind.id().equals(figure));
            values = (plain ? values.without("shape").and("shape", figure) : values)
                    .without(FIGURE, "mask")
                    .and("mask", plain ? "" : figure);
        }
    }

    /** The mazes are named as the player names them. */
    public RunForm maze() {
        return new RunForm(values);
    }

    /** Blank where Clew picks the size. */
    public String side(String name) {
        return value(name, "");
    }

    /** Picks a seed if there is none. */
    Worksheet worksheet() {
        maze().shape().requireFilled("Shape");
        requireNoRules();
        return new PrintForm(values.without(hidden().toArray(String[]::new))).read();
    }

    /** Here keys are the answer keys, so a number of them is a player's address that has strayed. */
    private void requireNoRules() {
        if (!RuleParameters.read(values).equals(Rules.NONE) || value("keys", "").matches("[1-6]")) {
            throw new Refusal(
                    "Worksheets have plain mazes, with no doors or other rules. Send this form for a set without"
                            + " them, or print one maze with its keys and doors from the player's Export menu.");
        }
    }

    /** A refusal in the words of the page. */
    String explain(Refusal refusal) {
        String message = refusal.inTermsOf(LABELS);
        return maze().shape().isRound() ? message.replaceFirst("^“Rows”", "“Rings”") : message;
    }

    /**
     * The fields that the page hides, but a browser still sends. The order can change which mazes a set has, so it is
     * dropped only from a whole form: a saved address, which leaves out its defaults, must keep its set.
     */
    private List<String> hidden() {
        List<String> hidden = new ArrayList<>(maze().hidden());
        boolean wholeForm = LABELS.keySet().stream()
                .filter(name -> !name.matches("shape|mask.*|terrain|level|grow|up-to|codes"))
                .allMatch(values::mentions);
        if (wholeForm && value("exercise", "").equalsIgnoreCase(Exercise.ROUTE.id())) {
            hidden.add("order");
        }
        if (!isRoute()) {
            hidden.addAll(List.of("level", "grow", "up-to"));
        } else if (values.has("level")) {
            hidden.addAll(List.of("rows", "cols"));
        }
        return hidden;
    }

    private boolean isRoute() {
        return value("exercise", Exercise.ROUTE.id()).equalsIgnoreCase(Exercise.ROUTE.id());
    }

    private Grading grading() {
        boolean grows = values.flag("grow");
        Optional<Level> last = values.choice("up-to", Level.values(), Level::id);
        return values.choice("level", Level.values(), Level::id)
                .map(level -> grows ? Grading.growing(level, last.orElse(level)) : Grading.of(level))
                .orElse(new Grading(List.of(), grows));
    }

    boolean wantsCodes() {
        return values.and("codes", true).flag("codes");
    }

    private Worksheet read() {
        int perPage = values.choice("per-page", Worksheet.PER_PAGE.toArray(Integer[]::new), String::valueOf)
                .orElse(PER_PAGE);
        Paper paper = values.choice("paper", Paper.values(), Paper::id).orElse(Paper.A4);
        Exercise exercise =
                values.choice("exercise", Exercise.values(), Exercise::id).orElse(Exercise.ROUTE);
        Params mazes = values.without("terrain").andUnless("terrain", exercise.hasCosts() ? terrain() : "0", "0");
        return new Worksheet(
                new PrintSize(mazes, exercise.tabled())
                        .recipe(recipe -> Worksheet.hasRoom(recipe, perPage, paper, exercise)),
                grading(),
                values.integer("count", 1, Worksheet.MAX_COUNT, COUNT),
                perPage,
                paper,
                title(),
                values.and("name-line", true).flag("name-line"),
                exercise,
                values.text("order").map(Order::parse).orElse(Order.DEFAULT),
                values.and("keys", true).flag("keys"));
    }

    /** A worksheet's address, with most defaults left out. A size that Clew picked stays out, to follow the shape. */
    Params address(Worksheet sheet) {
        Grading grading = sheet.grading();
        String[] picked = Stream.of("rows", "cols")
                .filter(name -> grading.hasLevel() || !values.has(name))
                .toArray(String[]::new);
        return Params.NONE
                .andUnless("level", grading.hasLevel() ? grading.first().id() : "", "")
                .andUnless("grow", grading.grows(), false)
                .andUnless("up-to", grading.levels().size() > 1 ? grading.last().id() : "", "")
                .and(new Generated(sheet.recipe()).params())
                .without(picked)
                .without("terrain")
                .andUnless(
                        "terrain", sheet.exercise().hasCosts() ? sheet.recipe().terrain() : TERRAIN, TERRAIN)
                .and("count", sheet.count())
                .and("per-page", sheet.perPage())
                .and("paper", sheet.paper().id())
                .andUnless("title", sheet.title(), "")
                .andUnless("name-line", sheet.nameLine(), true)
                .andUnless("exercise", sheet.exercise().id(), Exercise.ROUTE.id())
                .andUnless("order", sheet.order().id(), Order.DEFAULT.id())
                .andUnless("keys", sheet.keys(), true)
                .andUnless("codes", wantsCodes(), true);
    }

    private String value(String name, Object absent) {
        return values.text(name).orElse(String.valueOf(absent));
    }

    public List<PicturedChoice> levels() {
        return PicturedChoice.levels(value("level", OWN_SIZE));
    }

    public List<PicturedChoice> figures() {
        String mask = chosen(maze().shape().masks());
        return PicturedChoice.figures(mask.isEmpty() ? chosen(maze().shape().shapes()) : mask);
    }

    private static String chosen(List<Option> options) {
        return options.stream()
                .filter(Option::selected)
                .map(Option::value)
                .findFirst()
                .orElse("");
    }

    public boolean grows() {
        return value("grow", false).equalsIgnoreCase("true");
    }

    /** The levels that a set can grow to. */
    public List<Option> lastLevels() {
        List<Level> harder = List.of(Level.values()).subList(1, Level.values().length);
        return Option.of(harder, Level::id, level -> "up to " + level.title(), value("up-to", ""));
    }

    /** Whether the fold of exercises and generators has a choice that should be seen. */
    public boolean isSpecial() {
        return !isRoute()
                || !value("generator", Generator.BACKTRACKER.id()).equalsIgnoreCase(Generator.BACKTRACKER.id())
                || !value("walls", Walls.THIN.id()).equalsIgnoreCase(Walls.THIN.id())
                || !value("loops", 0).equals("0");
    }

    public String title() {
        return value("title", "");
    }

    public String terrain() {
        return value("terrain", TERRAIN);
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
