package clew.run.replay;

import clew.solve.Solution;
import clew.view.Cursor;
import clew.view.TableRow;
import clew.view.TableRows;
import clew.view.TraceTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The finished rows of a run's table that were shown last. A search may take a million steps between two rows, to back
 * out of a dead end or trace its route, and without these each of those steps would go all the way back to read them.
 *
 * <p>Only whoever holds the run's cursor may use it.
 */
public final class RecentRows implements Indexer.Index {
    public static final TraceTable.Fold FOLD = new TraceTable.Fold(8, 240);

    /** Enough for several people at different steps of one run. */
    private static final int MOST = 320;

    /** A row with its frontiers full, of the longest names. */
    private static final int ROW_BYTES = 3 << 10;

    public static final Indexer<RecentRows> INDEXER = new Indexer<>() {
        @Override
        public long workingBytes(Replay replay) {
            return build(replay).bytes();
        }

        @Override
        public RecentRows build(Replay replay) {
            return new RecentRows(replay.trace().result() instanceof Solution found ? found.expansions() : MOST);
        }
    };

    private final int capacity;
    private final Map<Integer, TableRow> byNumber = new LinkedHashMap<>(16, 0.75f, true);

    public RecentRows(int rowsOfRun) {
        capacity = Math.min(MOST, rowsOfRun);
    }

    @Override
    public long bytes() {
        return (long) ROW_BYTES * capacity;
    }

    /** The rows from this number on, as they stand at the cursor's step. The cursor ends where it began. */
    public List<TableRow> since(int first, Cursor cursor) {
        TableRows reader = new TableRows(cursor, FOLD);
        int step = cursor.step().number();
        int last = cursor.expansions();
        int finished = reader.isLastInProgress() ? last - 1 : last;
        List<TableRow> rows = new ArrayList<>();
        for (int number = first; number <= finished; number++) {
            rows.add(byNumber.computeIfAbsent(
                    number, wanted -> reader.from(wanted, 1).get(0)));
            if (byNumber.size() > capacity) {
                byNumber.remove(byNumber.keySet().iterator().next());
            }
        }
        cursor.seek(step);
        rows.addAll(reader.last(last - finished));
        return rows;
    }
}
