package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.EntryBudget;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The writes to a grid's cells over a whole run, without those that only filled it. */
public final class GridWrites {

    private static final int FEW = 2;

    public record Write(Spot spot, int step, Value before, Value after) {}

    private GridWrites() {}

    /** In order. The recording stands at a step at which the grid is whole. */
    public static List<Write> of(GridValue grid, Recording recording) {
        List<Write> writes = new ArrayList<>();
        EntryBudget allowance = recording.allowance();
        Set<Value> met = new HashSet<>(); // a row that stands in the grid twice is one row
        for (int row = 0, cols = grid.cols(); row < grid.rows(); row++) {
            if (grid.field().isEmpty()) {
                if (grid.whole().items().get(row) instanceof HeapObject line && met.add(line)) {
                    addRow(line, row, writes, allowance);
                }
                continue;
            }
            for (int col = 0; col < cols; col++) {
                if (grid.entry(row, col) instanceof HeapObject node && met.add(node)) {
                    addField(node, new Value.Text(grid.field()), new Spot(row, col), writes);
                }
            }
        }
        writes.sort(Comparator.comparingInt(Write::step));
        return withoutFilling(writes, recording);
    }

    private static void addRow(HeapObject line, int row, List<Write> writes, EntryBudget allowance) {
        for (Change change : line.history()) {
            if (change instanceof Change.Splice splice
                    && splice.added().size() == splice.removed().size()) {
                for (int i = 0; i < splice.added().size(); i++) {
                    Write write = new Write(
                            new Spot(row, splice.at() + i),
                            splice.step(),
                            splice.removed().get(i),
                            splice.added().get(i));
                    if (!write.before.equals(write.after)) {
                        allowance.spend(1);
                        writes.add(write);
                    }
                }
            }
        }
    }

    private static void addField(HeapObject node, Value field, Spot spot, List<Write> writes) {
        for (Change change : node.history()) {
            if (change instanceof Change.Put put && put.key().equals(field)) {
                Value before = put.before();
                Value after = put.after();
                if (before != null && after != null && !before.equals(after)) {
                    writes.add(new Write(spot, put.step(), before, after));
                }
            }
        }
    }

    /** A line fills a grid if it writes many cells at once, or sweeps through them in reading order. */
    public static List<Write> withoutFilling(List<Write> writes, Recording recording) {
        Map<List<Integer>, List<Write>> byLine = new HashMap<>();
        writes.forEach(write -> byLine.computeIfAbsent(line(write, recording), first -> new ArrayList<>())
                .add(write));
        byLine.values().removeIf(GridWrites::isFilling);
        return writes.stream()
                .filter(write -> byLine.containsKey(line(write, recording)))
                .toList();
    }

    private static List<Integer> line(Write write, Recording recording) {
        Moment moment = recording.moment(write.step);
        return List.of(moment.call().file(), moment.line());
    }

    private static boolean isFilling(List<Write> writes) {
        boolean sweeps = writes.size() > FEW;
        boolean jumps = false;
        for (int i = 1; i < writes.size(); i++) {
            Spot before = writes.get(i - 1).spot;
            Spot spot = writes.get(i).spot;
            sweeps &= spot.row() > before.row() || (spot.row() == before.row() && spot.col() > before.col());
            jumps |= Cells.distance(before, spot) > 1;
        }
        long steps = writes.stream().mapToInt(Write::step).distinct().count();
        return (sweeps && jumps) || writes.size() > FEW * steps;
    }
}
