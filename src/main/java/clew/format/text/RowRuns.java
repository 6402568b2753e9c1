package clew.format.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the lists, or the strings, of source code into runs. The rows of one grid are items of the same list, or have
 * the same code between each and the next, such as {@code ); maze.add(}.
 */
final class RowRuns {
    private static final int LONGEST_GLUE = 80;

    private final List<List<Line>> runs = new ArrayList<>();
    private final StringBuilder glue = new StringBuilder(); // the code since the last row, without its digits

    private int count;
    private String runGlue = ""; // between the rows of the last run
    private String glueBefore = ""; // before the first row of the last run
    private @Nullable Object lastParent;

    void between(String code) {
        for (int i = 0; i < code.length() && glue.length() < LONGEST_GLUE; i++) {
            if (!Character.isDigit(code.charAt(i))) {
                glue.append(code.charAt(i));
            }
        }
    }

    /** The length of the glue so far, which is the code since the last row. {@link #backTo} returns to it. */
    int mark() {
        return glue.length();
    }

    /** Drops the glue since the mark, which turned out to be a row. */
    void backTo(int mark) {
        glue.setLength(Math.min(mark, glue.length()));
    }

    /** @param parent the bracket round it */
    void add(Line row, @Nullable Object parent) {
        String code = glue.toString();
        glue.setLength(0);
        count++;
        if (isOverfull()) {
            return;
        }
        List<Line> run = runs.isEmpty() ? List.of() : runs.get(runs.size() - 1);
        boolean siblings = parent != null
                && parent.equals(lastParent)
                && code.chars().noneMatch(symbol -> ";=:".indexOf(symbol) >= 0);
        if (!run.isEmpty() && (siblings || code.equals(runGlue)) && code.length() < LONGEST_GLUE) {
            run.add(row);
        } else if (runs.size() > 1 && run.size() == 1 && code.equals(glueBefore) && code.length() < LONGEST_GLUE) {
            // Only the third row shows that the code between rows repeats, so the first row joins the run now.
            List<Line> earlier = runs.get(runs.size() - 2);
            run.add(0, earlier.get(earlier.size() - 1));
            run.add(row);
            runGlue = code;
        } else {
            runs.add(new ArrayList<>(List.of(row)));
            glueBefore = code;
            runGlue = "";
        }
        lastParent = parent;
    }

    /** None if there were too many rows to keep, since a run that was cut short must not be read. */
    List<List<Line>> runs() {
        return isOverfull() ? List.of() : runs;
    }

    boolean isOverfull() {
        return count > Source.MAX_LINES;
    }
}
