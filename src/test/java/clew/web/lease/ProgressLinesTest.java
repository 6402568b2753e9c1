package clew.web.lease;

import static org.assertj.core.api.Assertions.assertThat;

import clew.run.Busy;
import clew.run.cache.Admission;
import clew.run.cache.Capacity;
import clew.run.cache.Jobs;
import clew.run.cache.Lease;
import clew.trace.Budget;
import jakarta.servlet.ServletOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.DelegatingServletOutputStream;
import org.springframework.mock.web.MockHttpServletResponse;

class ProgressLinesTest {
    private final Capacity capacity = new Capacity(256 << 20);
    private final Lease lease = new Lease(
            new Admission(capacity, new Admission.Quota(1, 1, Duration.ZERO, 1)),
            new Jobs(new Budget(1000, 1 << 20), capacity));

    @Test
    void aFailureIsToldAndWhatWasWrittenIsDropped() throws IOException {
        MockHttpServletResponse client = new MockHttpServletResponse();
        BufferedResponse answer = new BufferedResponse(client, lease);

        ProgressLines.send(answer, 2, partDone -> {
            answer.getOutputStream().write(7);
            partDone.run();
            throw new Busy("No turn came.");
        });

        assertThat(client.getContentAsString()).isEqualTo("0/2\n1/2\nfailed: No turn came.\n");
        assertThat(answer.finish()).isEmpty();
    }

    @Test
    void theWorkEndsWhenNobodyWaits() throws IOException {
        AtomicInteger made = new AtomicInteger();
        MockHttpServletResponse client = new MockHttpServletResponse() {
            @Override
            public ServletOutputStream getOutputStream() {
                return new DelegatingServletOutputStream(new OutputStream() {
                    @Override
                    public void write(int value) throws IOException {
                        if (made.get() >= 3) {
                            throw new IOException("Broken pipe");
                        }
                    }
                });
            }
        };
        BufferedResponse answer = new BufferedResponse(client, lease);

        ProgressLines.send(answer, 100, partDone -> {
            while (made.incrementAndGet() <= 100) {
                partDone.run();
            }
        });

        assertThat(made).hasValue(3);
        assertThat(answer.finish()).isEmpty();
    }
}
