package clew.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CellHeapTest {
    /** Fills a heap, and then pops, pushes and decreases at random, a step for each. */
    private static final class Churn extends Algorithm<List<List<Integer>>> {
        final Numbers g;
        final CellHeap heap;
        private final int cells;
        private final int steps;
        long keysAsked;

        Churn(Run run, int cells, int steps) {
            super(run);
            this.cells = cells;
            this.steps = steps;
            g = run.numbers(cells, 0);
            heap = run.heap(cells, this::key, cell -> 0);
        }

        private long key(int cell) {
            keysAsked++;
            return g.get(cell);
        }

        /** Gives the first cells at each step, by sorting a list. */
        @Override
        protected List<List<Integer>> execute() {
            Random random = new Random(cells);
            List<Integer> waiting = new ArrayList<>();
            List<List<Integer>> firsts = new ArrayList<>();
            for (int cell = 0; cell < cells; cell++) {
                g.set(cell, random.nextInt(30));
                heap.push(cell);
                waiting.add(cell);
            }
            while (firsts.size() < steps) {
                waiting.sort(Comparator.comparingInt(g::get));
                firsts.add(List.copyOf(waiting.subList(0, Math.min(40, waiting.size()))));
                step("change", 0);
                int cell = random.nextInt(cells);
                if (!heap.contains(cell)) {
                    g.set(cell, random.nextInt(30));
                    heap.push(cell);
                    waiting.add(cell);
                } else if (random.nextBoolean()) {
                    g.set(cell, g.get(cell) - 1 - random.nextInt(5));
                    heap.decrease(cell);
                    waiting.remove((Integer) cell);
                    waiting.add(cell);
                } else {
                    assertThat(heap.pop()).isEqualTo(waiting.remove(0));
                }
            }
            return firsts;
        }
    }

    private static Trace<List<List<Integer>>> churn(int cells, int steps) {
        return new Program<>("churn", run -> new Churn(run, cells, steps)).trace();
    }

    @Test
    void aReplayedHeapIsInOrderAfterAnySeek() {
        Random random = new Random(1);
        for (int cells : List.of(1, 3, 40)) {
            Trace<List<List<Integer>>> trace = churn(cells, 400);
            Playhead playhead = new Playhead(trace);
            for (int i = 0; i < 1500; i++) {
                int reach = i % 5 == 0 ? 100 : 4;
                playhead.seek(playhead.step().number() + random.nextInt(2 * reach + 1) - reach);
                assertThat(((Churn) playhead.algorithm()).heap.first(40).boxed().toList())
                        .isEqualTo(trace.result().get(playhead.step().number() - 1));
            }
        }
    }

    @Test
    void aStepLooksOnlyAtWhatItChangedInAHugeHeap() {
        Playhead playhead = new Playhead(churn(50_000, 12));
        Churn replayed = (Churn) playhead.algorithm();
        assertThat(replayed.heap.first(12)).hasSize(12);
        for (int step : List.of(2, 3, 4, 5, 6, 5, 4, 3)) {
            replayed.keysAsked = 0;
            playhead.seek(step);
            assertThat(replayed.heap.first(12)).hasSize(12);
            assertThat(replayed.keysAsked).isLessThanOrEqualTo(1);
        }
    }
}
