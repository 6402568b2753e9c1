package clew.web.lease;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;

/** Takes a request's body as it arrives, and then hands the request back to be served. */
final class BodyReceiver implements ReadListener {
    private final AsyncContext context;
    private final Upload upload;
    private boolean handedBack;

    BodyReceiver(AsyncContext context, Upload upload) {
        this.context = context;
        this.upload = upload;
    }

    @Override
    public void onDataAvailable() throws IOException {
        ServletInputStream in = context.getRequest().getInputStream();
        while (!handedBack && in.isReady() && !in.isFinished()) {
            if (!upload.readFrom(in)) {
                onAllDataRead();
            }
        }
    }

    @Override
    public void onAllDataRead() {
        if (!handedBack) {
            handedBack = true;
            context.dispatch();
        }
    }

    @Override
    public void onError(Throwable clientLeft) {
        // LeaseFilter's listener ends the request.
    }
}
