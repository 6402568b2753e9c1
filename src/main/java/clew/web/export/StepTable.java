package clew.web.export;

import clew.run.replay.Replay;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.trace.Step;
import clew.view.Cursor;
import clew.view.View;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Some steps of a run as CSV: a row for each, with its caption and the variables that the player shows. */
record StepTable(Replay replay, int from, int to) {
    static final int MAX_STEPS = 100_000;

    /** The cursor is shared, so it is borrowed for only this many rows at a time. */
    private static final int BATCH = 500;

    private static final Pattern FORMULA = Pattern.compile("[=+\\-@\\t\\r]");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

    static StepTable startingAt(int step, Replay replay) {
        int from = replay.trace().clamp(step);
        return new StepTable(replay, from, Math.min(replay.trace().total(), from + MAX_STEPS - 1));
    }

    void write(Writer out) throws IOException {
        out.write('\uFEFF'); // without it, Excel misreads UTF-8
        CSVPrinter table = new CSVPrinter(out, CSVFormat.EXCEL);
        List<String> headings = replay.read(cursor -> headings(cursor.seek(from).view()));
        table.printRecord(headings);
        for (int first = from; first <= to; first += BATCH) {
            IntStream steps = IntStream.rangeClosed(first, Math.min(to, first + BATCH - 1));
            List<List<String>> rows = replay.read(
                    cursor -> steps.mapToObj(step -> row(cursor.seek(step))).toList());
            table.printRecords(rows);
        }
        table.flush();
    }

    private static List<String> headings(View view) {
        List<String> headings = new ArrayList<>(List.of("Step", "Kind"));
        headings.addAll(view.shape() instanceof Tiling ? List.of("Row", "Column") : List.of("Node"));
        headings.add("Caption");
        view.readVariables().forEach(variable -> headings.add(inert(variable.name())));
        return headings;
    }

    private static List<String> row(Cursor cursor) {
        Step step = cursor.step();
        Shape shape = cursor.view().shape();
        boolean hasCell = step.cell() != Shape.NONE;
        List<String> row = new ArrayList<>(List.of(Integer.toString(step.number()), step.kind()));
        if (shape instanceof Tiling tiling) {
            row.add(hasCell ? Integer.toString(tiling.row(step.cell())) : "");
            row.add(hasCell ? Integer.toString(tiling.col(step.cell())) : "");
        } else {
            row.add(hasCell ? inert(shape.name(step.cell())) : "");
        }
        row.add(inert(cursor.caption()));
        cursor.view().readVariables().forEach(variable -> row.add(inert(variable.value())));
        return row;
    }

    /** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
    static String inert(String text) {
        return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
