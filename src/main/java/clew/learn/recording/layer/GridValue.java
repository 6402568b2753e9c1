package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list of rows, read as it stands at the recording's step. A row is a list, a tuple or a string.
 *
 * @param field for a grid of objects, the field of each that is read; else empty
 */
public record GridValue(Value whole, String field) {

    public static final int MAX_CELLS = 250_000;
    private static final int MAX_SIDE = 2049;

    public int rows() {
        return whole.items().size();
    }

    /** The length of its longest row. */
    public int cols() {
        return whole.items().stream().mapToInt(GridValue::length).max().orElse(0);
    }

    private static int length(Value row) {
        return row instanceof Value.Text text
                ? line(text).length()
                : row.items().size();
    }

    /** Lines that were read from a file often keep their ends. */
    private static String line(Value.Text row) {
        String text = row.value();
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return text.substring(0, end);
    }

    /** Whether it has the form of a grid. Only rows of text may differ in length, since editors trim their ends. */
    public boolean isGrid() {
        int rows = rows();
        if (rows == 0 || rows > MAX_SIDE) {
            return false;
        }
        int cols = cols();
        long full = whole.items().stream().filter(row -> length(row) == cols).count();
        boolean text =
                at(0, 0) instanceof Value.Text && CellReader.exact(whole.items().get(0)) == null;
        return cols >= 2 && cols <= MAX_SIDE && rows * cols <= MAX_CELLS && (full == rows || (text && 2 * full > rows));
    }

    /** The entry itself, whatever the field; null past the end of a row. */
    public @Nullable Value entry(int row, int col) {
        Value line = row < rows() ? whole.items().get(row) : Value.NULL;
        if (line instanceof Value.Text text) {
            char symbol = col < text.value().length() ? text.value().charAt(col) : '\n';
            return symbol == '\n' || symbol == '\r' ? null : new Value.Text(String.valueOf(symbol));
        }
        List<Value> entries = line.items();
        return col < entries.size() ? entries.get(col) : null;
    }

    public @Nullable Value at(int row, int col) {
        Value entry = entry(row, col);
        return !field.isEmpty() && entry instanceof HeapObject object ? object.get(field) : entry;
    }
}
