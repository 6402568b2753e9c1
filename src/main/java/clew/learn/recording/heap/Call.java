package clew.learn.recording.heap;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of a recorded function, or a module's top level. */
public final class Call {

    private static final int MAX_OUTER = 8;

    private final String name;
    private final int file;
    private final @Nullable Call caller;
    private final int callerLine;
    private final int depth;
    private final List<Call> outer;
    private final boolean recursive;
    private final HeapObject variables = new HeapObject(0, HeapObject.Kind.OBJECT, "", 0);

    Call(String name, int file, @Nullable Call caller, int callerLine) {
        this.name = name;
        this.file = file;
        this.caller = caller;
        this.callerLine = callerLine;
        depth = caller == null ? 1 : caller.depth + 1;
        recursive = caller != null && caller.scopes().anyMatch(call -> call.name.equals(name));
        if (caller == null) {
            outer = List.of();
        } else if (caller.name.equals(name)) {
            outer = caller.outer;
        } else {
            outer = caller.scopes()
                    .filter(call -> !call.name.equals(name))
                    .limit(MAX_OUTER)
                    .toList();
        }
    }

    public String name() {
        return name;
    }

    public int file() {
        return file;
    }

    public @Nullable Call caller() {
        return caller;
    }

    /** The line at which its caller waits. */
    public int callerLine() {
        return callerLine;
    }

    /** 1 for the outermost. */
    public int depth() {
        return depth;
    }

    /** Whether the same function is already running further out. */
    public boolean isRecursive() {
        return recursive;
    }

    public HeapObject variables() {
        return variables;
    }

    /** This call, and then the innermost call of each function that waits for it. A deep recursion counts once. */
    public Stream<Call> scopes() {
        return Stream.concat(Stream.of(this), outer.stream());
    }
}
