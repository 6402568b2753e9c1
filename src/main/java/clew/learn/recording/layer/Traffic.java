package clew.learn.recording.layer;

import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** What went into and out of a list, a set or a map's keys over a whole run. An entry that only moved did neither. */
public final class Traffic {

    /**
     * An entry that came or went.
     *
     * @param arrival how many entries had come before it
     * @param since the step at which it came
     */
    public record Move(Value value, int step, int arrival, int since) {}

    private final List<Move> added = new ArrayList<>();
    private final List<Move> removed = new ArrayList<>();
    private final Map<Value, Deque<Move>> present = new HashMap<>();
    private final TreeSet<Integer> arrivals = new TreeSet<>(); // of those present
    private boolean oldestFirst = true;
    private boolean newestFirst = true;
    private int fromFront;
    private int fromEnd;

    public Traffic(HeapObject collection) {
        List<Change> history = collection.history();
        for (int from = 0, to = 0; from < history.size(); from = to) {
            while (to < history.size()
                    && history.get(to).step() == history.get(from).step()) {
                to++;
            }
            follow(history.subList(from, to));
        }
        present.clear();
        arrivals.clear();
    }

    private void follow(List<Change> changes) {
        List<Value> in = new ArrayList<>();
        List<Value> out = new ArrayList<>();
        for (Change change : changes) {
            if (change instanceof Change.Splice splice) {
                in.addAll(splice.added());
                out.addAll(splice.removed());
                if (splice.removed().size() == 1 && splice.added().isEmpty() && splice.sizeBefore() > 1) {
                    fromFront += splice.at() == 0 ? 1 : 0;
                    fromEnd += splice.at() == splice.sizeBefore() - 1 ? 1 : 0;
                }
            } else if (change instanceof Change.Put put && (put.before() == null) != (put.after() == null)) {
                (put.before() == null ? in : out).add(put.key());
            }
        }
        Map<Value, Integer> gain = new HashMap<>();
        in.forEach(value -> gain.merge(value, 1, Integer::sum));
        out.forEach(value -> gain.merge(value, -1, Integer::sum));
        int step = changes.get(0).step();
        for (Value value : out) {
            if (gain.getOrDefault(value, 0) < 0) {
                gain.merge(value, 1, Integer::sum);
                remove(value, step);
            }
        }
        for (Value value : in) {
            if (gain.getOrDefault(value, 0) > 0) {
                gain.merge(value, -1, Integer::sum);
                Move move = new Move(value, step, added.size(), step);
                present.computeIfAbsent(value, first -> new ArrayDeque<>(1)).add(move);
                arrivals.add(move.arrival);
                added.add(move);
            }
        }
    }

    /** Of two equal entries, the one that left is taken to be the one that keeps the order as it has been. */
    private void remove(Value value, int step) {
        Deque<Move> equal = present.getOrDefault(value, new ArrayDeque<>());
        Move move = newestFirst && !oldestFirst ? equal.removeLast() : equal.removeFirst();
        oldestFirst &= move.arrival == arrivals.first();
        newestFirst &= move.arrival == arrivals.last();
        arrivals.remove(move.arrival);
        removed.add(new Move(value, step, move.arrival, move.step));
    }

    public List<Move> added() {
        return added;
    }

    public List<Move> removed() {
        return removed;
    }

    /** A frontier gives up its first entry first and then goes on, which a path that backtracks never does. */
    public boolean isFrontier() {
        return !removed.isEmpty()
                && removed.get(0).arrival == 0
                && (added.get(added.size() - 1).step >= removed.get(0).step || added.size() == 1);
    }

    boolean takesOldest() {
        return oldestFirst;
    }

    boolean takesNewest() {
        return newestFirst;
    }

    boolean takesFromEnd() {
        return fromEnd > fromFront;
    }
}
