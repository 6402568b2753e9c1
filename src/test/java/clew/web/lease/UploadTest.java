package clew.web.lease;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clew.run.cache.Admission;
import clew.run.cache.Capacity;
import clew.run.cache.Jobs;
import clew.run.cache.Lease;
import clew.testing.Crowd;
import clew.testing.WebTest;
import clew.trace.Budget;
import java.io.ByteArrayInputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

class UploadTest extends WebTest {
    private static String part(String name, String content) {
        return "--edge\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"maze.txt\"\r\n\r\n%s\r\n"
                .formatted(name, content);
    }

    private HttpResponse<String> form(String body) {
        return send(
                HttpRequest.newBuilder(URI.create(url("/api/v1/solve")))
                        .header("Content-Type", "multipart/form-data; boundary=edge")
                        .POST(HttpRequest.BodyPublishers.ofString(body)),
                HttpResponse.BodyHandlers.ofString());
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 1100})
    void aFileSentAsAFormIsReadAsIfSentBare(int side) {
        String file = get("/api/v1/maze?generator=binary-tree&seed=1&rows=%d&cols=%d".formatted(side, side))
                .body();
        HttpResponse<String> answer = form(part("file", file) + "--edge--\r\n");

        assertThat(answer.statusCode()).isEqualTo(200);
        assertThat(answer.body())
                .isEqualTo(post("/api/v1/solve", file.getBytes(UTF_8)).body());
    }

    @Test
    void aFormThatCannotBeReadWholeIsRefused() {
        assertThat(form(part("file", "S.G") + part("solver", "dfs") + "--edge--\r\n")
                        .body())
                .contains("several parts");
        assertThat(form(part("file", "S.G")).body()).contains("cut short");
        assertThat(form(part("file", ".".repeat((20 << 20) + 1)) + "--edge--\r\n")
                        .body())
                .contains("20 MB");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 8192, 32768, 100_000})
    void aBodyOfUnstatedLengthIsReadWhole(int length) {
        byte[] body = (" ".repeat(Math.max(0, length - 4)) + "\nS.G").getBytes(UTF_8);
        HttpRequest.Builder chunked = HttpRequest.newBuilder(URI.create(url("/api/v1/solve")))
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)));

        assertThat(json(send(chunked, HttpResponse.BodyHandlers.ofString()))
                        .get("moves")
                        .asInt())
                .isEqualTo(2);
    }

    /** A client that is still sending when the server hangs up sees a broken connection, and never the answer. */
    @ParameterizedTest
    @CsvSource({"19, 503", "21, 400"})
    void anUploadForWhichThereIsNoRoomGetsItsAnswer(
            int megabytes, int status, @Autowired Admission admission, @Autowired Capacity capacity) throws Exception {
        await().until(() -> admission.leasedBytes() == 0);
        List<Lease> others = new ArrayList<>();
        try (Crowd crowd = new Crowd(port)) {
            do {
                others.add(0, new Lease(admission, new Jobs(Budget.DEFAULT, capacity)));
            } while (others.get(0).receiving(0));

            Socket sentWhole = crowd.stall(megabytes << 20, megabytes << 20);

            assertThat(new String(sentWhole.getInputStream().readNBytes(12), US_ASCII))
                    .isEqualTo("HTTP/1.1 " + status);
        } finally {
            others.forEach(Lease::close);
        }
        await().until(() -> admission.leasedBytes() == 0);
    }

    @Test
    void whateverEndsARequestGivesItsLeaseBack(@Autowired Admission admission) throws Exception {
        try (Crowd crowd = new Crowd(port)) {
            crowd.stall(1 << 20, 100_000);
            await().until(() -> admission.leasedBytes() > 100_000);
        }
        try (Socket reader = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String table = "GET /export/steps?rows=300&cols=300&seed=1 HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
            reader.getOutputStream().write(table.getBytes(US_ASCII));
            assertThat(new String(reader.getInputStream().readNBytes(12), US_ASCII))
                    .isEqualTo("HTTP/1.1 200");
        }
        assertThat(post("/nowhere", new byte[100_000]).statusCode()).isEqualTo(404);
        assertThat(post("/livez", new byte[10]).statusCode()).isEqualTo(405);

        await().until(() -> admission.leasedBytes() == 0);
    }
}
