package clew.web.recording;

import clew.format.reading.Legend;
import clew.learn.check.Check;
import clew.learn.check.Spot;
import clew.learn.recording.Analysis;
import clew.learn.recording.StoredRecording;
import clew.learn.recording.search.FoundMaze;
import clew.learn.recording.search.Verdict;
import clew.maze.Maze;
import clew.run.address.Params;
import clew.run.session.SolverSession;
import clew.solve.catalogue.Solver;
import clew.web.form.Option;
import clew.web.open.LegendRow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The choices about how a recording is read.
 *
 * @param kept the parameters that the form has no field for
 * @param searches empty if the program searches only once
 * @param key empty unless the user is the recording's author
 * @param resetLink empty if nothing was chosen
 */
public record Toolbar(
        String maze,
        Params kept,
        List<Option> solvers,
        List<Option> searches,
        List<LegendRow> legend,
        boolean swap,
        End start,
        End goal,
        List<String> notes,
        String key,
        boolean example,
        String resetLink) {
    private static final int MOST_SYMBOLS = 60;
    private static final int SYMBOL_LENGTH = 60;

    /** The cell that the address names, if any, and the one in use. */
    public record End(String chosen, String used) {}

    static Toolbar of(RecordingAddress address, Analysis analysis, SolverSession session) {
        Params params = address.params();
        FoundMaze found = analysis.found();
        Maze maze = found.maze();
        List<Legend.Symbol> symbols = found.legend().entries().stream()
                .filter(entry -> entry.symbol().length() <= SYMBOL_LENGTH)
                .toList();
        List<Integer> searches =
                IntStream.rangeClosed(1, analysis.searches()).boxed().toList();
        String search = Integer.toString(analysis.search());
        String id = address.stored().id();
        Params plain = Params.NONE.and(RecordingAddress.RECORDING.name(), id);
        return new Toolbar(
                found.known()
                        ? maze.grid().rows() + " × " + maze.grid().cols()
                        : symbols.isEmpty() ? "not found" : "unclear",
                params.without("solver", "search", "swap", "start", "goal"),
                solvers(address, analysis),
                searches.size() < 2
                        ? List.of()
                        : Option.of(searches, String::valueOf, each -> each + " of " + searches.size(), search),
                IntStream.range(0, Math.min(MOST_SYMBOLS, symbols.size()))
                        .mapToObj(i -> new LegendRow(symbols.get(i), i))
                        .toList(),
                address.choices().swap(),
                end(params, "start", found, maze.starts()),
                end(params, "goal", found, maze.goals()),
                notes(analysis),
                AuthorController.keyOf(id, session).orElse(""),
                id.equals(StoredRecording.EXAMPLE),
                params.query().equals(plain.query()) ? "" : RecordingAddress.PATH + "?" + plain.query());
    }

    private static List<Option> solvers(RecordingAddress address, Analysis analysis) {
        Solver chosen = address.choices().solver();
        Verdict verdict = analysis.verdict();
        String auto =
                chosen == null && verdict != null ? "Auto: " + verdict.solver().title() : "Auto";
        List<Option> options = new ArrayList<>(List.of(new Option("", auto, chosen == null)));
        options.addAll(Option.of(Check.SOLVERS, Solver::id, Solver::title, chosen == null ? "" : chosen.id()));
        return options;
    }

    private static End end(Params params, String name, FoundMaze found, List<Integer> cells) {
        Spot used = found.known() && !cells.isEmpty() ? Spot.of(found.maze().shape(), cells.get(0)) : null;
        return new End(params.text(name).orElse(""), used == null ? "row,column" : used.row() + "," + used.col());
    }

    private static List<String> notes(Analysis analysis) {
        return analysis.notes().stream().map(Banner::shown).toList();
    }
}
