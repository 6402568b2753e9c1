package clew.learn.recording.heap;

import java.util.Locale;

/** Why a recording ends. The message names the error or the limit, and may be empty. */
public record Ending(Reason reason, String message) {

    public enum Reason {
        FINISHED,
        CRASHED,
        LIMIT,
        INTERRUPTED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isFinished() {
        return reason == Reason.FINISHED;
    }

    public String sentence() {
        String detail = message.isBlank() ? "." : ": " + message.strip().replaceFirst("[.\\s]*+$", ".");
        return switch (reason) {
            case FINISHED -> "The program finished" + detail;
            case CRASHED -> "The program crashed" + detail;
            case INTERRUPTED -> "The program was interrupted, so this is the run so far.";
            case LIMIT -> "Only the first part of the run was kept, since it reached a limit" + detail;
        };
    }
}
