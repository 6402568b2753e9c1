package clew.learn.check.output;

import static java.util.stream.Collectors.joining;

import clew.learn.Terms;
import clew.learn.check.Judge;
import clew.learn.check.Subject;
import clew.learn.check.output.Sequence.Kind;
import clew.shape.Grid;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the student which part of an output was read, or why Clew could not tell what to read. */
final class PrintoutMessages {
    private static final Pattern CUT_SHORT =
            Pattern.compile("\\.\\.\\. \\d++ more items?|[,\\]] ?(?:\\.\\.\\.|…) ?[,\\]]");
    private static final String WAS_CUT_SHORT =
            "This list was cut short with “...” when it was printed. Print one cell on each line.";

    /**
     * The start of a Python set of pairs or of names. A name with a colon after it begins a dictionary instead, which
     * keeps its order.
     */
    private static final Pattern SET = Pattern.compile("\\{\\(\\d++, \\d++\\), \\(|\\{(?:'[^']*+'|\\d++), ");

    private final Lines lines;
    private final StateSpace moves;
    private final Subject subject;
    private final Terms terms;
    private final Coordinates coordinates;
    private final boolean turnedByLabels;

    PrintoutMessages(Lines lines, Judge judge, Coordinates coordinates, boolean turnedByLabels) {
        this.lines = lines;
        this.coordinates = coordinates;
        this.turnedByLabels = turnedByLabels;
        moves = judge.check().moves();
        subject = judge.check().subject();
        terms = new Terms(moves.maze().shape());
    }

    /** Why an output in which no cell was found is refused. */
    String noCells() {
        if (CUT_SHORT.matcher(lines.text).find()) {
            return terms.say(WAS_CUT_SHORT);
        }
        if (terms.isGraph()) {
            return "Clew found no node of this graph in this output. Print each by its name, such as "
                    + moves.name(moves.start()) + ".";
        }
        return subject == Subject.VISITS || !(terms.shape() instanceof Grid)
                ? "Clew found no cells in this output. Print each as (row, column), such as (0, 2)."
                : "Clew found no cells in this output, no moves such as DDRR, and no drawing of this maze with one"
                        + " unbroken path in it. Print each cell as (row, column), such as (0, 2).";
    }

    /** Why the selection should not be judged, or null if it can be. */
    @Nullable
    String doubt(Selection selection) {
        Sequence cells = selection.taken().printed;
        String text = lines.text.substring(
                lines.start(cells.firstLine()),
                lines.end(Math.min(lines.count(), Math.max(cells.firstLine(), cells.lastLine()) + 1)));
        if (selection.valid()) {
            return null;
        } else if (CUT_SHORT.matcher(text).find()) {
            return terms.say(WAS_CUT_SHORT);
        } else if (selection.taken().isOneList()
                && SET.matcher(lines.get(cells.firstLine())).find()) {
            return terms.say("These cells are a Python set, which does not keep their order. Print a list.");
        } else if (!selection.doubtful()) {
            return null;
        }
        String rivals = selection.rivals().stream()
                .limit(2)
                .map(rival -> ", or " + describe(rival))
                .collect(joining());
        return terms.say("Clew cannot tell which cells are the ") + subject.id() + ". They may be "
                + describe(selection.taken()) + rivals + ".";
    }

    private String describe(Candidate one) {
        String part = terms.say(one.printed.source.part());
        return (one.isOneList() ? "those from " : "those on lines like ")
                + lines.cite(one.printed.firstLine())
                + (part.isEmpty() ? "" : " (" + part + ")");
    }

    /**
     * Says what was taken from the output, and what was added to it.
     *
     * @param others whether the output has other lines that could have been taken
     */
    List<String> notes(Candidate taken, Sequence cells, boolean others) {
        List<String> notes = new ArrayList<>();
        Sequence printed = taken.printed;
        if (taken.is(Kind.MOVES)) {
            notes.add("The path was read as moves from the start, on " + lines.cite(printed.firstLine()) + ".");
        } else if (taken.is(Kind.DRAWING)) {
            notes.add("The path was read from the marks in the drawing of the maze.");
        } else if (others || !taken.is(Kind.CELLS)) {
            notes.add(terms.say("The cells taken as the ") + subject.id() + " are " + describe(taken) + ".");
        }
        if (cells.size() > printed.size() && !taken.printsStartFirst()) {
            notes.add(
                    subject == Subject.PATH
                            ? "The path leaves out the start, which was put in front."
                            : "The start was taken from " + lines.cite(cells.firstLine()) + ".");
        }
        if (cells.size() > printed.size() && !taken.cells.last().equals(printed.last())) {
            notes.add("The goal was taken from " + lines.cite(cells.lastLine()) + ".");
        }
        if (turnedByLabels) {
            notes.add("By their labels, the cells were read with the column first: x is the column, and y the row.");
        } else if (coordinates.columnFirst || coordinates.origin == 1) {
            notes.add("The cells were read as " + coordinates.words() + ". Clew names them " + Coordinates.USUAL.words()
                    + ".");
        }
        return notes;
    }
}
