package clew.trace;

import static clew.shape.Shape.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recording and replaying, with no maze: the structures are checked against the JDK's own collections. */
class TraceTest {
    private static final int CELLS = 40;

    /** Does random things to one structure of each kind and to a plain model of it, with a step after each. */
    private static final class Scribbler extends Algorithm<List<String>> {
        private final long seed;
        private final int steps;
        private final CellStack stack;
        private final CellQueue queue;
        private final CellSet set;
        private final CellHeap heap;
        private final Numbers numbers;
        private final Counter counter;

        Scribbler(Run run, long seed, int steps) {
            super(run);
            this.seed = seed;
            this.steps = steps;
            stack = run.stack(CELLS);
            queue = run.queue(CELLS);
            set = run.set(CELLS);
            numbers = run.numbers(CELLS, 9);
            heap = run.heap(CELLS, numbers::get, cell -> 0);
            counter = run.counter(-1);
        }

        /** Gives what the model held at each step. */
        @Override
        protected List<String> execute() {
            Random random = new Random(seed);
            Deque<Integer> stacked = new ArrayDeque<>();
            Deque<Integer> queued = new ArrayDeque<>();
            Set<Integer> everQueued = new HashSet<>();
            Set<Integer> members = new TreeSet<>();
            List<Integer> heaped = new ArrayList<>();
            int[] keys = new int[CELLS];
            Arrays.fill(keys, 9);
            List<String> states = new ArrayList<>();
            for (int i = 0; i < steps; i++) {
                int cell = random.nextInt(CELLS);
                boolean adds = random.nextInt(5) < 3;
                if (adds) {
                    stack.push(cell);
                    stacked.push(cell);
                    set.add(cell);
                    members.add(cell);
                    if (everQueued.add(cell)) {
                        queue.add(cell);
                        queued.add(cell);
                    }
                    numbers.set(cell, --keys[cell]);
                    if (heaped.remove((Integer) cell)) {
                        heap.decrease(cell);
                    } else {
                        heap.push(cell);
                    }
                    heaped.add(cell);
                    heaped.sort(Comparator.comparingInt(entry -> keys[entry]));
                } else {
                    set.remove(cell);
                    members.remove(cell);
                    assertThat(stack.isEmpty() ? null : (Integer) stack.pop()).isEqualTo(stacked.poll());
                    assertThat(queue.isEmpty() ? null : (Integer) queue.remove())
                            .isEqualTo(queued.poll());
                    assertThat(heap.isEmpty() ? null : (Integer) heap.pop())
                            .isEqualTo(heaped.isEmpty() ? null : heaped.remove(0));
                }
                counter.set(i);
                step(adds ? "add" : "remove", cell);
                states.add("" + stacked + queued + members + heaped + Arrays.toString(keys) + i);
            }
            return states;
        }

        String state() {
            return "" + all(stack) + all(queue)
                    + IntStream.range(0, CELLS).filter(set::contains).boxed().toList() + all(heap)
                    + IntStream.range(0, CELLS).map(numbers::get).boxed().toList() + counter.get();
        }

        private static List<Integer> all(CellCollection cells) {
            return cells.first(cells.size()).boxed().toList();
        }
    }

    private static Program<List<String>> scribbling(long seed, int steps) {
        return new Program<>("scribble", run -> new Scribbler(run, seed, steps));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyStructureIsAsItWasAtAnyStepHoweverThatIsReached(long seed) {
        Trace<List<String>> trace =
                scribbling(seed, 1500).trace(); // long enough to fill more than one chunk of the log
        Playhead playhead = new Playhead(trace);
        IntStream forward = IntStream.rangeClosed(1, 1500);
        IntStream backward = IntStream.range(0, 1500).map(back -> 1500 - back);

        IntStream.concat(IntStream.concat(forward, backward), new Random(seed).ints(100, 1, 1501))
                .forEach(step -> {
                    playhead.seek(step);
                    assertThat(((Scribbler) playhead.algorithm()).state())
                            .isEqualTo(trace.result().get(step - 1));
                });
    }

    @Test
    void thePlayheadStaysInsideTheRunAndKnowsTheStepsOnEitherSide() {
        Playhead playhead = new Playhead(scribbling(1, 5).trace());

        playhead.seek(3);
        assertThat(playhead.ahead().map(Step::number)).containsExactly(4, 5);
        assertThat(playhead.behind().map(Step::number)).containsExactly(2, 1);
        playhead.seek(99);
        assertThat(playhead.step().number()).isEqualTo(5);
        playhead.seek(-4);
        assertThat(playhead.step().number()).isEqualTo(1);
    }

    @Test
    void pastItsBytesARunKeepsItsResultButNotItsSteps() {
        Trace<List<String>> trace = scribbling(1, 2000).trace(new Budget(10_000, 1000));

        assertThat(trace.hasSteps()).isFalse();
        assertThat(trace.result()).isEqualTo(scribbling(1, 2000).run());
        assertThat(trace.fullBytes()).isEqualTo(scribbling(1, 2000).trace().fullBytes());
        assertThatThrownBy(() -> new Playhead(trace)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void pastItsStepsOrItsWorkARunEnds() {
        assertThat(scribbling(1, 10).run(new Budget(10, 0))).hasSize(10);
        assertThatThrownBy(() -> scribbling(1, 11).run(new Budget(10, 0))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> scribbling(1, 11).run(new Budget(100, 0, 10))).isInstanceOf(TooMuchWork.class);
    }

    @Test
    void theLogRefusesANumberThatItCannotHold() {
        Log log = new Log(1 << 20);

        log.step(3, Log.MAX_INDEX, NONE, true);
        assertThat(List.of(Log.kind(log.get(0)), Log.cell(log.get(0)), Log.other(log.get(0))))
                .containsExactly(3, Log.MAX_INDEX, NONE);
        assertThatThrownBy(() -> log.step(0, 0, Log.MAX_INDEX + 1, false))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> log.write(0, Log.MAX_INDEX + 1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> log.write(0, NONE, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aCostTreeFollowsAChangeOfParentBothWays() {
        final class Relinker extends Algorithm<Long> {
            final CostTree tree;

            Relinker(Run run) {
                super(run);
                tree = run.costTree(3, (from, to) -> 10L * (to - from) * (to - from));
            }

            @Override
            protected Long execute() {
                tree.put(0, NONE);
                tree.put(1, 0);
                tree.put(2, 0);
                step("direct", 2);
                tree.put(2, 1);
                step("cheaper", 2);
                return tree.cost(2);
            }
        }
        Playhead playhead = new Playhead(new Program<Long>("relink", Relinker::new).trace());
        CostTree tree = ((Relinker) playhead.algorithm()).tree;

        playhead.seek(2);
        assertThat(List.of(tree.get(2), tree.depth(2), tree.cost(2))).isEqualTo(List.of(1, 2, 20L));
        playhead.seek(1);
        assertThat(List.of(tree.get(2), tree.depth(2), tree.cost(2))).isEqualTo(List.of(0, 1, 40L));
    }
}
