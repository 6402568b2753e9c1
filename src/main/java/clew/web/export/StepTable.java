package clew.web.export;

import static clew.web.export.Csv.inert;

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
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVPrinter;

/** Some steps of a run as CSV: a row for each, with its caption and the variables that the player shows. */
record StepTable(Replay replay, int from, int to) {
    static final int MAX_STEPS = 100_000;

    static StepTable startingAt(int step, Replay replay) {
        int from = replay.trace().clamp(step);
        return new StepTable(replay, from, Math.min(replay.trace().total(), from + MAX_STEPS - 1));
    }

    void write(Writer out) throws IOException {
        CSVPrinter table = Csv.open(out);
        List<String> headings = replay.read(cursor -> headings(cursor.seek(from).view()));
        table.printRecord(headings);
        for (int first = from; first <= to; first += Csv.BATCH) {
            IntStream steps = IntStream.rangeClosed(first, Math.min(to, first + Csv.BATCH - 1));
            List<List<String>> rows = replay.read(
                    cursor -> steps.mapToObj(step -> row(cursor.seek(step))).toList());
            table.printRecords(rows);
        }
        table.flush();
    }

    private static List<String> headings(View view) {
        List<String> headings = new ArrayList<>(List.of("Step", "Kind"));
        headings.addAll(view.shape() instanceof Tiling ? List.of("Row", "Column") : List.of("Node"));
        view.layers().ifPresent(layers -> headings.add("State"));
        headings.add("Caption");
        view.readVariables().forEach(variable -> headings.add(inert(variable.name())));
        return headings;
    }

    private static List<String> row(Cursor cursor) {
        Step step = cursor.step();
        Shape shape = cursor.view().shape();
        int cell = cursor.view().cellOf(step.cell());
        boolean hasCell = cell != Shape.NONE;
        List<String> row = new ArrayList<>(List.of(Integer.toString(step.number()), step.kind()));
        if (shape instanceof Tiling tiling) {
            row.add(hasCell ? Integer.toString(tiling.row(cell)) : "");
            row.add(hasCell ? Integer.toString(tiling.col(cell)) : "");
        } else {
            row.add(hasCell ? inert(shape.name(cell)) : "");
        }
        if (cursor.view().layers().isPresent()) {
            row.add(step.cell() == Shape.NONE ? "" : inert(cursor.view().name(step.cell())));
        }
        row.add(inert(cursor.caption()));
        cursor.view().readVariables().forEach(variable -> row.add(inert(variable.value())));
        return row;
    }
}
