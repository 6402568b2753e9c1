package clew.learn.testing;

import java.util.Locale;

/**
 * What a runner saw when it gave the program a maze.
 *
 * @param errors the end of its standard error
 */
public record ProgramRun(Ended ended, long status, double seconds, String output, String errors) {
    private static final int MAX_ERRORS = 8000;
    private static final double MAX_SECONDS = 3600;

    public enum Ended {
        EXIT,
        TIME,
        OUTPUT;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What is past a limit is cut and not refused, since it comes from the program. */
    public ProgramRun {
        ended = ended == Ended.EXIT && output.length() > Plan.MAX_OUTPUT ? Ended.OUTPUT : ended;
        seconds = seconds > 0 ? Math.min(seconds, MAX_SECONDS) : 0;
        output = output.substring(0, Math.min(output.length(), Plan.MAX_OUTPUT));
        errors = errors.substring(Math.max(0, errors.length() - MAX_ERRORS));
    }
}
