package clew.web.lease;

import clew.run.cache.Lease;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.Deque;

/** Sends an answer as fast as the client takes it, and gives its memory back as it goes. */
final class AnswerSender implements WriteListener {
    private final AsyncContext context;
    private final Deque<byte[]> chunks;
    private final Lease lease;
    private long left;
    private boolean flushed;

    AnswerSender(AsyncContext context, Deque<byte[]> chunks, Lease lease) {
        this.context = context;
        this.chunks = chunks;
        this.lease = lease;
        this.left = bytes(chunks);
    }

    static long bytes(Deque<byte[]> chunks) {
        return chunks.stream().mapToLong(chunk -> chunk.length).sum();
    }

    @Override
    public void onWritePossible() throws IOException {
        ServletOutputStream out = context.getResponse().getOutputStream();
        while (out.isReady()) {
            if (!chunks.isEmpty()) {
                left -= chunks.peek().length;
                out.write(chunks.remove());
            } else if (!flushed) {
                // Otherwise Tomcat would send what is in its own buffer with a thread that waits for the client.
                flushed = true;
                out.flush();
            } else {
                context.complete();
                return;
            }
        }
        lease.sending(left);
    }

    @Override
    public void onError(Throwable clientLeft) {
        // The transfer ends the request.
        chunks.clear();
    }
}
