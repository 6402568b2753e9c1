package clew.web.json;

import clew.shape.Shape;
import clew.shape.Tiling;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.AbstractList;
import java.util.List;

/** A cell as the API writes it: [row, column], or a node's name. */
public record JsonCell(@JsonValue Object value) {
    public static JsonCell of(int cell, Shape shape) {
        return new JsonCell(
                shape instanceof Tiling tiling ? new int[] {tiling.row(cell), tiling.col(cell)} : shape.name(cell));
    }

    public static List<JsonCell> of(List<Integer> cells, Shape shape) {
        return of(cells.stream().mapToInt(cell -> cell).toArray(), shape);
    }

    /** Each is made only as it is written, since there may be millions. */
    public static List<JsonCell> of(int[] cells, Shape shape) {
        return new AbstractList<>() {
            @Override
            public JsonCell get(int index) {
                return of(cells[index], shape);
            }

            @Override
            public int size() {
                return cells.length;
            }
        };
    }
}
