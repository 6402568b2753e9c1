package clew.learn.recording.heap;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One write to an object or a variable. It can be undone, so a recording moves back as cheaply as forward. */
public abstract sealed class Change {

    final HeapObject target;
    final @Nullable Change earlier; // the one before it to the same target
    private final int step;

    private Change(HeapObject target, int step) {
        this.target = target;
        this.earlier = target.lastChange;
        this.step = step;
    }

    public final int step() {
        return step;
    }

    public final HeapObject target() {
        return target;
    }

    abstract void play(boolean forward);

    /** Some entries of a list give way to others. */
    public static final class Splice extends Change {

        private final int at;
        private final int sizeBefore;
        private final List<Value> removed;
        private final List<Value> added;

        Splice(HeapObject list, int step, int at, int count, List<Value> added) {
            super(list, step);
            this.at = at;
            this.sizeBefore = list.size();
            this.removed = List.copyOf(list.list.subList(at, at + count));
            this.added = added;
        }

        public int at() {
            return at;
        }

        public int sizeBefore() {
            return sizeBefore;
        }

        public List<Value> removed() {
            return removed;
        }

        public List<Value> added() {
            return added;
        }

        @Override
        void play(boolean forward) {
            List<Value> out = forward ? removed : added;
            List<Value> in = forward ? added : removed;
            if (out.size() == 1 && in.size() == 1) {
                target.list.set(at, in.get(0));
            } else {
                target.list.subList(at, at + out.size()).clear();
                target.list.addAll(at, in);
            }
        }
    }

    /** An entry comes, goes or takes another value. */
    public static final class Put extends Change {

        private final HeapObject.Entry entry;
        private final @Nullable Value before;
        private final @Nullable Value after;

        Put(HeapObject target, int step, Value key, @Nullable Value after) {
            super(target, step);
            HeapObject.Entry present = target.entry(key);
            this.entry = present != null ? present : target.newEntry(key, Value.NULL);
            this.before = present == null ? null : present.value;
            this.after = after;
        }

        public Value key() {
            return entry.key;
        }

        /** Null if the entry is new. */
        public @Nullable Value before() {
            return before;
        }

        /** Null if the entry goes. */
        public @Nullable Value after() {
            return after;
        }

        @Override
        void play(boolean forward) {
            Value from = forward ? before : after;
            Value to = forward ? after : before;
            if (to != null) {
                entry.value = to;
            }
            if (from == null && to != null) {
                target.link(entry);
            } else if (from != null && to == null) {
                target.unlink(entry);
            }
        }
    }
}
