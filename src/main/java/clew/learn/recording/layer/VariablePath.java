package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A variable, or a field that is reached from one.
 *
 * @param path the variable's name, and then the fields'
 * @param partner for a cell that is kept as two numbers, the name of the second, which stands beside the first; else empty
 */
public record VariablePath(List<String> path, String partner) {

    static final VariablePath SCOPE = new VariablePath(List.of(), "");

    VariablePath field(String name) {
        return new VariablePath(Stream.concat(path.stream(), Stream.of(name)).toList(), "");
    }

    VariablePath with(String second) {
        return new VariablePath(path, second);
    }

    public String name() {
        return String.join(".", path) + (partner.isEmpty() ? "" : ", " + partner);
    }

    /** The name of the variable or the field itself. */
    public String last() {
        return path.get(path.size() - 1);
    }

    /** What it holds at the recording's step in each function that has it, innermost first. Two numbers come as a tuple. */
    public Stream<Value> values(Recording recording) {
        return recording.scopes().stream().map(this::in).filter(Objects::nonNull);
    }

    /** What it holds among one function's variables. */
    public @Nullable Value in(HeapObject scope) {
        HeapObject holder = scope;
        for (String name : path.subList(0, path.size() - 1)) {
            if (!(holder.get(name) instanceof HeapObject next)) {
                return null;
            }
            holder = next;
        }
        Value first = holder.get(last());
        if (first == null || partner.isEmpty()) {
            return first;
        }
        Value second = holder.get(partner);
        return second == null ? null : new Value.Tuple(List.of(first, second));
    }
}
