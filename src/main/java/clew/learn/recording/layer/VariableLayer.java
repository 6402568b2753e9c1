package clew.learn.recording.layer;

import clew.learn.recording.heap.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable that can be drawn on the maze.
 *
 * @param samples some of the values that it holds in the course of the run
 */
public record VariableLayer(VariablePath place, LayerKind kind, Form form, List<Value> samples) {

    /** How its cells are found in its value. */
    public sealed interface Form {}

    /** The style is that of the names, if the cell is kept in two variables. */
    public record OneCell(CellReader reader, CellReader.Style style) implements Form {

        public CellReader.@Nullable Pair read(Value value) {
            CellReader.Pair pair = reader.read(value);
            return pair == null || style == CellReader.Style.UNNAMED
                    ? pair
                    : new CellReader.Pair(pair.first(), pair.second(), style);
        }
    }

    /** A list, a tuple, a set, or a map whose keys are cells. */
    public record ManyCells(CellReader reader, Order order) implements Form {}

    /** The field is that of a {@link GridValue}. */
    public record Rows(String field) implements Form {}

    /** Which entry of a frontier comes out next. */
    public enum Order {
        UNKNOWN,
        FIRST,
        LAST,
        LEAST
    }

    public String name() {
        return form instanceof Rows rows && !rows.field.isEmpty() ? place.name() + "." + rows.field : place.name();
    }
}
