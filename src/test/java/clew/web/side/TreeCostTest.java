package clew.web.side;

import static org.assertj.core.api.Assertions.assertThat;

import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Recorder;
import clew.run.replay.Replay;
import clew.run.tree.SearchTree;
import clew.view.Cursor;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** A step's work is counted in the bytes that it sends and allocates, since time would depend on the machine. */
class TreeCostTest {

    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(int nodes, long mostSent, long mostAllocated) {}

    @Test
    void aStepInAMillionNodesCostsNoMoreThanInTenThousand() {
        Cost small = cost(100);
        Cost huge = cost(1000);
        assertThat(huge.nodes).isEqualTo(1_000_000);
        assertThat(huge.mostSent).isLessThan(60_000).isLessThan(2 * small.mostSent);
        assertThat(huge.mostAllocated).isLessThan(2 * small.mostAllocated);
    }

    private static Cost cost(int side) {
        Params params = Params.parse("generator=binary-tree&seed=1&solver=regions&rows=" + side + "&cols=" + side);
        Replay replay = new Recorder()
                .replay(Address.parse(params, MazeSource.Generated.parse(params))
                        .playable());
        replay.build(SearchTree.INDEXER);
        long sent = 0;
        long allocated = 0;
        for (int place = 0; place < 40; place++) {
            int shown = 1 + replay.trace().total() / 40 * place;
            Params request = Params.NONE.and("tab", "tree").and("tab-shown", shown);
            replay.read(cursor -> cursor.seek(shown));
            long before = THREAD.getCurrentThreadAllocatedBytes();
            int length = replay.read(
                    cursor -> change(replay, request, cursor, shown + 1).length());
            // The first also loads classes.
            allocated = place == 0 ? 0 : Math.max(allocated, THREAD.getCurrentThreadAllocatedBytes() - before);
            // A step into another piece sends all of it.
            int whole = replay.read(cursor -> change(replay, request.without("tab-shown"), cursor, shown + 1)
                    .length());
            sent = Math.max(sent, Math.max(length, whole));
        }
        return new Cost(replay.index(SearchTree.INDEXER).orElseThrow().nodes().size(), sent, allocated);
    }

    private static String change(Replay replay, Params request, Cursor cursor, int step) {
        return new SideFrames(replay, request, cursor)
                .next(cursor.seek(step), 0, 1)
                .html();
    }
}
