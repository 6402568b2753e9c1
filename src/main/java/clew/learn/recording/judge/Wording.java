package clew.learn.recording.judge;

import clew.learn.check.Cause;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rewords the checker's sentences for a recording. They speak of cells that were printed and handed in, whereas a
 * recording shows the visits themselves.
 */
final class Wording {

    private static final Set<Cause> MISPRINTS =
            EnumSet.of(Cause.START_LEFT_OUT, Cause.BACKWARDS, Cause.PRINTED_BEFORE_TEST, Cause.STOPPED_EARLY);

    private Wording() {}

    static String of(String report) {
        return report.replaceFirst("^These cells would be right as a path.*? As visits: ", "")
                .replace("prints its way back", "retraces its way")
                .replace("printed", "visited")
                .replace("prints", "visits");
    }

    /** Empty if there is none to give. */
    static String advice(List<Cause> all) {
        List<Cause> causes =
                all.stream().filter(cause -> !MISPRINTS.contains(cause)).toList();
        if (causes.isEmpty()) {
            return "";
        }
        String first = causes.get(0) == Cause.VISITED_TWICE
                ? "Mark each cell as visited, and check the mark before you visit one."
                : causes.get(0).advice(false);
        String others = causes.stream().skip(1).map(Cause::label).collect(Collectors.joining(", or from "));
        return first + (others.isEmpty() ? "" : " On this maze the same would come from " + others + ".");
    }
}
