package clew.web.export;

import clew.format.TextFormat;
import clew.format.reading.SavedSearch;
import clew.learn.worksheet.Paper;
import clew.learn.worksheet.TableExercise;
import clew.learn.worksheet.TableTask;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.SavedParameters;
import clew.run.address.Watch;
import clew.run.replay.Replay;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the player offers to take away. */
public record ExportMenu(Address address, Maze maze, int steps, int expansions, boolean stepped) {
    private static final Set<TextFormat> PASTED = Set.of(TextFormat.TEXT, TextFormat.MATRIX, TextFormat.DOT);
    /** The save file, and the first kind of text that suits the maze. The others are folded away. */
    private static final int USUAL_ENTRIES = 2;

    /** A text format, with what it loses without the solution and with it. */
    public record Entry(String id, String title, String loses, String losesSolved, boolean pasted) {}

    public static ExportMenu of(Address address, Maze maze, Replay replay) {
        return new ExportMenu(address, maze, replay.trace().total(), ExpansionTable.rowsOf(replay), replay.stepped());
    }

    public List<Entry> usualEntries() {
        return entries().stream().limit(USUAL_ENTRIES).toList();
    }

    public List<Entry> rareEntries() {
        return entries().stream().skip(USUAL_ENTRIES).toList();
    }

    private List<Entry> entries() {
        return Arrays.stream(MazeFormat.values())
                .filter(format -> format instanceof MazeFormat.Text && format.suits(maze))
                .map(MazeFormat.Text.class::cast)
                .map(text -> new Entry(
                        text.id(),
                        text.title(),
                        words(text.losses(maze, search(), false)),
                        words(text.losses(maze, search(), true)),
                        PASTED.contains(text.format())))
                .toList();
    }

    private SavedSearch search() {
        return SavedParameters.toSave(address.options(), maze);
    }

    public String pictureKeeps() {
        return "A PNG, which Clew can open again." + (search().hasRules() ? " " + MazeFormat.RULES_LOST : "");
    }

    private static String words(List<String> losses) {
        return losses.isEmpty() ? "Keeps everything." : String.join(" ", losses);
    }

    public String drawLink() {
        return "/draw?" + address.watching(Watch.SOLVER).params().query();
    }

    public String openLink() {
        Params search = address.options().params();
        // The next input of a problem says for itself how many walls may be broken.
        return "/open?" + (search.has("problem") ? search.only(List.of("problem")) : search).query();
    }

    /** Whether the table holds only a part of the run, which then starts at the step shown. */
    public boolean partial() {
        return steps > StepTable.MAX_STEPS;
    }

    public String tableHolds() {
        if (!stepped) {
            return "This run has too many steps to record.";
        }
        return partial()
                ? String.format(Locale.ROOT, "Up to %,d steps, from the one shown.", StepTable.MAX_STEPS)
                : "A row for each step, for a spreadsheet.";
    }

    /** Whether a search is watched, which has a trace table. */
    public boolean traced() {
        return stepped && address.watch() == Watch.SOLVER;
    }

    /** Whether a file holds only a part of the trace table, so that the user says where it begins. */
    public boolean tracePartial() {
        return expansions > ExpansionTable.MAX_ROWS;
    }

    public String traceHolds() {
        return tracePartial()
                ? String.format(Locale.ROOT, "Up to %,d of its %,d rows, from row", ExpansionTable.MAX_ROWS, expansions)
                : "A row for each expansion, as CSV.";
    }

    static TableTask task(Address address, Maze maze) {
        return new TableTask(address.options().solver(), address.options().on(maze));
    }

    public List<Paper> papers() {
        return List.of(Paper.values());
    }

    public boolean printable() {
        return TableExercise.obstacle(task(address, maze)).isEmpty();
    }

    public String exerciseHolds() {
        return TableExercise.obstacle(task(address, maze))
                .orElse((expansions > TableExercise.MAX_ROWS
                                ? "This search’s first rows, up to " + TableExercise.MAX_ROWS + ","
                                : "This search’s table")
                        + " to fill in, with a key.");
    }
}
