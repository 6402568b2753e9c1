package clew.learn.testing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says why a program ended badly, by the line of its standard error that tells most. */
final class Crash {
    private static final int QUOTED = 200;
    private static final int DEEP = 20;

    private static final Pattern PYTHON_PLACE = Pattern.compile("^\\s++File \"([^\"]++)\", line (\\d{1,9})");
    private static final Pattern FRAME =
            Pattern.compile("^\\s++at (?!java\\.|jdk\\.|.*\\bnode:).*?([\\w.-]++):(\\d{1,9})(?::\\d++)?\\)?$");
    private static final Pattern ERROR = Pattern.compile("(?:Error|Exception)\\b|\\berror\\b|panic|[Aa]ssertion");
    private static final Pattern PREAMBLE = Pattern.compile("^Exception in thread \"[^\"]*+\" (?:java\\.\\w++\\.)?");

    /** How a program ends that looks for an argument and has none. */
    private static final Pattern NO_ARGUMENT =
            Pattern.compile("(?m)argv\\[1].*+\n(?:[ ~^]++\n)?IndexError|Index 0 out of bounds for length 0|^[Uu]sage:");

    private static final Map<Long, String> SIGNALS = Map.of(
            6L, "it aborted (SIGABRT)",
            8L, "an arithmetic error (SIGFPE)",
            9L, "it was killed (SIGKILL), perhaps for lack of memory",
            11L, "a segmentation fault (SIGSEGV)");

    private Crash() {}

    static String reason(ProgramRun run) {
        List<String> lines = TerminalText.uncoloured(run.errors())
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.substring(0, Math.min(line.length(), 2 * QUOTED)))
                .toList();
        // Python gives a signal as a negative status, and Java and the shells add 128 to it.
        String signal = SIGNALS.get(run.status() < 0 ? -run.status() : run.status() - 128);
        if (lines.isEmpty()) {
            return signal == null
                    ? "The program ended with exit status " + run.status() + ", and no message. Success is status 0."
                    : "The program crashed: " + signal + ".";
        }
        String told = python(lines).orElseGet(() -> other(lines));
        return "The program crashed: " + told + (told.matches(".*[.!?…]") ? "" : ".")
                + (NO_ARGUMENT.matcher(String.join("\n", lines)).find()
                        ? " If it takes the maze's file as an argument, the command needs {} in that place."
                        : "");
    }

    /** A traceback ends with the innermost place, and then the error. */
    private static Optional<String> python(List<String> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            Matcher place = PYTHON_PLACE.matcher(lines.get(i));
            if (place.find()) {
                return lines.stream()
                        .skip(i)
                        .filter(Crash::isFlush)
                        .findFirst()
                        .map(error -> TerminalText.line(error, QUOTED) + at(place));
            }
        }
        return Optional.empty();
    }

    /** Most languages name the error first, and then the innermost place. */
    private static String other(List<String> lines) {
        List<Matcher> frames =
                lines.stream().map(FRAME::matcher).filter(Matcher::find).toList();
        Optional<String> error = lines.stream()
                .filter(Crash::isFlush)
                .filter(ERROR.asPredicate())
                .findFirst();
        if (error.isEmpty() && frames.size() > DEEP) {
            return "its calls went very deep, as in endless recursion" + at(frames.get(0));
        }
        String line =
                PREAMBLE.matcher(error.orElse(lines.get(lines.size() - 1))).replaceFirst("");
        return TerminalText.line(line, QUOTED) + (frames.isEmpty() ? "" : at(frames.get(0)));
    }

    private static boolean isFlush(String line) {
        return !Character.isWhitespace(line.charAt(0));
    }

    private static String at(Matcher place) {
        String file = place.group(1).replaceFirst("^.*[/\\\\]", "");
        return " (" + TerminalText.line(file, 60) + ", line " + place.group(2) + ")";
    }
}
