package clew.learn.recording.layer;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a grid's cells hold before the program marks them: one value for all, or in a maze each cell's own symbol. */
public final class InitialValues {

    /** A grid may begin with its start and goal set. */
    private static final int SET_AT_ONCE = 2;

    private final Value[] cells;
    private final int cols;
    private final int since;

    private InitialValues(Value[] cells, int cols, int since) {
        this.cells = cells;
        this.cols = cols;
        this.since = since;
    }

    /**
     * Moves the recording.
     *
     * @param writes the grid's marks
     * @param isMaze whether its cells differ from the start, however few of them do
     */
    public static InitialValues of(GridValue grid, List<GridWrites.Write> writes, boolean isMaze, Recording recording) {
        int before = writes.isEmpty() ? recording.total() : writes.get(0).step() - 1;
        recording.seek(before);
        int cols = Math.max(1, grid.cols());
        Value[] cells = new Value[grid.isGrid() ? grid.rows() * cols : 0];
        Arrays.setAll(cells, cell -> Objects.requireNonNullElse(grid.at(cell / cols, cell % cols), Value.NULL));
        Map<Value, Integer> counts = new HashMap<>(Map.of(Value.NULL, 0));
        Arrays.stream(cells).forEach(value -> counts.merge(value, 1, Integer::sum));
        Map.Entry<Value, Integer> usual = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        boolean uniform = !isMaze && (writes.isEmpty() || usual.getValue() >= cells.length - SET_AT_ONCE);
        // Differences count as marks only once the grid has been filled.
        int since = writes.isEmpty() ? 0 : before;
        return uniform
                ? new InitialValues(new Value[] {usual.getKey()}, 0, since)
                : new InitialValues(cells, cols, since);
    }

    /** The step from which a cell that differs is a mark. */
    int since() {
        return since;
    }

    public Value at(int row, int col) {
        int cell = cols == 0 ? 0 : row * cols + col;
        return cell < cells.length && (cols == 0 || col < cols) ? cells[cell] : Value.NULL;
    }
}
