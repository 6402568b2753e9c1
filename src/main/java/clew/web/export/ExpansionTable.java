package clew.web.export;

import clew.Refusal;
import clew.run.address.Params;
import clew.run.replay.Replay;
import clew.solve.Solution;
import clew.view.TableRow;
import clew.view.TableRows;
import clew.view.TraceTable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVPrinter;

/** Some rows of a search's trace table as CSV. */
record ExpansionTable(Replay replay, int first, int last) {
    static final int MAX_ROWS = 20_000;
    static final String FIRST_ROW = "first-row";
    static final String UNSTEPPED = "This run has too many steps to record, so it has no table.";
    static final TraceTable.Fold FOLD = new TraceTable.Fold(100, 1200);

    /** A table that is too long is refused unless a part of it is asked for, so that none is cut short unseen. */
    static ExpansionTable of(Replay replay, Params params) {
        if (!replay.stepped()) {
            throw new Refusal(UNSTEPPED);
        }
        int rows = rowsOf(replay);
        if (rows > MAX_ROWS && !params.has(FIRST_ROW)) {
            throw new Refusal(String.format(
                    Locale.ROOT,
                    "This table has %,d rows, and a file holds up to %,d. Give %s to choose where the file begins.",
                    rows,
                    MAX_ROWS,
                    FIRST_ROW));
        }
        int first = params.integer(FIRST_ROW, 1, Math.max(1, rows), 1);
        return new ExpansionTable(replay, first, Math.min(rows, first + MAX_ROWS - 1));
    }

    /** 0 for a run that is no search. */
    static int rowsOf(Replay replay) {
        return replay.trace().result() instanceof Solution solution ? solution.expansions() : 0;
    }

    String fileName() {
        boolean whole = first == 1 && last == rowsOf(replay);
        return replay.trace().program().id() + "-table" + (whole ? "" : "-" + first + "-" + last) + ".csv";
    }

    void write(Writer out) throws IOException {
        CSVPrinter file = Csv.open(out);
        List<String> headings = replay.read(cursor -> headings(cursor.view().table()));
        file.printRecord(headings);
        for (int number = first; number <= last; number += Csv.BATCH) {
            int from = number;
            int count = Math.min(Csv.BATCH, last - from + 1);
            for (TableRow row : replay.read(cursor -> new TableRows(cursor, FOLD).from(from, count))) {
                file.printRecord(fields(row).stream().map(Csv::inert));
            }
        }
        file.flush();
    }

    private static List<String> headings(TraceTable table) {
        List<String> headings = new ArrayList<>(List.of("Expansion", "Step", table.nodeTitle()));
        headings.addAll(table.columns());
        table.frontiers().forEach(title -> headings.addAll(List.of(title, title.split(",", 2)[0] + ", size")));
        return headings;
    }

    private static List<String> fields(TableRow row) {
        List<String> fields =
                new ArrayList<>(List.of(Integer.toString(row.number()), Integer.toString(row.step()), row.node()));
        fields.addAll(row.values());
        row.frontiers().forEach(waiting -> fields.addAll(List.of(waiting.text(), Integer.toString(waiting.size()))));
        return fields;
    }
}
