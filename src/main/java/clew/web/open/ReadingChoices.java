package clew.web.open;

import clew.format.reading.Alternatives;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.Legend;
import clew.format.reading.Reading;
import clew.maze.Maze;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import clew.shape.Graph;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a file could be read. After a refusal all are on offer, since any of them might mend it.
 *
 * @param reading null if the file could not be read
 */
public record ReadingChoices(
        Params asked,
        @Nullable Reading reading,
        Legend legend,
        @Nullable Alternatives<String> places) {

    static ReadingChoices of(Params asked, Reading reading) {
        return new ReadingChoices(asked, reading, reading.legend(), reading.grids());
    }

    /** The commonest first, so that no row moves when a role changes. */
    public List<LegendRow> rows() {
        return IntStream.range(0, legend.entries().size())
                .mapToObj(index -> new LegendRow(legend.entries().get(index), index))
                .sorted(Comparator.comparingInt(row -> -row.entry().count()))
                .toList();
    }

    /** Whether so many symbols lack a role that one answer for all of them saves work. */
    public boolean manyUnclear() {
        return legend.symbols(null).size() > 1
                && legend.symbols(null).size() < legend.entries().size();
    }

    public List<Option> problems() {
        return ProblemChoice.options(asked);
    }

    /** Whether a well-known problem says how the file is read, so that no family or layout does. */
    public boolean isProblem() {
        return asked.has(ProblemParameter.PROBLEM.name());
    }

    public List<Option> families() {
        if (reading == null) {
            return withAutomatic(List.of(Family.values()), Family::id, Family::label, "family");
        }
        return Option.of(
                reading.families(), Family::id, Family::label, reading.family().id());
    }

    /** Empty if the file divides into cells in one way only. */
    public List<Option> layouts() {
        if (reading == null) {
            return withAutomatic(List.of(Layout.values()), Layout::id, Layout::label, "layout");
        }
        Layout layout = reading.layout();
        return layout == null ? List.of() : Option.of(reading.layouts(), Layout::id, Layout::label, layout.id());
    }

    /** Empty if the text has one grid only. */
    public List<Option> grids() {
        Alternatives<String> grids = places;
        return grids == null
                ? List.of()
                : IntStream.range(0, grids.all().size())
                        .mapToObj(i -> new Option(
                                Integer.toString(i + 1),
                                "Grid " + (i + 1) + ", on " + grids.all().get(i),
                                i == grids.taken()))
                        .toList();
    }

    /** Whether there is a grid in which to choose the ends. */
    public boolean hasCells() {
        return reading == null ? !legend.entries().isEmpty() : !isGraph();
    }

    public boolean isGraph() {
        return reading != null && reading.maze().shape() instanceof Graph;
    }

    /** A graph's nodes to choose an end from. If the file has several or none, that is one more choice. */
    public List<Option> nodes(String end) {
        Maze maze = Objects.requireNonNull(reading).maze();
        List<String> names = maze.shape().cells().mapToObj(maze.shape()::name).toList();
        List<Integer> ends = end.equals("start") ? maze.starts() : maze.goals();
        String own = ends.isEmpty() ? "None" : ends.stream().map(names::get).collect(Collectors.joining(" or "));
        String chosen = names.contains(typed(end)) ? typed(end) : own;
        return Stream.concat(Stream.of(own).filter(several -> ends.size() != 1), names.stream())
                .map(name -> new Option(name.equals(own) ? "" : name, name, name.equals(chosen)))
                .toList();
    }

    /** Empty unless the file leaves the direction of its edges open. */
    public List<Option> directions() {
        boolean directed = typed("directed").equals("true");
        return reading != null && reading.directionOpen()
                ? List.of(
                        new Option("false", "Both ways (undirected)", !directed),
                        new Option("true", "One way (directed)", directed))
                : List.of();
    }

    public boolean changed() {
        return asked.has("start")
                || asked.has("goal")
                || asked.has("goal-cells")
                || asked.has(ProblemChoice.FIELD)
                || ReadParameters.DECLARED.stream().map(Parameter::name).anyMatch(asked::mentions);
    }

    /** Whether a click on the board sets the goal, and not the start. */
    public boolean picksGoal() {
        return typed("picks").startsWith("goal");
    }

    public String typed(String name) {
        return asked.text(name).orElse("");
    }

    public String ownStart() {
        return reading == null ? "" : cells(reading, reading.maze().starts());
    }

    public String ownGoals() {
        return reading == null ? "" : cells(reading, reading.maze().goals());
    }

    private static String cells(Reading reading, List<Integer> cells) {
        return cells.stream().map(reading.maze().shape()::id).collect(Collectors.joining(" "));
    }

    private <T> List<Option> withAutomatic(List<T> all, Function<T, String> id, Function<T, String> text, String name) {
        List<Option> options = new ArrayList<>(Option.of(all, id, text, typed(name)));
        options.add(0, new Option("", "Decide from the content", !asked.has(name)));
        return options;
    }
}
