package clew.learn.recording.layer;

import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.EntryBudget;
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

    /** A list, and the step at which it takes the place of the one before. */
    record Copy(HeapObject list, int step) {}

    private final EntryBudget allowance;
    private final List<Move> added = new ArrayList<>();
    private final List<Move> removed = new ArrayList<>();
    private final Map<Value, Deque<Move>> present = new HashMap<>();
    private final TreeSet<Integer> arrivals = new TreeSet<>(); // of those present
    private final List<Value> in = new ArrayList<>(); // at the step that is being followed
    private final List<Value> out = new ArrayList<>();
    private boolean oldestFirst = true;
    private boolean newestFirst = true;
    private boolean shrinks;
    private int endOverFront;

    private Traffic(EntryBudget allowance) {
        this.allowance = allowance;
    }

    static Traffic of(HeapObject collection, EntryBudget allowance) {
        Traffic traffic = new Traffic(allowance);
        traffic.follow(collection.history(), 0, Integer.MAX_VALUE);
        return traffic.done();
    }

    /**
     * The traffic of lists that take each other's place in one variable. The recording must stand at its last step,
     * where each earlier list is as it was left.
     */
    static Traffic across(List<Copy> copies, EntryBudget allowance) {
        Traffic traffic = new Traffic(allowance);
        for (int i = 0; i < copies.size(); i++) {
            Copy copy = copies.get(i);
            List<Change> history = copy.list.history();
            if (i > 0) {
                traffic.replace(copies.get(i - 1).list.items(), history, copy.step);
            }
            int until = i + 1 < copies.size() ? copies.get(i + 1).step : Integer.MAX_VALUE;
            traffic.follow(history, i == 0 ? 0 : copy.step, until);
        }
        return traffic.done();
    }

    private Traffic done() {
        present.clear();
        arrivals.clear();
        return this;
    }

    private void follow(List<Change> history, int after, int until) {
        int step = after;
        for (Change change : history) {
            if (change.step() > after && change.step() <= until) {
                if (change.step() != step) {
                    settle(step);
                }
                step = change.step();
                gather(change);
            }
        }
        settle(step);
    }

    private void replace(List<Value> old, List<Change> history, int step) {
        present.forEach((value, equal) -> equal.forEach(move -> out.add(value)));
        history.stream().takeWhile(change -> change.step() <= step).forEach(this::gather);
        int before = removed.size();
        settle(step);
        if (removed.size() == before + 1 && old.size() > 1) {
            noteEnd(old.indexOf(removed.get(before).value), old.size());
        }
    }

    private void gather(Change change) {
        if (change instanceof Change.Splice splice) {
            in.addAll(splice.added());
            out.addAll(splice.removed());
            if (splice.removed().size() == 1 && splice.added().isEmpty()) {
                noteEnd(splice.at(), splice.sizeBefore());
            }
        } else if (change instanceof Change.Put put && (put.before() == null) != (put.after() == null)) {
            (put.before() == null ? in : out).add(put.key());
        }
    }

    private void noteEnd(int at, int size) {
        endOverFront += (at == size - 1 ? 1 : 0) - (at == 0 ? 1 : 0);
    }

    private void settle(int step) {
        Map<Value, Integer> gain = new HashMap<>();
        in.forEach(value -> gain.merge(value, 1, Integer::sum));
        out.forEach(value -> gain.merge(value, -1, Integer::sum));
        shrinks |= out.size() > in.size();
        for (Value value : out) {
            if (gain.getOrDefault(value, 0) < 0) {
                gain.merge(value, 1, Integer::sum);
                remove(value, step);
            }
        }
        for (Value value : in) {
            if (gain.getOrDefault(value, 0) > 0) {
                gain.merge(value, -1, Integer::sum);
                allowance.spend(1);
                Move move = new Move(value, step, added.size(), step);
                present.computeIfAbsent(value, first -> new ArrayDeque<>(1)).add(move);
                arrivals.add(move.arrival);
                added.add(move);
            }
        }
        in.clear();
        out.clear();
    }

    /** Of two equal entries, the one that left is taken to be the one that keeps the order as it has been. */
    private void remove(Value value, int step) {
        Deque<Move> equal = present.get(value);
        if (equal == null) {
            return;
        }
        boolean newest = newestFirst && (!oldestFirst || equal.getFirst().arrival != arrivals.first());
        Move move = newest ? equal.removeLast() : equal.removeFirst();
        if (equal.isEmpty()) {
            present.remove(value);
        }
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

    /**
     * Whether it behaves as a frontier: its first entry is the first to leave, and the search then goes on. A path that
     * backtracks never does that.
     */
    public boolean isFrontier() {
        return shrinks
                && !removed.isEmpty()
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
        return endOverFront > 0;
    }
}
