package clew.learn.recording.heap;

import clew.Refusal;
import clew.learn.recording.heap.Moment.Entry;
import clew.learn.recording.heap.Moment.Exit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups a runner's events into steps as they are read, and counts what they cost. */
final class Timeline {

    private static final int MAX_STEPS = 2 * Recording.MAX_LINES_RUN;
    private static final int MAX_DEPTH = 1100;
    private static final long MAX_HEAP = 40 << 20;

    /** Entries of lists that playing the whole run may shift: some tenths of a second. */
    private static final long MAX_SHIFTED = 1_000_000_000;

    // Bytes of heap.
    private static final int STEP = 48;
    private static final int CHANGE = 48;
    private static final int ENTRY = 80;
    private static final int CALL = 320;

    /** For each cell of what may be a grid. One row can stand in it many times, so a short recording can hold a large one. */
    private static final int CELL = 20;

    final HeapObject globals = new HeapObject(0, HeapObject.Kind.OBJECT, "", 0);
    private final List<Moment> moments = new ArrayList<>();
    private final List<Change> changes = new ArrayList<>();
    private final StringBuilder output = new StringBuilder();
    private final long room;
    private long bytes;
    private long shifted;
    private long cells; // in the entries of all lists
    private long mostCells;
    private long entries; // ever put into an object
    private @Nullable Call call;
    private int line;
    private Entry entry = Entry.RESUME;

    /** For a recording of this many bytes. */
    Timeline(int length) {
        room = Math.min(MAX_HEAP, (1 << 20) + 24L * length);
    }

    /** Whether no more events fit. */
    boolean isFull() {
        return bytes > room
                || weight() > MAX_HEAP
                || shifted > MAX_SHIFTED
                || moments.size() >= MAX_STEPS
                || depth() >= MAX_DEPTH;
    }

    /** The number of the step that is being read. */
    int step() {
        return moments.size() + 1;
    }

    private int depth() {
        return call == null ? 0 : call.depth();
    }

    void count(long more) {
        bytes += more;
    }

    void line(int number) {
        innermost();
        close(Exit.NEXT, null);
        line = number;
        entry = Entry.LINE;
    }

    void call(String name, int file, int heading) {
        close(Exit.CALL, null);
        count(CALL);
        call = new Call(name, file, call, line);
        line = heading;
        entry = Entry.CALL;
    }

    void leave(Exit exit, @Nullable Value result) {
        Call ended = innermost();
        close(exit, result);
        call = ended.caller();
        line = ended.callerLine();
        entry = Entry.RESUME;
    }

    /**
     * Ends the step that is being read. Coming back to a line after a call, or entering a module, counts as a step only
     * if something happens in it.
     */
    private void close(Exit exit, @Nullable Value result) {
        Moment last = moments.isEmpty() ? null : moments.get(moments.size() - 1);
        boolean changed = changes.size() > (last == null ? 0 : last.changes())
                || output.length() > (last == null ? 0 : last.printed());
        boolean passing = (entry == Entry.RESUME && exit != Exit.CALL) || (entry == Entry.CALL && depth() == 1);
        if (call != null && (!passing || changed || exit == Exit.RETURN || exit == Exit.THROW)) {
            count(STEP);
            moments.add(new Moment(call, line, entry, exit, changes.size(), output.length(), result));
        }
    }

    Call innermost() {
        if (call == null) {
            throw new Refusal("it is outside any call");
        }
        return call;
    }

    void put(HeapObject target, Value key, @Nullable Value value) {
        entries += target.id() == 0 ? 0 : 1;
        count(target.entry(key) == null ? ENTRY : 0);
        make(new Change.Put(target, step(), key, value));
    }

    void splice(HeapObject list, int at, int removed, List<Value> added) {
        entries += added.size();
        count(CHANGE + 6L * (removed + added.size()));
        cells += (long) list.holders * (added.size() - removed);
        list.list.subList(at, at + removed).forEach(row -> countRow(row, -1));
        added.forEach(row -> countRow(row, 1));
        mostCells = Math.max(mostCells, cells);
        shifted += removed == 1 && added.size() == 1 ? 0 : list.size() - at;
        make(new Change.Splice(list, step(), at, removed, added));
    }

    private void countRow(Value row, int sign) {
        cells += (long) sign
                * (row instanceof Value.Text text
                        ? text.value().length()
                        : row.items().size());
        if (row instanceof HeapObject object) {
            object.holders += sign;
        }
    }

    private long weight() {
        return bytes + CELL * mostCells;
    }

    private void make(Change change) {
        count(CHANGE);
        change.play(true);
        change.target.lastChange = change;
        changes.add(change);
    }

    void print(String text) {
        count(2L * text.length());
        output.append(text);
    }

    /** The last step shows the program as it was when it ended, or where its last error arose. */
    Recording finish(Submitted submitted, Ending ending) {
        close(Exit.NEXT, null);
        if (moments.isEmpty()) {
            Call none = new Call(submitted.files().get(0).name(), 0, null, 0);
            moments.add(new Moment(none, 1, Entry.END, Exit.NEXT, 0, output.length(), null));
        } else {
            while (moments.size() > 1 && isUnwinding(moments.size() - 1)) {
                moments.remove(moments.size() - 1);
            }
            Moment last = moments.get(moments.size() - 1);
            moments.add(
                    new Moment(last.call(), last.line(), Entry.END, Exit.NEXT, last.changes(), output.length(), null));
        }
        while (changes.size() > moments.get(moments.size() - 1).changes()) {
            Change unseen = changes.remove(changes.size() - 1);
            unseen.play(false);
            unseen.target.lastChange = unseen.earlier;
        }
        return new Recording(
                submitted,
                moments,
                changes,
                globals,
                output.toString(),
                ending,
                Math.max(weight(), EntryBudget.ENTRY_BYTES * new EntryBudget(entries).left()),
                entries);
    }

    private boolean isUnwinding(int index) {
        Moment moment = moments.get(index);
        return moment.entry() == Entry.RESUME && moment.exit() == Exit.THROW;
    }
}
