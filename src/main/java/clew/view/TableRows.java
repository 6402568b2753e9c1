package clew.view;

import clew.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads rows of a search's {@link TraceTable} by moving a cursor to them. Nothing is kept or indexed: the work is that
 * of the steps that the rows span, however many rows lie before them.
 */
public final class TableRows {
    private final Cursor cursor;
    private final TraceTable table;
    private final TraceTable.Fold fold;

    /** The cursor's view must {@linkplain View#hasTable have a table}. */
    public TableRows(Cursor cursor, TraceTable.Fold fold) {
        this.cursor = cursor;
        this.table = cursor.view().table();
        this.fold = fold;
    }

    /** Up to so many whole rows, from the one with this number. It moves the cursor. */
    public List<TableRow> from(int number, int count) {
        // Counting from wherever the cursor is lets a long table be read in parts without starting over.
        Stream<Step> onward = cursor.expansions() < number
                ? cursor.ahead().filter(Step::expands).skip(number - cursor.expansions() - 1L)
                : expansionsSoFar().skip(cursor.expansions() - number);
        return onward.findFirst()
                .map(first -> read(first.number(), count, cursor.trace().total()))
                .orElse(List.of());
    }

    /** The last rows, up to so many, as they stand at the cursor's step. The cursor ends where it began. */
    public List<TableRow> last(int count) {
        int step = cursor.step().number();
        int wanted = Math.min(count, cursor.expansions());
        if (wanted == 0) {
            return List.of();
        }
        Step first = expansionsSoFar().skip(wanted - 1L).findFirst().orElseThrow();
        List<TableRow> rows = read(first.number(), wanted, step);
        cursor.seek(step);
        return rows;
    }

    /** Whether a later step will change the last row. This looks at no more than the steps of that row. */
    public boolean isLastInProgress() {
        return cursor.ahead().limit(1).anyMatch(table::fills)
                && soFar().dropWhile(table::fills).limit(1).anyMatch(Step::expands);
    }

    private Stream<Step> soFar() {
        return Stream.concat(Stream.of(cursor.step()), cursor.behind());
    }

    private Stream<Step> expansionsSoFar() {
        return soFar().filter(Step::expands);
    }

    /** Rows from the one that this step opens, as they stand at the last step. */
    private List<TableRow> read(int firstStep, int count, int lastStep) {
        List<TableRow> rows = new ArrayList<>();
        for (int step = firstStep; step <= lastStep; step = nextExpansion()) {
            rows.add(row(step, lastStep));
            if (rows.size() == count) {
                break;
            }
        }
        return rows;
    }

    private int nextExpansion() {
        return cursor.ahead()
                .filter(Step::expands)
                .findFirst()
                .map(Step::number)
                .orElse(Integer.MAX_VALUE);
    }

    private TableRow row(int step, int lastStep) {
        int state = cursor.seek(step).step().cell();
        List<String> values = table.readValues(state);
        int complete = step + (int) cursor.ahead().takeWhile(table::fills).count();
        cursor.seek(Math.min(complete, lastStep));
        View view = cursor.view();
        return new TableRow(
                cursor.expansions(),
                step,
                complete,
                complete > lastStep,
                view.name(state),
                Pointer.to(state, view),
                values,
                table.readFrontiers(fold));
    }
}
