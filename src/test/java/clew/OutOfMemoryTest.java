package clew;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Crowd;
import clew.testing.Instance;
import clew.testing.LargestRequests;
import clew.testing.LargestRequests.Request;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutOfMemoryTest {
    @Test
    void anArrayThatFindsNoGapCostsOnlyItsOwnRequest() throws Exception {
        // A heap of 525 MB in three parts of 175 MB, none of which can hold the image.
        String[] dividedHeap = {"-XX:-UseG1GC", "-XX:+UseSerialGC", "-Xmx700m", "-Xmn525m", "-XX:SurvivorRatio=1"};
        try (Instance server = new Instance(dividedHeap);
                Crowd crowd = new Crowd(server.port())) {
            var image = LargestRequests.deepestImage();
            server.awaitStart();

            assertThat(crowd.ask(image).get()).isEqualTo(503);
            HttpResponse<String> page = crowd.send(new Request("opened", "/open", image.body()));
            assertThat(page.statusCode()).isEqualTo(503);
            assertThat(page.headers().firstValue("Refresh"))
                    .as("a post cannot be repeated by reloading")
                    .isEmpty();
            assertThat(server.log().lines().filter(line -> line.matches(".* (WARN|ERROR) .*")))
                    .hasSize(2)
                    .allMatch(line -> line.contains("no gap"));
            assertThat(crowd.get("/?rows=1024&cols=1024&seed=1").statusCode())
                    .as("heavy work still gets its turn")
                    .isEqualTo(200);
        }
    }

    @ParameterizedTest
    @CsvSource({"java.lang.OutOfMemoryError, 3", "java.lang.IllegalStateException, 0"})
    void theJvmEndsIfAThreadDiesForLackOfMemory(String cause, int exitCode) throws Exception {
        Process process = new ProcessBuilder(
                        Instance.tool("java"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Dying.class.getName(),
                        cause)
                .redirectErrorStream(true)
                .start();

        assertThat(process.inputReader().lines()).contains(cause);
        assertThat(process.waitFor()).isEqualTo(exitCode);
    }

    public static final class Dying {
        public static void main(String[] args) throws Exception {
            ClewApplication.threadDied(
                    Thread.currentThread(),
                    Class.forName(args[0])
                            .asSubclass(Throwable.class)
                            .getConstructor()
                            .newInstance());
        }
    }
}
