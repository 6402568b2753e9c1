package clew.learn.recording;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.GridValue;
import clew.learn.recording.layer.GridWrites;
import clew.learn.recording.layer.InitialValues;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.FoundMaze;
import clew.learn.recording.search.OwnGrid;
import clew.shape.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Chooses the grids that are layers, and notes what each holds before the search that begins at a step marks it. */
record GridLayers(
        Recording recording, FoundMaze found, int begin, Analysis.Span span, Map<String, InitialValues> unmarked) {

    GridLayers(Recording recording, FoundMaze found, int begin, Analysis.Span span) {
        this(recording, found, begin, span, new HashMap<>());
    }

    /** False for a grid that only holds the maze, which the board shows already, or that is too small to lie on it. */
    boolean admit(VariableLayer layer) {
        if (!(layer.form() instanceof VariableLayer.Rows rows)) {
            return true;
        }
        recording.seek(recording.total());
        GridValue grid = new GridValue(layer.samples().get(0), rows.field());
        List<GridWrites.Write> writes = List.of();
        for (Value sample : layer.samples()) {
            GridValue each = new GridValue(sample, rows.field());
            List<GridWrites.Write> marks = GridWrites.of(each, recording).stream()
                    .filter(write -> write.step() >= begin && span.contains(write.step()))
                    .toList();
            if (writes.isEmpty() && !marks.isEmpty()) {
                grid = each;
                writes = marks;
            }
        }
        OwnGrid own = found.grid();
        boolean isMaze = own != null
                && own.layer().form().equals(rows)
                && layer.samples().contains(own.value());
        if (!covers(grid) || (writes.isEmpty() && (isMaze || (layer.kind() == LayerKind.GRID && !isBlank(grid))))) {
            return false;
        }
        unmarked.put(layer.name(), InitialValues.of(grid, writes, isMaze, recording));
        return true;
    }

    private boolean covers(GridValue grid) {
        Grid maze = found.maze().grid();
        return Math.max(grid.rows(), grid.cols()) >= Math.max(maze.rows(), maze.cols())
                && Math.min(grid.rows(), grid.cols()) >= Math.min(maze.rows(), maze.cols());
    }

    /**
     * Whether every cell holds the same value. Such a grid is still shown, since it may be marks that the program
     * forgot to set.
     */
    private static boolean isBlank(GridValue grid) {
        Grid size = new Grid(grid.rows(), grid.cols());
        return size.cells()
                        .mapToObj(cell -> grid.at(size.row(cell), size.col(cell)))
                        .distinct()
                        .count()
                == 1;
    }
}
