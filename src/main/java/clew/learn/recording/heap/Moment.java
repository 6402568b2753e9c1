package clew.learn.recording.heap;

import org.jspecify.annotations.Nullable;

/**
 * One step of a recording. What it shows is the program just after its line has run, or has run as far as a call.
 *
 * @param changes how many changes the run has made by then
 * @param printed how many characters it has printed by then
 * @param result the value returned, or the error's message, if the runner sent one
 */
public record Moment(
        Call call,
        int line,
        Entry entry,
        Exit exit,
        int changes,
        int printed,
        @Nullable Value result) {

    /** How the step begins. */
    public enum Entry {
        LINE,
        /** At a function's heading, with its parameters set. */
        CALL,
        /** Back in a line whose call has ended. */
        RESUME,
        /** The last step, which only says why the run ended. */
        END
    }

    /** How it ends. */
    public enum Exit {
        NEXT,
        CALL,
        RETURN,
        THROW
    }
}
