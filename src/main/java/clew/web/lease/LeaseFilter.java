package clew.web.lease;

import clew.play.lease.Lease;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Holds a lease for every request, from its first byte to the last byte of its answer. A controller runs only once the
 * body has arrived, and writes its answer into memory, so a slow client holds its own bytes and never a thread or a run.
 */
public final class LeaseFilter extends HttpFilter {
    private static final long serialVersionUID = 1L;
    private static final String LEASE = Lease.class.getName();

    /** How long a whole upload or download may take. One that stalls ends sooner, at the connection's timeout. */
    private static final Duration TRANSFER_TIME = Duration.ofMinutes(10);

    private final transient Supplier<Lease> leases;
    private final int uploadLimit;

    public LeaseFilter(Supplier<Lease> leases, int uploadLimit) {
        this.leases = leases;
        this.uploadLimit = uploadLimit;
    }

    public static Lease lease(HttpServletRequest request) {
        return (Lease) Objects.requireNonNull(request.getAttribute(LEASE));
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (request.getDispatcherType() == DispatcherType.REQUEST) {
            Lease lease = leases.get();
            Upload upload = new Upload(request, lease, uploadLimit);
            request.setAttribute(LEASE, lease);
            if (upload.begin()) {
                // The request comes back through this filter when its body has arrived.
                request.getInputStream().setReadListener(new BodyReceiver(suspend(request, lease), upload));
                return;
            }
        }
        serve(request, response, chain, lease(request));
    }

    private static void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain, Lease lease)
            throws IOException, ServletException {
        try {
            BufferedResponse answer = new BufferedResponse(response, lease);
            chain.doFilter(request, answer);
            Upload.of(request).discard();
            Deque<byte[]> chunks = answer.finish();
            if (chunks.size() > 1 && lease.sending(AnswerSender.bytes(chunks))) {
                AsyncContext sending = suspend(request, lease);
                response.getOutputStream().setWriteListener(new AnswerSender(sending, chunks, lease));
                return;
            }
            // A short answer fits in the socket's buffer, so writing it does not wait for the client.
            lease.close();
            for (byte[] chunk : chunks) {
                response.getOutputStream().write(chunk);
            }
        } finally {
            if (!request.isAsyncStarted()) {
                lease.close();
            }
        }
    }

    /** Frees the thread while the request goes on. However it ends, its lease is closed. */
    private static AsyncContext suspend(HttpServletRequest request, Lease lease) {
        AsyncContext context = request.startAsync();
        context.setTimeout(TRANSFER_TIME.toMillis());
        context.addListener(new AsyncListener() {
            @Override
            public void onComplete(AsyncEvent event) {
                lease.close();
            }

            @Override
            public void onTimeout(AsyncEvent event) {
                onError(event);
            }

            @Override
            public void onError(AsyncEvent event) {
                lease.close();
                // This status reaches a client whose upload stalled, and makes Tomcat close the connection.
                ((HttpServletResponse) context.getResponse()).setStatus(HttpServletResponse.SC_REQUEST_TIMEOUT);
                context.complete();
            }

            @Override
            public void onStartAsync(AsyncEvent event) {}
        });
        return context;
    }
}
