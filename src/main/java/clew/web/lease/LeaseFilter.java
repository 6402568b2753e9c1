package clew.web.lease;

import clew.run.cache.Lease;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * Holds a lease for every request, from its first byte to the last byte of its answer. A controller runs only once the
 * body has arrived, and writes its answer into memory, so a slow client holds its own bytes and never a thread or a run.
 */
public final class LeaseFilter extends HttpFilter {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(LeaseFilter.class);
    private static final String LEASE = Lease.class.getName();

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
                request.getInputStream().setReadListener(new BodyReceiver(Transfer.begin(request, lease), upload));
                return;
            }
        }
        serve(request, response, chain, lease(request));
    }

    private static void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain, Lease lease)
            throws IOException, ServletException {
        try {
            BufferedResponse answer = new BufferedResponse(response, lease);
            write(answer, request, chain);
            Upload.of(request).discard();
            Deque<byte[]> chunks = answer.finish();
            if (chunks.size() > 1 && lease.sending(AnswerSender.bytes(chunks))) {
                AsyncContext sending = Transfer.begin(request, lease).context;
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

    /**
     * Counting bytes cannot promise that the heap has one gap wide enough for a large array, since other requests'
     * arrays may lie anywhere. The heap is not full, so only this request fails, and it can be asked again.
     */
    private static void write(BufferedResponse answer, HttpServletRequest request, FilterChain chain)
            throws IOException, ServletException {
        try {
            chain.doFilter(request, answer);
        } catch (ServletException | OutOfMemoryError fault) {
            if (!(NestedExceptionUtils.getMostSpecificCause(fault) instanceof OutOfMemoryError noGap)) {
                throw fault;
            }
            LOG.warn("A request got a 503, as the heap had no gap for its work", noGap);
            answer.abandon();
        }
    }
}
