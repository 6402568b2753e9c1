package clew.learn.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of a test, as the API gives it.
 *
 * @param maze the smallest that was found on which the program fails, as the program was given it
 * @param link replays that maze
 * @param runs how often the program was run
 * @param report the whole result in words, for a terminal
 */
public record TestResult(
        boolean passed,
        @Nullable String maze,
        String reason,
        @Nullable String link,
        int runs,
        List<Score> kinds,
        String report) {

    /** Puts a test's end into words, with the address of its failure's replay from {@code links}. */
    public static TestResult of(Turn.Over over, Function<Failure, String> links) {
        Failure failure = over.failure();
        Plan plan = over.plan();
        if (failure == null) {
            String reason = "The program's " + over.judged() + (over.judged().equals("path") ? " is" : " are")
                    + " right for " + plan.solver().id() + " on all " + Score.total(over.scores()) + " mazes.";
            String report =
                    TerminalText.wrapped("Passed. " + reason + unjudged(over.judged())) + "\n\n" + table(over.scores());
            return new TestResult(true, null, reason, null, over.runs(), over.scores(), report);
        }
        String maze = plan.symbols().write(failure.maze());
        String link = links.apply(failure);
        List<String> parts = new ArrayList<>();
        parts.add(TerminalText.wrapped("Failed on " + over.origin() + ". The smallest failing maze found in "
                + TerminalText.count(over.runs(), "run") + " has "
                + TerminalText.count(failure.maze().rows(), "row") + " and "
                + TerminalText.count(failure.maze().cols(), "column") + ":"));
        parts.add(maze.lines().map(row -> "    " + row).collect(joining("\n")));
        parts.add(TerminalText.wrapped(failure.reason()));
        parts.add(
                (failure.cells().isEmpty() ? "Watch a right search on this maze:" : "Replay what your program printed:")
                        + "\n" + link);
        if (plan.all()) {
            parts.add(table(over.scores()));
        }
        if (plan.all() && over.unrun() > 0) {
            parts.add("After repeated time-outs, the last " + TerminalText.count(over.unrun(), "maze")
                    + " could not be tried.");
        }
        parts.add(
                TerminalText.wrapped("Next: save the maze as a file, run your program on it until it is right, and test"
                        + " again. Cells are (row, column), counted from 0."
                        + (failure.maze().terrain() > 0
                                ? " A digit is the cost of entering its cell; any other open cell costs 1."
                                : "")));
        return new TestResult(
                false, maze, failure.reason(), link, over.runs(), over.scores(), String.join("\n\n", parts));
    }

    private static String unjudged(String judged) {
        return switch (judged) {
            case "visits" ->
                " Only the order of its visits was judged, and no path or message. If those cells are meant as its"
                        + " path, test with --prints path.";
            case "path" ->
                " Only its path was judged. To have the order of the search judged, print each cell as it is visited,"
                        + " and test with --prints visits.";
            default -> "";
        };
    }

    private static String table(List<Score> scores) {
        return scores.stream()
                .map(score ->
                        String.format(Locale.ROOT, "    %-25s%d of %d", score.name(), score.passed(), score.total()))
                .collect(joining("\n"));
    }
}
