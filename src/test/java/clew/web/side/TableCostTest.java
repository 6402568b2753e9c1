package clew.web.side;

import static org.assertj.core.api.Assertions.assertThat;

import clew.solve.catalogue.Solver;
import clew.testing.LargestRequests;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Work is counted in bytes allocated, since every step or frontier entry that the table looks at is an object. */
class TableCostTest {
    private static final int STEPS = 60;

    private record Spent(long allocated, IntSummaryStatistics sent) {}

    private static Spent walk(TableSteps run, int from, int direction) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        run.at(from);
        long before = threads.getCurrentThreadAllocatedBytes();
        IntSummaryStatistics sent = run.walk(STEPS, direction);
        return new Spent(threads.getCurrentThreadAllocatedBytes() - before, sent);
    }

    private static void assertNoDearer(TableSteps huge, int step, TableSteps small) {
        for (int direction : List.of(1, -1)) {
            Spent early = walk(small, 300, direction);
            Spent late = walk(huge, step, direction);
            assertThat(late.allocated).as("work at step %d", step).isLessThan(2 * early.allocated);
            assertThat(late.sent.getAverage()).as("mean sent").isLessThan(2500);
            assertThat(late.sent.getMax()).as("most sent").isLessThan(30_000);
        }
    }

    @Test
    void aStepAfterAMillionExpansionsCostsWhatOneInASmallMazeDoes() {
        TableSteps huge = new TableSteps(Solver.DIJKSTRA, TableSteps.room(1001));
        TableSteps small = new TableSteps(Solver.DIJKSTRA, TableSteps.room(20));
        assertThat(huge.total()).isGreaterThan(2_000_000);
        assertNoDearer(huge, 1_000_000, small);
        assertNoDearer(huge, 2_000_000, small);
    }

    @Test
    void soDoesOneFarFromTheLastRow() {
        TableSteps huge = new TableSteps(Solver.DFS_UNWIND, LargestRequests.corridor(501));
        assertThat(huge.total()).isGreaterThan(500_000);
        assertNoDearer(huge, huge.total() - 100, new TableSteps(Solver.DFS_UNWIND, LargestRequests.corridor(21)));
    }
}
