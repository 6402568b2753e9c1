package clew.web.lease;

import clew.run.cache.Lease;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;

/** An upload or a download, during which the request has no thread. However the request ends, its lease is closed. */
final class Transfer implements AsyncListener {
    /** How long a whole transfer may take. One that stalls ends sooner, at the connection's timeout. */
    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

    final AsyncContext context;
    private final Lease lease;
    private volatile boolean handedBack;

    private Transfer(AsyncContext context, Lease lease) {
        this.context = context;
        this.lease = lease;
    }

    static Transfer begin(HttpServletRequest request, Lease lease) {
        Transfer transfer = new Transfer(request.startAsync(), lease);
        transfer.context.setTimeout(TIME_LIMIT.toMillis());
        transfer.context.addListener(transfer);
        return transfer;
    }

    /** Sends the request through the filters again, to be served. */
    void handBack() {
        if (!handedBack) {
            handedBack = true;
            context.dispatch();
        }
    }

    boolean isHandedBack() {
        return handedBack;
    }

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
        // Tomcat also reports here the errors of a request that is being served, and has its own answer for those.
        if (!handedBack) {
            // If the connection is still open, this status makes Tomcat close it. An unfinished upload is no success.
            ((HttpServletResponse) context.getResponse()).setStatus(HttpServletResponse.SC_REQUEST_TIMEOUT);
            context.complete();
        }
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
