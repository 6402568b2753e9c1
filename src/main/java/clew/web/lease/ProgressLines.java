package clew.web.lease;

import clew.Refusal;
import clew.run.Busy;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.springframework.web.util.WebUtils;

/**
 * Tells a page how far its file has come, in lines that go ahead of the file in the same answer: {@code 0/120} to
 * {@code 120/120}, and then {@code done} or {@code failed: REASON}. So it does not matter which server is asked, and the
 * work ends when a line can no longer be sent.
 */
public final class ProgressLines {
    /** Writes a file to the response, and calls its argument after each part. */
    public interface Writing {
        void write(Runnable partDone) throws IOException;
    }

    private final BufferedResponse answer;
    private final int parts;
    private int done;

    private ProgressLines(BufferedResponse answer, int parts) {
        this.answer = answer;
        this.parts = parts;
    }

    /** For some hundreds of parts at most: their lines fit in the socket's buffer, so a slow client holds nothing up. */
    public static void send(HttpServletResponse response, int parts, Writing writing) {
        BufferedResponse answer = Objects.requireNonNull(WebUtils.getNativeResponse(response, BufferedResponse.class));
        ProgressLines lines = new ProgressLines(answer, parts);
        response.setContentType("application/octet-stream");
        response.setHeader("X-Accel-Buffering", "no"); // or nginx would hold the lines back
        try {
            answer.sendAhead(lines.during(writing));
        } catch (IOException | UncheckedIOException clientLeft) {
            answer.abandon();
        }
    }

    /** Returns the last line. */
    private String during(Writing writing) throws IOException {
        try {
            report();
            writing.write(() -> {
                done++;
                report();
            });
            return "done";
        } catch (Refusal | Busy failure) {
            answer.abandon();
            return "failed: " + failure.getMessage();
        }
    }

    private void report() {
        try {
            answer.sendAhead(done + "/" + parts);
        } catch (IOException clientLeft) {
            throw new UncheckedIOException(clientLeft);
        }
    }
}
