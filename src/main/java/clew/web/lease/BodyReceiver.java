package clew.web.lease;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;

/** Takes a request's body as it arrives, and then hands the request back to be served. */
record BodyReceiver(Transfer transfer, Upload upload) implements ReadListener {
    @Override
    public void onDataAvailable() throws IOException {
        ServletInputStream in = transfer.context.getRequest().getInputStream();
        while (!transfer.isHandedBack() && in.isReady() && !in.isFinished()) {
            if (!upload.readFrom(in)) {
                transfer.handBack();
            }
        }
    }

    @Override
    public void onAllDataRead() {
        transfer.handBack();
    }

    @Override
    public void onError(Throwable clientLeft) {
        // The transfer ends the request.
    }
}
