package clew.web.lease;

import clew.Refusal;
import clew.run.Busy;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** A request's body. Only what has arrived is counted, so an upload that stalls holds little. */
public final class Upload {
    private static final String UPLOAD = Upload.class.getName();
    private static final int FIRST_BUFFER = 8 << 10;

    /** Room for the boundaries and headers round a file that is sent as a form. */
    private static final int FORM_BYTES = 16 << 10;

    /** A client sees a refusal only if it can finish sending, so this much of a refused body is read and dropped. */
    private static final long MAX_DROPPED = 100 << 20;

    private final HttpServletRequest request;
    private final Lease lease;
    private final int limit;
    private final long stated;
    private byte[] buffer = new byte[0];
    private long length;
    private @Nullable RuntimeException failure;

    Upload(HttpServletRequest request, Lease lease, int limit) {
        this.request = request;
        this.lease = lease;
        this.limit = limit;
        this.stated = request.getContentLengthLong();
    }

    public static Upload of(HttpServletRequest request) {
        return (Upload) Objects.requireNonNull(request.getAttribute(UPLOAD));
    }

    /** Whether there is a body to wait for. */
    boolean begin() {
        request.setAttribute(UPLOAD, this);
        if (stated <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null) {
            return false;
        }
        if (stated > limit + FORM_BYTES) {
            return refuse(tooLarge()) && stated <= MAX_DROPPED;
        }
        if (!lease.receiving(FIRST_BUFFER)) {
            return refuse(crowded());
        }
        buffer = new byte[(int) (stated < 0 ? FIRST_BUFFER : Math.min(FIRST_BUFFER, stated))];
        return true;
    }

    /** Reads what has arrived. False if no more is wanted. */
    boolean readFrom(ServletInputStream in) throws IOException {
        if (failure == null && length == buffer.length) {
            grow();
        }
        int at = failure == null ? (int) length : 0;
        length += Math.max(0, in.read(buffer, at, buffer.length - at));
        return length <= MAX_DROPPED;
    }

    private void grow() {
        int size = (int) Math.min(4 * length, stated < 0 ? limit + FORM_BYTES : stated);
        if (size == length) {
            refuse(tooLarge());
        } else if (lease.receiving(size)) {
            try {
                buffer = Arrays.copyOf(buffer, size);
            } catch (OutOfMemoryError noGap) {
                refuse(crowded());
            }
        } else {
            refuse(crowded());
        }
    }

    /** Drops the body from here on. False if there is no room to read it, which is so only before any has been read. */
    @CanIgnoreReturnValue
    private boolean refuse(RuntimeException cause) {
        failure = cause;
        buffer = new byte[FIRST_BUFFER];
        return lease.dropping(FIRST_BUFFER);
    }

    private static Busy crowded() {
        return new Busy("Clew is busy receiving other large files.");
    }

    private Refusal tooLarge() {
        return new Refusal("An upload is at most " + (limit >> 20) + " MB, and this one is larger.");
    }

    /**
     * The body, whatever its Content-Type says, or the file in it if it is a multipart form. It is given only once, so
     * that its memory is free as soon as the caller is done with it.
     */
    public byte[] take() {
        if (failure != null) {
            throw failure;
        }
        byte[] body = buffer;
        discard();
        MultipartForm form = MultipartForm.of(request.getContentType());
        if (form != null || length < body.length) {
            lease.admit(Footprint.copy((int) length));
            body = form == null ? Arrays.copyOf(body, (int) length) : form.read(body, (int) length);
        }
        if (body.length > limit) {
            throw tooLarge();
        }
        return body;
    }

    void discard() {
        buffer = new byte[0];
    }
}
