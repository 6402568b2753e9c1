package clew.learn.recording.display;

import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.ValueText;
import java.util.ArrayList;
import java.util.List;

/** A line of the call stack: a function and where it stands or, with no place, a fold. */
public record CallLine(String name, String place) {
    private static final int NAME_LENGTH = 28;
    private static final int INNER = 6;
    /** A recursion shows so many of its calls. */
    private static final int OF_ONE_FUNCTION = 2;

    /** Innermost first. The outermost call is always shown. */
    static List<CallLine> stack(Recording recording) {
        List<CallLine> lines = new ArrayList<>();
        List<Call> folded = new ArrayList<>();
        int line = recording.now().line();
        int repeats = 0;
        for (Call call = recording.now().call(); call != null; call = call.caller()) {
            Call caller = call.caller();
            if (caller != null && (repeats >= OF_ONE_FUNCTION || lines.size() >= INNER)) {
                folded.add(call);
            } else {
                if (!folded.isEmpty()) {
                    lines.add(fold(folded));
                    folded.clear();
                }
                String file = recording.files().get(call.file()).name();
                boolean needsFile = recording.files().size() > 1 && !file.equals(call.name());
                lines.add(new CallLine(shown(call.name()), (needsFile ? shown(file) + ":" : "line ") + line));
            }
            repeats = caller != null && caller.name().equals(call.name()) ? repeats + 1 : 0;
            line = call.callerLine();
        }
        return lines;
    }

    private static CallLine fold(List<Call> calls) {
        String name = calls.get(0).name();
        boolean same = calls.stream().allMatch(call -> call.name().equals(name));
        return new CallLine(
                calls.size() + (calls.size() == 1 ? " more call" : " more calls") + (same ? " of " + shown(name) : ""),
                "");
    }

    private static String shown(String name) {
        return ValueText.visible(ValueText.cut(name, NAME_LENGTH));
    }
}
