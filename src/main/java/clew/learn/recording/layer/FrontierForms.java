package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.VariableLayer.Order;
import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a queue, a stack and a heap apart by what they give up, and says which entry comes out next. */
record FrontierForms(Language language, SourceText source, TrafficCache traffics) {

    private static final int SAMPLES = 200;

    /** Along a single corridor every kind of frontier behaves alike, and then its name decides. */
    LayerKind kind(VariablePath place, HeapObject list) {
        Traffic traffic = traffics.of(list);
        if (isOrdered(place, list)) {
            return LayerKind.HEAP;
        } else if (traffic.takesOldest() && traffic.takesNewest()) {
            boolean named = NameHints.has(place.name(), "stack") || NameHints.has(list.type(), "stack", "lifo");
            return named ? LayerKind.STACK : LayerKind.QUEUE;
        } else if (traffic.takesOldest()) {
            return LayerKind.QUEUE;
        }
        return traffic.takesNewest() ? LayerKind.STACK : LayerKind.HEAP;
    }

    private boolean isOrdered(VariablePath place, HeapObject list) {
        String name = "(?:\\w{1,40}\\.){0,3}" + Pattern.quote(place.last());
        return list.type().contains("Priority")
                || source.has(Pattern.compile("heappop\\(%1$s\\b|= sorted\\(%1$s\\b|^%1$s\\.sort\\(".formatted(name)));
    }

    /** Java's runner lists a heap in its order. Python's order is known only for tuples, and only if the run bears it out. */
    Order order(LayerKind kind, HeapObject list) {
        if (kind != LayerKind.HEAP) {
            Traffic traffic = traffics.of(list);
            boolean onlyGrows = traffic.removed().isEmpty() && !list.type().contains("Deque");
            return traffic.takesFromEnd() || onlyGrows ? Order.LAST : Order.FIRST;
        } else if (language == Language.JAVA) {
            return list.type().contains("Priority") ? Order.FIRST : Order.UNKNOWN;
        }
        return takesLeast(traffics.of(list)) ? Order.LEAST : Order.UNKNOWN;
    }

    private static boolean takesLeast(Traffic traffic) {
        List<Value.Tuple> waiting = new ArrayList<>();
        List<Traffic.Move> added = traffic.added();
        int next = 0;
        for (Traffic.Move out : traffic.removed().stream().limit(SAMPLES).toList()) {
            for (; next < added.size() && added.get(next).step() < out.step(); next++) {
                if (!(added.get(next).value() instanceof Value.Tuple tuple)) {
                    return false;
                }
                waiting.add(tuple);
            }
            if (waiting.isEmpty() || !out.value().equals(Collections.min(waiting))) {
                return false;
            }
            waiting.remove((Value.Tuple) out.value());
        }
        return true;
    }
}
