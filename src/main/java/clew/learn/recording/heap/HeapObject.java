package clew.learn.recording.heap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list, set, map or object of a recorded program, as it stands at the step that its {@link Recording} was moved to. */
public final class HeapObject implements Value {

    public enum Kind {
        LIST,
        SET,
        MAP,
        OBJECT
    }

    /** A member of a set, an entry of a map, or a field. One that is taken out keeps its links, so undoing puts it back in its place. */
    public static final class Entry {

        final Value key;
        Value value;
        Entry before = this;
        Entry after = this;

        Entry(Value key, Value value) {
            this.key = key;
            this.value = value;
        }

        public Value key() {
            return key;
        }

        public Value value() {
            return value;
        }

        /** The key, if it is a field's or a variable's name. */
        public String name() {
            return key instanceof Text text ? text.value() : "";
        }
    }

    private final int id;
    private final int since;
    private final Kind kind;
    private final String type;
    final List<Value> list;
    private final Map<Value, Entry> byKey;
    private final Entry ends = new Entry(NULL, NULL); // comes before the first entry and after the last

    @Nullable
    Change lastChange;

    int holders; // how many places in lists hold it, while the recording is read

    HeapObject(int id, Kind kind, String type, int since) {
        this.id = id;
        this.since = since;
        this.kind = kind;
        this.type = type;
        list = kind == Kind.LIST ? new ArrayList<>() : List.of();
        byKey = kind == Kind.LIST ? Map.of() : new HashMap<>(4);
    }

    int id() {
        return id;
    }

    /** The step at which it first appears. */
    public int since() {
        return since;
    }

    public Kind kind() {
        return kind;
    }

    /** The language's name for it. */
    public String type() {
        return type;
    }

    public int size() {
        return list.size() + byKey.size();
    }

    @Override
    public List<Value> items() {
        return Collections.unmodifiableList(list);
    }

    /** In the order in which they were added. */
    public Stream<Entry> entries() {
        return Stream.iterate(ends.after, entry -> entry != ends, entry -> entry.after);
    }

    public @Nullable Value get(String name) {
        Entry entry = byKey.get(new Text(name));
        return entry == null ? null : entry.value;
    }

    /** Everything that happens to it in the whole run, in order. */
    public List<Change> history() {
        List<Change> changes = new ArrayList<>();
        for (Change change = lastChange; change != null; change = change.earlier) {
            changes.add(change);
        }
        Collections.reverse(changes);
        return changes;
    }

    @Nullable
    Entry entry(Value key) {
        return byKey.get(key);
    }

    /** An entry that will be the last, once it is linked. */
    Entry newEntry(Value key, Value value) {
        Entry entry = new Entry(key, value);
        entry.before = ends.before;
        entry.after = ends;
        return entry;
    }

    void link(Entry entry) {
        entry.before.after = entry;
        entry.after.before = entry;
        byKey.put(entry.key, entry);
    }

    void unlink(Entry entry) {
        entry.before.after = entry.after;
        entry.after.before = entry.before;
        Objects.requireNonNull(byKey.remove(entry.key));
    }
}
