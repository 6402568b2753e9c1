package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.Role;
import clew.maze.Maze;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Lease;
import clew.shape.CellNames;
import clew.space.Rules;
import clew.web.form.Option;
import clew.web.open.ReadParameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A maze that the student pasted into the form, and how it was read.
 *
 * @param source null if there is no text, or it could not be read
 * @param problem why it could not; otherwise empty
 * @param notes how it was read, and how its ends were chosen
 */
public record OwnMaze(String text, @Nullable MazeSource source, String problem, List<Row> legend, List<String> notes) {
    static final OwnMaze NONE = new OwnMaze("", null, "", List.of(), List.of());

    private static final int MAX_SYMBOLS = 40;
    private static final Map<String, String> LABELS = Map.of("start", "Start", "goal", "Goal");

    /** A line of the legend. Its list sends "role:symbol" if the student has chosen, and else nothing. */
    public record Row(String name, int count, List<Option> roles) {}

    /**
     * The note on how the start and goal were chosen. A verdict repeats it, because a wrong guess at an end makes a
     * right program look wrong.
     */
    List<String> endsNote() {
        return notes.subList(Math.max(0, notes.size() - 1), notes.size());
    }

    static OwnMaze read(Params params, Lease lease) {
        String text = PostedForm.text(params, "maze-text");
        if (text.isBlank()) {
            return NONE;
        }
        Params ends = Params.NONE
                .and("start", params.text("maze-start").orElse(""))
                .and("goal", params.text("maze-goal").orElse(""));
        ReadOptions options =
                withRoles(ReadParameters.read(params.without("start", "goal").and(ends)), params);
        List<Row> legend = List.of();
        try {
            Reading reading = lease.read(text.getBytes(UTF_8), options);
            legend = symbols(reading.legend(), options);
            Maze maze = MazeAddress.parse(ends, MazeSource.of(reading.maze())).withEnds(reading.maze());
            if (!maze.isPlain() || !reading.rules().equals(Rules.NONE)) {
                throw new Refusal("Check needs a maze with one start, a goal, and no key, height or rule."
                        + " Open steps through this one, and can export it as text without them.");
            }
            List<String> notes =
                    reading.notes(maze).stream().map(CellNames::unbroken).toList();
            return new OwnMaze(text, MazeSource.of(maze), "", legend, notes);
        } catch (UnclearLegend unclear) {
            return refused(text, unclear, symbols(unclear.legend(), options));
        } catch (Refusal unreadable) {
            return refused(text, unreadable, legend);
        }
    }

    private static OwnMaze refused(String text, Refusal refusal, List<Row> legend) {
        return new OwnMaze(text, null, refusal.inTermsOf(LABELS), legend, List.of());
    }

    /** A symbol may be a blank, so these fields are read as they were sent. */
    private static ReadOptions withRoles(ReadOptions options, Params params) {
        for (Params.Param field : params.list()) {
            for (Role role : Role.values()) {
                if (field.name().equals("role") && field.value().startsWith(role.id() + ":")) {
                    options = options.withRole(field.value().substring(role.id().length() + 1), role);
                }
            }
        }
        return options;
    }

    private static List<Row> symbols(Legend legend, ReadOptions options) {
        return legend.entries().stream()
                .limit(MAX_SYMBOLS)
                .map(entry -> new Row(
                        entry.symbol().isBlank() ? "blank" : entry.symbol(),
                        entry.count(),
                        roles(entry, options.roles().containsKey(entry.symbol()))))
                .toList();
    }

    private static List<Option> roles(Legend.Symbol entry, boolean chosen) {
        List<Option> roles =
                new ArrayList<>(entry.role() == null ? List.of(new Option("", "Choose…", true)) : List.of());
        for (Role role : Role.values()) {
            boolean current = role == entry.role();
            roles.add(new Option(current && !chosen ? "" : role.id() + ":" + entry.symbol(), role.label(), current));
        }
        return roles;
    }
}
