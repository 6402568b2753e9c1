package clew.learn.recording.layer;

import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.EntryBudget;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each collection's traffic, worked out once. The copies that {@code queue = queue[1:]} makes all share one. */
public final class TrafficCache {

    private static final int MAX_FOLLOWED = 200;

    private final SourceText source;
    private final EntryBudget allowance;
    private final Map<HeapObject, Traffic> known = new HashMap<>();
    private final Set<HeapObject> copies = new HashSet<>();
    private int followed;

    TrafficCache(SourceText source, EntryBudget allowance) {
        this.source = source;
        this.allowance = allowance;
    }

    /** Whoever else keeps something for each entry spends from this too. */
    public EntryBudget allowance() {
        return allowance;
    }

    public Traffic of(HeapObject collection) {
        return known.computeIfAbsent(collection, first -> Traffic.of(collection, allowance));
    }

    /** Every entry that a collection or a tuple ever held. */
    public Stream<Value> members(Value collection) {
        return collection instanceof HeapObject object
                ? of(object).added().stream().map(Traffic.Move::value)
                : collection.items().stream();
    }

    /** Joins the collections that a variable or a field holds one after another, where each is made from the last. */
    void followCopies(HeapObject holder, String name) {
        if (followed++ >= MAX_FOLLOWED) {
            return;
        }
        Value key = new Value.Text(name);
        List<Traffic.Copy> run = new ArrayList<>();
        for (Change change : holder.history()) {
            if (change instanceof Change.Put put
                    && put.key().equals(key)
                    && put.after() instanceof HeapObject next
                    && next.kind() == HeapObject.Kind.LIST
                    && copies.add(next)) {
                if (run.isEmpty() || source.mentions(put.step(), name) < 2 || !isLast(put.before(), run)) {
                    join(run);
                    run = new ArrayList<>();
                }
                run.add(new Traffic.Copy(next, put.step()));
            }
        }
        join(run);
    }

    private static boolean isLast(@Nullable Value value, List<Traffic.Copy> run) {
        return run.get(run.size() - 1).list().equals(value);
    }

    private void join(List<Traffic.Copy> run) {
        if (run.size() > 1) {
            Traffic traffic = Traffic.across(run, allowance);
            if (traffic.isFrontier()) {
                run.forEach(copy -> known.put(copy.list(), traffic));
            }
        }
    }
}
