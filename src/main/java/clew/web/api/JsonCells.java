package clew.web.api;

import clew.shape.Grid;
import java.util.AbstractList;
import java.util.List;

/** Cells as JSON writes them: [row, column]. */
final class JsonCells {
    private JsonCells() {}

    static int[] pair(int cell, Grid grid) {
        return new int[] {grid.row(cell), grid.col(cell)};
    }

    static List<int[]> pairs(List<Integer> cells, Grid grid) {
        return pairs(cells.stream().mapToInt(cell -> cell).toArray(), grid);
    }

    /** Each pair is made only as it is written, since there may be millions. */
    static List<int[]> pairs(int[] cells, Grid grid) {
        return new AbstractList<>() {
            @Override
            public int[] get(int index) {
                return pair(cells[index], grid);
            }

            @Override
            public int size() {
                return cells.length;
            }
        };
    }
}
