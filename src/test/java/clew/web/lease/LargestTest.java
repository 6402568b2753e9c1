package clew.web.lease;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Crowd;
import clew.testing.Instance;
import clew.testing.LargestRequests;
import clew.testing.LargestRequests.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** With a heap of 512 MB, everything up to the stated limits works. */
class LargestTest {
    private static final String BIG = "generator=binary-tree&rows=2049&cols=2049&seed=1&solver=bfs";

    /** Another request puts a harder case through the same reader or writer, so only the benchmark sends these. */
    private static final Pattern OUTDONE =
            Pattern.compile("a character grid|a matrix|a line drawing|/api/v1/maze.*format=(json|text|svg)");

    private static Instance server;
    private static Crowd crowd;

    @BeforeAll
    static void start() throws IOException {
        // Only the heap is tested here, so methods may be compiled as early as usual.
        server = new Instance("-Xmx512m", "-XX:CompileThresholdScaling=1", "-Dclew.limits.heavy.patience=60s")
                .awaitStart();
        crowd = new Crowd(server.port());
    }

    @AfterAll
    static void stop() throws IOException {
        crowd.close();
        server.close();
    }

    @AfterEach
    void theServerLives() throws IOException {
        assertThat(server.log()).doesNotContain("OutOfMemoryError", "ERROR");
        assertThat(server.process().isAlive()).isTrue();
    }

    private static void assertEach(List<Request> requests, Integer... allowed) throws Exception {
        for (Request request : requests) {
            if (OUTDONE.matcher(request.name()).matches()) {
                continue;
            }
            assertThat(crowd.ask(request))
                    .as(request.name())
                    .succeedsWithin(Duration.ofMinutes(5))
                    .isIn((Object[]) allowed);
        }
    }

    @Test
    void everyExportAndTheHungriestRunsWorkAtTheirLargest() throws Exception {
        assertEach(LargestRequests.runs(), 200);
    }

    @Test
    void theLargestFilesAreRead() throws Exception {
        assertEach(LargestRequests.files(), 200);
    }

    @Test
    void cachedRunsGiveWayToOneLargeArray() throws Exception {
        Request image = LargestRequests.deepestImage();
        List<Request> requests = new ArrayList<>();
        for (int seed = 1; seed <= 24; seed++) {
            requests.add(Request.get("/step?generator=binary-tree&rows=1024&cols=1024&goal=40,40&seed=" + seed));
            if (seed % 12 == 0) {
                requests.add(image);
            }
        }

        assertEach(requests, 200);
    }

    @Test
    void filesOfTinyPiecesDoNotFillTheHeap() throws Exception {
        assertEach(LargestRequests.misfits(), 200, 400);
    }

    @Test
    void slidesOfDifferentLargeRunsWaitHoldingNothing() throws Exception {
        assertThat(crowd.together(8, i -> "/export/step?" + BIG + "&format=svg&step=50&goal=40," + i, 0))
                .containsOnly(200);
    }

    @Test
    void slowDownloadsHoldNoRun() throws Exception {
        List<Future<Integer>> downloads = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            String run = BIG + "&goal=170," + i;
            // One after another, so that each has its run and is being read when the next is asked for.
            crowd.get("/step?" + run);
            downloads.add(crowd.ask(Request.get("/export/steps?" + run), 14 - i));
        }

        assertThat(Crowd.statuses(downloads)).isSubsetOf(200, 503).contains(200);
    }
}
