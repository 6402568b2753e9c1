package clew.learn.recording.display;

import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.heap.ValueText;
import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The variables of the innermost function, and the globals, at the recording's step. */
public final class Variables {
    private static final int MOST_IN_SCOPE = 30;
    private static final int MOST_FIELDS = 12;
    private static final int NAME_LENGTH = 24;
    /** A name and its value fit across the panel on a laptop. */
    private static final int LINE_LENGTH = 47;
    /** A name and a value this long together fit in a third of the panel. */
    private static final int NARROW = 16;
    /** Deep enough for a field of a cell in a row of an object's grid. */
    private static final int DEPTH = 5;

    private static final int MOST_LOOKS = 4000;

    /** So many more variables are left out. */
    public record Scope(String title, List<Variable> variables, int more) {}

    /** It has changed if this step's line set it, or wrote to something that it holds. */
    public record Variable(String name, String value, boolean changed, boolean wide) {
        public String classes() {
            return ((changed ? "changed" : "") + (wide ? " wide" : "")).strip();
        }
    }

    private final Recording recording;
    private final Set<HeapObject> written = new HashSet<>();
    private final Set<List<Value>> assigned = new HashSet<>(); // each is a scope and a name

    private Variables(Recording recording) {
        this.recording = recording;
        for (Change change : recording.changesAt(recording.step())) {
            // Filling an object that is new to the recording is no change to it.
            if (change.target().since() < recording.step()) {
                written.add(change.target());
                if (change instanceof Change.Put put && put.target().kind() == HeapObject.Kind.OBJECT) {
                    assigned.add(List.of(put.target(), put.key()));
                }
            }
        }
    }

    /** A scope without variables is left out. */
    static List<Scope> of(Recording recording) {
        Variables reader = new Variables(recording);
        String function = ValueText.visible(ValueText.cut(recording.now().call().name(), NAME_LENGTH));
        String shared = recording.language() == Language.JAVA ? "Static fields" : "Globals";
        return Stream.of(
                        reader.scope("In " + function, recording.now().call().variables()),
                        reader.scope(shared, recording.globals()))
                .filter(scope -> !scope.variables.isEmpty())
                .toList();
    }

    private Scope scope(String title, HeapObject scope) {
        List<Variable> variables = new ArrayList<>();
        int count = scope.size();
        for (HeapObject.Entry entry : scope.entries().limit(MOST_IN_SCOPE).toList()) {
            // A method works on its object's fields, which would not all fit on one line.
            if (List.of("this", "self").contains(entry.name())
                    && entry.value() instanceof HeapObject own
                    && own.kind() == HeapObject.Kind.OBJECT
                    && own.size() > 0) {
                count += own.size() - 1;
                own.entries()
                        .limit(MOST_FIELDS)
                        .forEach(field -> variables.add(variable(own, field, entry.name() + ".")));
            } else {
                variables.add(variable(scope, entry, ""));
            }
        }
        return new Scope(title, variables, count - variables.size());
    }

    private Variable variable(HeapObject scope, HeapObject.Entry entry, String prefix) {
        String name = ValueText.visible(ValueText.cut(prefix + entry.name(), NAME_LENGTH));
        String value = ValueText.of(entry.value(), recording.language(), LINE_LENGTH - name.length());
        boolean changed = assigned.contains(List.of(scope, entry.key())) || holdsWritten(entry.value());
        // A number may gain a digit or a sign, which must not move the variables after it.
        int usualLength = value.replaceAll("-?\\d+", "00").length();
        return new Variable(
                name, value, changed, entry.value() instanceof HeapObject || name.length() + usualLength > NARROW);
    }

    /** Breadth first, so that a grid's rows are all seen before its cells use up the looks. */
    private boolean holdsWritten(Value value) {
        List<Value> level = List.of(value);
        int looks = 0;
        for (int depth = 0; depth < DEPTH && !written.isEmpty(); depth++) {
            List<Value> next = new ArrayList<>();
            for (Value each : level) {
                if (each instanceof HeapObject object && written.contains(object)) {
                    return true;
                }
                List<Value> parts = parts(each).limit(MOST_LOOKS - looks).toList();
                looks += parts.size();
                next.addAll(parts);
            }
            level = next;
        }
        return false;
    }

    private static Stream<Value> parts(Value value) {
        return value instanceof HeapObject object && object.kind() != HeapObject.Kind.LIST
                ? object.entries().map(HeapObject.Entry::value)
                : value.items().stream();
    }
}
