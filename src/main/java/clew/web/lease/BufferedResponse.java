package clew.web.lease;

import clew.run.cache.Lease;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Collects an answer in chunks, which its lease counts. An answer for which there is no room becomes a 503. */
final class BufferedResponse extends HttpServletResponseWrapper {
    private static final int CHUNK = 16 << 10;

    private final Lease lease;
    private final Deque<byte[]> chunks = new ArrayDeque<>();
    private final ByteArrayOutputStream last = new ByteArrayOutputStream(1024);
    private final ServletOutputStream stream = new Collector();
    private @Nullable PrintWriter writer;
    private boolean outOfRoom;
    private boolean begun;

    BufferedResponse(HttpServletResponse response, Lease lease) {
        super(response);
        this.lease = lease;
    }

    @Override
    public ServletOutputStream getOutputStream() {
        return stream;
    }

    @Override
    public PrintWriter getWriter() {
        if (writer == null) {
            writer = new PrintWriter(stream, false, Charset.forName(getCharacterEncoding()));
        }
        return writer;
    }

    @Override
    public void flushBuffer() {
        // Nothing is sent until the answer is whole.
    }

    @Override
    public void resetBuffer() {
        super.resetBuffer();
        clear();
    }

    @Override
    public void reset() {
        super.reset();
        clear();
    }

    private void clear() {
        writer = null;
        chunks.clear();
        last.reset();
    }

    /** Sends the headers and a line at once, before all that is being collected. */
    void sendAhead(String line) throws IOException {
        begun = true;
        ServletOutputStream client = getResponse().getOutputStream();
        client.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        client.flush();
    }

    /** Drops whatever has been written, and makes it a 503 unless a line has gone ahead. */
    void abandon() {
        outOfRoom = true;
    }

    /** The answer, whose length is now among the headers. Empty after a redirect or an error, which Tomcat sends. */
    Deque<byte[]> finish() throws IOException {
        if (writer != null) {
            writer.flush();
        }
        if (begun) {
            // Its headers have gone, so all that can still change is whether the rest follows.
            chunks.add(last.toByteArray());
            return outOfRoom ? new ArrayDeque<>() : chunks;
        }
        if (outOfRoom) {
            setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
            setContentLength(-1);
            sendError(SC_SERVICE_UNAVAILABLE);
        }
        if (isCommitted()) {
            clear();
        } else if (last.size() > 0 || !chunks.isEmpty()) {
            chunks.add(last.toByteArray());
            setContentLengthLong(AnswerSender.bytes(chunks));
        }
        return chunks;
    }

    private final class Collector extends ServletOutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            for (int done = 0; done < length && !outOfRoom; ) {
                int part = Math.min(length - done, CHUNK - last.size());
                last.write(bytes, offset + done, part);
                done += part;
                if (last.size() == CHUNK) {
                    chunks.add(last.toByteArray());
                    last.reset();
                    outOfRoom = !lease.writing((chunks.size() + 1L) * CHUNK);
                }
            }
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            throw new UnsupportedOperationException("An answer is written whole, and LeaseFilter sends it");
        }
    }
}
