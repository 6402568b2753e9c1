package clew.web.home;

import static java.util.Map.entry;

import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Walls;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.compare.Comparison;
import clew.solve.catalogue.Group;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The form that makes a run, filled with what the parameters say, right or wrong. */
public record RunForm(Params values, ShownMaze shown) {
    /** What the page calls each field, as the subject of a sentence. */
    private static final Map<String, String> LABELS = Map.ofEntries(
            entry("generator", "“Generator”"),
            entry("shape", "“Shape”"),
            entry("mask", "“Mask”"),
            entry("mask-text", "“Word”"),
            entry("mask-picture", "“Picture”"),
            entry("start", "“Start”"),
            entry("goal", "“Goal”"),
            entry("rows", "“Size” (rows)"),
            entry("cols", "“Size” (columns)"),
            entry("seed", "“Seed”"),
            entry("solver", "“Solver”"),
            entry("walls", "“Walls”"),
            entry("loops", "“Loops”"),
            entry("terrain", "“Terrain”"),
            entry("rule", "“Grow from which cell”"),
            entry("density", "“Obstacles”"),
            entry("order", "“Neighbour order”"),
            entry("heuristic", "“Heuristic”"),
            entry("weight", "“Weight”"),
            entry("diagonals", "“Diagonal moves”"),
            entry("corners", "“Cut corners”"));

    /** The fields that the page shows for one generator only. */
    private static final Map<String, Generator> ONLY_FOR =
            Map.of("rule", Generator.GROWING_TREE, "density", Generator.SCATTER);

    /** The search options that only square cells have. */
    static final String[] SQUARE_RULES = Stream.of(
                    "order", "heuristic", "diagonals", "corners", "moves", "turn", "facing")
            .flatMap(Comparison::spellings)
            .toArray(String[]::new);

    public RunForm(Params values) {
        this(values, ShownMaze.NONE);
    }

    /** The fields that the chosen generator, shape and mask hide. A browser sends them all the same, with whatever was left in them. */
    public List<String> hidden() {
        String chosen = value("generator", "");
        List<String> hidden = new ArrayList<>(shape().hidden());
        hidden.add("climb"); // a generated maze has no heights
        ONLY_FOR.forEach((field, generator) -> {
            if (!generator.id().equalsIgnoreCase(chosen)) {
                hidden.add(field);
            }
        });
        if (!shape().isSquare()) {
            hidden.addAll(List.of(SQUARE_RULES));
            if (!Generator.SCATTER.id().equalsIgnoreCase(chosen)) {
                hidden.add("walls");
            }
        }
        return hidden;
    }

    /** The values of the fields that the user can see. */
    Params visible() {
        return values.without(hidden().toArray(String[]::new));
    }

    /** The labels of those fields, by parameter. */
    Map<String, String> labels() {
        Map<String, String> labels = new HashMap<>(LABELS);
        if (shape().isRound()) {
            labels.put("rows", "“Rings”");
        }
        hidden().forEach(labels::remove);
        labels.putAll(RuleFields.LABELS);
        return labels;
    }

    /**
     * The maze that a refused page is about, for its form to send again as "the same maze". It is empty where the fields
     * say all there is to say, so that they can be corrected.
     */
    public String current() {
        Params ownMaze = values.only(List.of("maze", "kept", "start", "goal", "place", "problem"));
        return value("current", isGenerated(values) ? "" : ownMaze.query());
    }

    static boolean isGenerated(Params maze) {
        return !maze.has("maze") && !maze.has("kept");
    }

    private String value(String name, Object absent) {
        return values.text(name).orElse(String.valueOf(absent));
    }

    public RuleFields ruleFields() {
        return new RuleFields(values);
    }

    public ShapeFields shape() {
        return new ShapeFields(values);
    }

    /** The query that a picture is posted with where there is no script to send the fields as they stand. */
    public String withoutMask() {
        return values.without(
                        "mask",
                        "mask-text",
                        "mask-picture",
                        "rows",
                        "cols",
                        "maze",
                        "kept",
                        "place",
                        "start",
                        "goal",
                        "start-cells",
                        "goal-cells",
                        "current",
                        "same")
                .query();
    }

    public List<Offer> generators() {
        return Offer.of(
                List.of(Generator.values()),
                Generator::id,
                Generator::title,
                Generator::runsOn,
                value("generator", ""),
                List.of(shape().key()));
    }

    public String rows() {
        return value("rows", MazeSource.DEFAULT_SIDE);
    }

    public String cols() {
        return value("cols", MazeSource.DEFAULT_SIDE);
    }

    public String seed() {
        return value("seed", "");
    }

    public String loops() {
        return value("loops", 0);
    }

    public String terrain() {
        return value("terrain", 0);
    }

    public String density() {
        return value("density", Recipe.DEFAULT_DENSITY);
    }

    public List<Option> walls() {
        return Option.of(List.of(Walls.values()), Walls::id, walls -> capital(walls.id()), value("walls", ""));
    }

    public List<Option> rules() {
        return Option.of(
                List.of(GrowthRule.values()),
                GrowthRule::id,
                rule -> capital(rule.id()),
                value("rule", GrowthRule.DEFAULT.id()));
    }

    public List<OfferGroup> solvers() {
        return solvers(value("solver", Solver.BFS.id()));
    }

    /** A solver is tried at once on the maze on screen and is kept for the next, so it has to run on both. */
    List<OfferGroup> solvers(String chosen) {
        List<String> shapes = List.of(shape().key(), shown.key());
        // A name that is no solver's is shown too, in the first group, so that a refused form stays as it was filled.
        Group owner = Stream.of(Solver.values())
                .filter(solver -> solver.id().equalsIgnoreCase(chosen))
                .map(Solver::group)
                .findFirst()
                .orElse(Group.BASIC);
        return Stream.of(Group.values())
                .map(group -> new OfferGroup(
                        group.title(),
                        Offer.of(
                                group.solvers(),
                                Solver::id,
                                Solver::title,
                                Solver::runsOn,
                                group == owner ? chosen : "",
                                shapes)))
                .toList();
    }

    /** The fields for each solver of a comparison. */
    public List<RivalFields> rivals() {
        return IntStream.rangeClosed(1, Comparison.MAX_SOLVERS)
                .mapToObj(number -> new RivalFields(this, number))
                .toList();
    }

    public List<Option> orders() {
        return orDefault("Default", Order.all(), Order::id, order -> capital(order.words()), "order");
    }

    public List<Option> heuristics() {
        return orDefault(
                "The tightest", List.of(Heuristic.values()), Heuristic::id, each -> capital(each.id()), "heuristic");
    }

    public boolean diagonals() {
        return value("diagonals", false).equalsIgnoreCase("true");
    }

    public boolean cutsCorners() {
        return value("corners", "").equalsIgnoreCase(Corners.CUT.id());
    }

    private <T> List<Option> orDefault(
            String usual, List<T> all, Function<T, String> id, Function<T, String> text, String name) {
        List<Option> options = new ArrayList<>(Option.of(all, id, text, value(name, "")));
        options.add(0, new Option("", usual, !values.has(name)));
        return options;
    }

    static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
