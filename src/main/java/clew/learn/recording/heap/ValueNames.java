package clew.learn.recording.heap;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Finds what a program would write to reach an object, such as {@code visited[3]} or {@code self.frontier}. */
public final class ValueNames {

    private static final int MAX_LOOKS = 20_000;
    private static final int MAX_DEPTH = 4;

    private record Named(HeapObject object, Supplier<String> name, int depth) {}

    private ValueNames() {}

    /** The shortest way to it from the variables of the recording's step, the innermost function's first. */
    public static Optional<String> of(HeapObject wanted, Recording recording) {
        Deque<Named> waiting = new ArrayDeque<>();
        recording.scopes().forEach(scope -> waiting.add(new Named(scope, () -> "", 0)));
        Set<HeapObject> met = new HashSet<>();
        for (int looks = 0; looks < MAX_LOOKS && !waiting.isEmpty(); ) {
            Named next = waiting.remove();
            if (next.object == wanted) {
                return Optional.of(next.name.get());
            } else if (next.depth < MAX_DEPTH && met.add(next.object)) {
                looks += 1 + Math.min(MAX_LOOKS / 4, next.object.size());
                addParts(next, waiting);
            }
        }
        return Optional.empty();
    }

    private static void addParts(Named whole, Deque<Named> waiting) {
        List<Value> items = whole.object.items();
        for (int i = 0; i < Math.min(MAX_LOOKS / 4, items.size()); i++) {
            int index = i;
            if (items.get(i) instanceof HeapObject part) {
                waiting.add(new Named(part, () -> whole.name.get() + "[" + index + "]", whole.depth + 1));
            }
        }
        if (whole.object.kind() == HeapObject.Kind.OBJECT) {
            String dot = whole.depth == 0 ? "" : ".";
            whole.object.entries().limit(MAX_LOOKS / 4).forEach(field -> {
                if (field.value() instanceof HeapObject part) {
                    waiting.add(new Named(part, () -> whole.name.get() + dot + field.name(), whole.depth + 1));
                }
            });
        }
    }
}
