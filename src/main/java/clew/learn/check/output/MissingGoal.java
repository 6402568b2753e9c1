package clew.learn.check.output;

import clew.learn.check.Judge;
import clew.learn.check.output.Sequence.Kind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Judges legal visits that leave out the goal. A search that stops just where the goal comes next has found it. If it
 * has also run out of other cells, it may never have entered the goal, and only the output's closing words can tell.
 */
final class MissingGoal {
    private static final Pattern DENIAL = Pattern.compile("(?i)\\b(?:no (?:\\w++ )?(?:path|route|solution|way)"
            + "|(?:not|never|cannot|unable to|failed to|\\w+n['’]t) (?:be )?(?:found|find|reach|solv)"
            + "|un(?:reachable|solvable))");
    private static final Pattern NO_VALUE =
            Pattern.compile("(?i)(?:[:=]|\\bis) *+(?:-1|inf|infinity|∞|none|null|false|no)\\W*+$");
    private static final Pattern SUCCESS = Pattern.compile("(?i)\\b(?:reached|found|solved|arrived|is the goal)\\b");
    private static final Pattern LAST_NUMBER =
            Pattern.compile("(?<![\\d.-])(?<!\\d[, ] ?)(\\d{1,9}+(?:\\.\\d{1,20}+)?)[\\p{L} .!]*+$");

    private final Lines lines;
    private final Judge judge;
    private final Selection selection;
    private final Candidate run; // without a goal from another line
    private final boolean settled;

    MissingGoal(Lines lines, Judge judge, Candidates candidates, Selection selection) {
        this.lines = lines;
        this.judge = judge;
        this.selection = selection;
        Candidate taken = selection.taken();
        boolean borrowed = !taken.cells.last().equals(taken.printed.last());
        run = borrowed ? taken.with(taken.cells.slice(0, taken.size() - 1)) : taken;
        settled = !selection.valid()
                || run.reachesGoal
                || !judge.isSolvable()
                || candidates.single.stream().anyMatch(MissingGoal::isPathToGoal);
    }

    private static boolean isPathToGoal(Candidate one) {
        return one.is(Kind.CELLS) && one.size() > 2 && one.isRoute() && one.reachesGoal;
    }

    /** The selection, made invalid if the search ran out of cells and says that it found nothing. */
    Selection selection() {
        return !settled && denies() && needsGoalAtVeryEnd() ? Selection.sure(run, false) : selection;
    }

    @Nullable
    String doubt() {
        boolean clear = settled
                || (denies() ? needsGoalAtVeryEnd() : goalLine().isEmpty() || !run.leavesOnlyGoals() || affirms());
        return clear
                ? null
                : "The goal is not among the visits, and Clew cannot tell from the lines after them whether the search"
                        + " reached it. If it did, print the goal as a visit too.";
    }

    private boolean needsGoalAtVeryEnd() {
        return run.leavesOnlyGoals() && !judge.accepts(run.cells);
    }

    private String goalLine() {
        return run == selection.taken() ? "" : lines.get(selection.taken().cells.lastLine());
    }

    private boolean denies() {
        return DENIAL.matcher(lines.text)
                        .region(lines.end(run.cells.lastLine()), lines.text.length())
                        .find()
                || NO_VALUE.matcher(goalLine()).find();
    }

    /** Whether the output says that the goal was found, in words or by giving its true distance. */
    private boolean affirms() {
        Matcher number = LAST_NUMBER.matcher(goalLine());
        return SUCCESS.matcher(goalLine()).find()
                || (number.find() && Math.abs(Double.parseDouble(number.group(1)) - judge.distanceToGoal()) < 0.05);
    }
}
