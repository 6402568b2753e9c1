package clew.learn.recording;

import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.heap.ValueNames;
import clew.learn.recording.heap.ValueText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says what the line of a recording's step did, from the changes that it made. */
record Narrator(Recording recording) {

    private static final int VALUE_LENGTH = 40;
    private static final int MOST_TOLD = 3;
    private static final int MOST_OBJECTS = 200;

    String caption() {
        Moment now = recording.now();
        if (now.entry() == Moment.Entry.END) {
            return recording.ending().sentence();
        }
        if (now.entry() == Moment.Entry.CALL) {
            String given = told(now.call()
                    .variables()
                    .entries()
                    .limit(MOST_TOLD + 1L)
                    .filter(parameter -> !List.of("self", "this").contains(parameter.name()))
                    .map(parameter -> parameter.name() + " = " + text(parameter.value()))
                    .toList());
            // A generator that resumes is recorded as a call, and does not begin again.
            String entry =
                    now.call().depth() == 1 ? name(now.call()) + " begins" : "The program enters " + name(now.call());
            return entry + (given.isEmpty() ? "." : ", with " + given + ".");
        }
        List<String> deeds = new ArrayList<>(changes(now.call()));
        String printed = recording.printedAt(recording.step());
        if (!printed.isBlank()) {
            deeds.add("prints “"
                    + ValueText.printable(ValueText.cut(printed.strip(), VALUE_LENGTH))
                            .replace('\n', ' ') + "”");
        } else if (!printed.isEmpty()) {
            deeds.add(printed.contains("\n") ? "prints a line break" : "prints a blank");
        }
        exit(now).ifPresent(deeds::add);
        String file = recording.files().size() == 1
                ? ""
                : " of "
                        + ValueText.cut(recording.files().get(now.call().file()).name(), VALUE_LENGTH);
        return "Line " + now.line() + file + " " + (deeds.isEmpty() ? onward(now) : told(deeds)) + ".";
    }

    /** Words for a line that changed nothing. They name the next line, which shows how a test came out. */
    private String onward(Moment now) {
        Moment next = recording.moment(recording.step() + 1);
        return next.entry() == Moment.Entry.LINE && next.line() != now.line()
                ? "runs, and goes " + (next.line() > now.line() ? "on" : "back") + " to line " + next.line()
                : "runs";
    }

    private Optional<String> exit(Moment now) {
        Value result = now.result();
        String name = name(now.call());
        return Optional.ofNullable(
                switch (now.exit()) {
                    case NEXT -> null;
                    case CALL -> "calls " + callee();
                    case RETURN ->
                        result != null
                                ? "returns " + text(result) + " from " + name
                                : now.call().depth() > 1 ? "returns from " + name : null;
                    case THROW ->
                        "ends " + name + " with "
                                + (result instanceof Value.Text error ? ValueText.cut(error.value(), 120) : "an error");
                });
    }

    private String callee() {
        recording.seek(recording.step() + 1);
        String name = name(recording.now().call());
        recording.seek(recording.step() - 1);
        return name;
    }

    /** Every Python class has an {@code __init__}, so such a method is named with its object's class. */
    private static String name(Call call) {
        String owner = call.name().startsWith("__") && call.variables().get("self") instanceof HeapObject self
                ? self.type() + "."
                : "";
        return ValueText.cut(owner + call.name(), VALUE_LENGTH);
    }

    /** Objects come before variables, so that taking a cell from a queue is told before the names that it gets. */
    private List<String> changes(Call call) {
        List<String> assignments = new ArrayList<>();
        Map<HeapObject, List<Change>> byObject = new LinkedHashMap<>();
        for (Change change : recording.changesAt(recording.step())) {
            boolean isVariable = change.target() == call.variables() || change.target() == recording.globals();
            if (isVariable && change instanceof Change.Put put && put.key() instanceof Value.Text name) {
                Value after = put.after();
                if (after != null && assignments.size() <= MOST_TOLD) {
                    assignments.add(name.value() + " = " + text(after));
                }
            } else if (change.target().since() < recording.step() && byObject.size() < MOST_OBJECTS) {
                byObject.computeIfAbsent(change.target(), first -> new ArrayList<>())
                        .add(change);
            }
        }
        List<String> deeds = new ArrayList<>();
        byObject.entrySet().stream().limit(MOST_TOLD + 1L).forEach(each -> {
            String name = ValueNames.of(each.getKey(), recording)
                    .orElse("a " + each.getKey().type());
            deeds.add(deed(name, each.getValue()));
        });
        if (!assignments.isEmpty()) {
            deeds.add("sets " + told(assignments));
        }
        return deeds;
    }

    private String deed(String name, List<Change> changes) {
        if (changes.get(0) instanceof Change.Put put) {
            Value after = put.after();
            if (changes.size() > 1) {
                return "changes " + name;
            } else if (after == null) {
                return "takes " + text(put.key()) + " from " + name;
            }
            return switch (put.target().kind()) {
                case MAP -> "sets " + name + "[" + text(put.key()) + "] = " + text(after);
                case OBJECT -> "sets " + name + "." + field(put.key()) + " = " + text(after);
                default -> "adds " + text(put.key()) + " to " + name;
            };
        }
        Change.Splice first = (Change.Splice) changes.get(0);
        if (changes.size() == 1 && first.added().size() == 1 && first.removed().size() == 1) {
            return "sets " + name + "[" + first.at() + "] = "
                    + text(first.added().get(0));
        }
        return listDeed(name, changes);
    }

    /**
     * Words for the changes to a list. A heap moves many entries in order to take or add one, so only the entries
     * gained and lost are named.
     */
    private String listDeed(String name, List<Change> changes) {
        Map<Value, Integer> gain = new LinkedHashMap<>();
        for (Change change : changes) {
            ((Change.Splice) change).added().forEach(value -> gain.merge(value, 1, Integer::sum));
            ((Change.Splice) change).removed().forEach(value -> gain.merge(value, -1, Integer::sum));
        }
        String added = entries(gain, 1);
        String removed = entries(gain, -1);
        if (added == null) {
            return removed == null ? "reorders " + name : "takes " + removed + " from " + name;
        }
        return removed == null ? "adds " + added + " to " + name : "changes " + name;
    }

    private @Nullable String entries(Map<Value, Integer> gain, int sign) {
        int count = gain.values().stream()
                .mapToInt(each -> Math.max(0, sign * each))
                .sum();
        return count > 1
                ? count + " entries"
                : gain.entrySet().stream()
                        .filter(each -> each.getValue() == sign)
                        .map(each -> text(each.getKey()))
                        .findFirst()
                        .orElse(null);
    }

    private String field(Value key) {
        return key instanceof Value.Text name ? ValueText.cut(name.value(), VALUE_LENGTH) : text(key);
    }

    private String text(Value value) {
        return ValueText.of(value, recording.language(), VALUE_LENGTH);
    }

    private static String told(List<String> parts) {
        if (parts.size() > MOST_TOLD) {
            return parts.stream().limit(MOST_TOLD).collect(Collectors.joining(", ")) + " and more";
        }
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }
}
