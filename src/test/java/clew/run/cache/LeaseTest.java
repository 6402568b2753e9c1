package clew.run.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import clew.Refusal;
import clew.run.Busy;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.run.replay.Replay;
import clew.run.tree.SearchTree;
import clew.solve.Outcome;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.testing.LargestRequests;
import clew.trace.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeaseTest {
    private static final String LARGE = "generator=binary-tree&rows=600&cols=600&seed=1";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private Admission admission;
    private Jobs jobs;

    @BeforeEach
    void start() {
        serve(512, 100);
    }

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    private void serve(long heapMegabytes, int waiting) {
        Capacity capacity = new Capacity(heapMegabytes << 20);
        admission = new Admission(capacity, new Admission.Quota(2, 1, Duration.ofMinutes(1), waiting));
        jobs = new Jobs(Budget.DEFAULT, capacity);
    }

    private Lease lease() {
        return new Lease(admission, jobs);
    }

    private static Address address(String query) {
        Params params = Params.parse(query);
        return Address.parse(params, MazeSource.Generated.parse(params));
    }

    private Replay replay(String query) {
        try (Lease lease = lease()) {
            return lease.replay(address(query).playable(), Footprint.PAGE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rows=9&cols=9", "rows=150&cols=150", "rows=400&cols=400"})
    void anIndexIsBuiltOnlyWhenItIsWantedAndIsThenCountedWithItsRun(String size) {
        String query = "generator=binary-tree&seed=1&solver=regions&" + size;
        Replay replay = replay(query);
        long alone = admission.cachedBytes();
        assertThat(replay.index(SearchTree.INDEXER)).isEmpty();
        for (int request = 0; request < 2; request++) {
            try (Lease lease = lease()) {
                assertThat(lease.indexed(address(query).playable(), SearchTree.INDEXER, Footprint.PAGE))
                        .isSameAs(replay);
            }
            long index = replay.index(SearchTree.INDEXER).orElseThrow().bytes();
            assertThat(index).isBetween(25L * replay.shape().size(), SearchTree.INDEXER.workingBytes(replay));
            assertThat(admission.cachedBytes()).isEqualTo(alone + index);
            assertThat(admission.leasedBytes()).isZero();
        }
    }

    /** Holds the one heavy turn until it is closed. */
    private Lease heavyTurn() {
        Lease lease = lease();
        lease.admit(Footprint.SLIDE);
        return lease;
    }

    @Test
    void aHundredRequestsForOneRunWaitHoldingNothingAndComputeItOnce() throws Exception {
        List<Future<Replay>> requests = new ArrayList<>();
        Lease blocker = heavyTurn();
        long held = admission.leasedBytes();
        for (int i = 0; i < 100; i++) {
            requests.add(threads.submit(() -> replay(LARGE)));
        }
        await().until(() -> admission.heavyJobs() == 101);
        assertThat(admission.leasedBytes()).isEqualTo(held);
        blocker.close();

        Set<Replay> replays = new HashSet<>();
        for (Future<Replay> request : requests) {
            replays.add(request.get());
        }
        assertThat(replays).hasSize(1);
        assertThat(admission.computed()).isOne();
        assertThat(admission.leasedBytes()).isZero();
    }

    @Test
    void smallRunsAndCachedLargeOnesDoNotWaitForHeavyWork() {
        serve(512, 0);
        Replay large = replay(LARGE);
        Lease blocker = heavyTurn();

        assertThatThrownBy(() -> replay(LARGE + "&solver=dfs")).isInstanceOf(Busy.class);
        assertThat(replay("seed=1").stepped()).isTrue();
        assertThat(replay(LARGE)).isSameAs(large);
        blocker.close();
        assertThat(replay(LARGE + "&solver=dfs").stepped()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows=257&cols=257&seed=3&solver=flood-fill",
                "generator=aldous-broder&rows=250&cols=250&seed=1&solver=greedy",
                "generator=aldous-broder&rows=200&cols=200&seed=1&watch=generator"
            })
    void aSlowRunOnASmallMazeIsHeavyAndWhole(String query) {
        serve(512, 0);
        Lease blocker = heavyTurn();
        assertThatThrownBy(() -> replay(query)).isInstanceOf(Busy.class);
        blocker.close();

        assertThat(replay(query).trace().result())
                .usingRecursiveComparison()
                .isEqualTo(
                        new Recorder().replay(address(query).playable()).trace().result());
    }

    @Test
    void aSearchOfFewStepsThatTouchesManyCellsIsHeavy() {
        serve(512, 0);
        Address zigzag = new Address(MazeSource.of(LargestRequests.corridor(257)), SearchOptions.of(Solver.FLOOD_FILL));
        heavyTurn();

        assertThatThrownBy(() -> lease().solution(zigzag, Footprint.LITTLE)).isInstanceOf(Busy.class);
    }

    @Test
    void aRunInUseIsNeverEvictedAndOneThatIsNotMakesRoom() throws Exception {
        serve(240, 100);
        Replay small = replay("seed=1");
        Lease reader = lease();
        Replay large = reader.replay(address(LARGE).playable(), Footprint.PAGE);
        reader.replay(address(LARGE).playable(), Footprint.PAGE); // now as a reader, without the heavy turn

        Future<Replay> other = threads.submit(() -> replay(LARGE + "&solver=dfs"));
        await().until(() -> admission.heavyJobs() == 1);
        assertThat(admission.leasedBytes()).isBetween(large.bytes(), large.bytes() + (4 << 20));
        reader.close();

        assertThat(other.get().stepped()).isTrue();
        assertThat(replay("seed=1")).isSameAs(small);
        assertThat(replay(LARGE)).isNotSameAs(large);
    }

    @Test
    void anAnswerOnItsWayHoldsItsOwnBytesAndNoRunOrTurn() {
        serve(240, 0);
        Lease download = lease();
        download.replay(address(LARGE).playable(), Footprint.table(100_000));

        assertThat(download.sending(5 << 20)).isTrue();
        assertThat(admission.leasedBytes()).isBetween(5L << 20, 6L << 20);
        assertThat(replay(LARGE + "&solver=dfs").stepped())
                .as("a run that needs all the room")
                .isTrue();
        download.close();
        assertThat(admission.leasedBytes()).isZero();
    }

    @Test
    void anAnswerWithNoFootprintIsStillCounted() {
        try (Lease lease = lease()) {
            assertThat(lease.writing(1 << 20)).isTrue();
            assertThat(admission.leasedBytes()).isGreaterThan(1 << 20);
            assertThat(lease.writing(100 << 20)).isFalse();
        }
    }

    @Test
    void aRefusalThatTookWorkIsFoundOnce() {
        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(() -> replay(LARGE + "&terrain=9&solver=jump-point"))
                    .hasMessageContaining("without terrain");
        }
        assertThat(admission.computed()).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LARGE + "&solver=dijkstra&loops=100&terrain=100",
                "generator=binary-tree&rows=1400&cols=1400&seed=1&goal=9,9"
            })
    void aRunTooLargeForTheHeapIsRefusedWithAHeapThatIsEnough(String query) {
        serve(150, 0);
        String refusal = Assertions.catchThrowableOfType(Refusal.class, () -> replay(query))
                .getMessage();
        Matcher needed =
                Pattern.compile("needs a heap of (\\d+) MB.*heap is 150 MB").matcher(refusal);
        assertThat(needed.find()).as(refusal).isTrue();

        serve(Long.parseLong(needed.group(1)), 0);
        assertThat(replay(query).stepped()).isTrue();
    }

    @Test
    void aSearchThatMeetsFewOfItsManyStatesFitsASmallServer() {
        String dots = IntStream.range(0, 30)
                .mapToObj(dot -> "&goal=" + dot / 5 + "," + dot % 5)
                .collect(Collectors.joining("", "generator=scatter&density=0&rows=6&cols=8&seed=1&goals=all", ""));
        serve(246, 0);

        assertThat(replay(dots + "&solver=astar").stepped()).isTrue();
        Assertions.assertThatThrownBy(() -> replay(dots + "&solver=bfs")).hasMessageContaining("more memory");

        serve(491, 0);
        assertThat(((Solution) replay(dots + "&solver=bfs").trace().result()).outcome())
                .isEqualTo(Outcome.GAVE_UP);
    }

    @Test
    void aRunPastTheLimitOnRecordingShowsItsResult() {
        jobs = new Jobs(new Budget(Budget.DEFAULT.steps(), 1 << 20), admission.capacity);

        assertThat(replay(LARGE).stepped()).isFalse();
    }

    @Test
    void largeUploadsLeaveRoomForSmallOnes() {
        int held = 0;
        while (lease().receiving(1 << 20)) {
            held++;
        }

        assertThat(held).isBetween(20, 45);
        assertThat(lease().receiving(10_000)).isTrue();
    }

    @Test
    void aHundredRefusedUploadsCanBeReadWhenThereIsNoRoomForAnother() {
        serve(128, 100);
        assertThat(IntStream.range(0, 1000).filter(i -> lease().receiving(0)).count())
                .isLessThan(1000);

        assertThat(IntStream.range(0, 1000)
                        .filter(i -> lease().dropping(8 << 10))
                        .count())
                .isBetween(100L, 120L);
        assertThat(lease().receiving(0)).isFalse();
    }

    @Test
    void theDockerfileGivesTheHeapTheShareThatRefusalsAssume() throws IOException {
        assertThat(Files.readString(Path.of("Dockerfile")))
                .contains("-XX:MaxRAMPercentage=" + Math.round(100 * Capacity.HEAP_SHARE) + " ");
    }
}
