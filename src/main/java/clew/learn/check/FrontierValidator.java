package clew.learn.check;

import static clew.shape.Shape.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.IntStream;

/**
 * A search with a queue or a stack, which prints each cell that it takes off. The neighbours that one cell adds are a
 * batch, and may have been added in any order; but the order in which they come off then fixes that of their own batches.
 */
final class FrontierValidator extends Validator {
    /** When a cell is marked, and so whether it can be added more than once. */
    enum Marking {
        ON_PUSH,
        /** A copy is printed, and then skipped. */
        ON_POP,
        /** A copy is searched from again. */
        ON_POP_UNCHECKED,
        /** Even marked neighbours are added, to be printed and skipped. */
        ON_POP_ADDING_ALL,
        NEVER
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Batch(int parent, int[] cells) {}

    private final boolean stack;
    private final Marking marking;
    private final Deque<Batch> batches = new ArrayDeque<>(); // none is empty
    private final BitSet reached = new BitSet();

    FrontierValidator(SearchGraph graph, boolean stack, Marking marking) {
        super(graph);
        this.stack = stack;
        this.marking = marking;
        reached.set(graph.start());
    }

    @Override
    IntStream candidates() {
        return batches.isEmpty()
                ? IntStream.empty()
                : Arrays.stream(batches.getFirst().cells());
    }

    @Override
    int take(int cell, boolean again) {
        int from = batches.isEmpty() ? NONE : batches.getFirst().parent();
        if (from != NONE) {
            int[] rest = candidates().filter(other -> other != cell).toArray();
            batches.removeFirst();
            for (int other : rest) {
                prefer(from, cell, other);
            }
            add(new Batch(from, rest), true);
        }
        int[] added = added(cell, again).toArray();
        countEntries(added.length);
        add(new Batch(cell, added), stack);
        return from;
    }

    private IntStream added(int cell, boolean again) {
        return switch (marking) {
            case ON_PUSH -> neighbours(cell).filter(near -> !reached.get(near));
            case ON_POP -> again ? IntStream.empty() : unvisitedNeighbours(cell);
            case ON_POP_UNCHECKED -> unvisitedNeighbours(cell);
            case ON_POP_ADDING_ALL -> again ? IntStream.empty() : neighbours(cell);
            case NEVER -> neighbours(cell);
        };
    }

    private void add(Batch batch, boolean first) {
        for (int cell : batch.cells()) {
            reached.set(cell);
        }
        if (batch.cells().length > 0 && first) {
            batches.addFirst(batch);
        } else if (batch.cells().length > 0) {
            batches.addLast(batch);
        }
    }

    @Override
    String objection(int cell) {
        return batches.stream()
                .filter(batch -> Arrays.stream(batch.cells()).anyMatch(waiting -> waiting == cell))
                .map(batch -> "is further " + (stack ? "down the stack" : "back in the queue") + ". It was added from "
                        + shape.name(batch.parent()) + terms.say(", and a cell added ") + (stack ? "later" : "earlier")
                        + ", from "
                        + shape.name(batches.getFirst().parent()) + ", is still waiting.")
                .findFirst()
                .orElseGet(this::unreached);
    }

    @Override
    String grounds(int from) {
        return stack
                ? "it was pushed from " + shape.name(from) + terms.say(", and nothing from a later cell is waiting")
                : "it was queued from " + shape.name(from) + terms.say(", and nothing from an earlier cell is waiting");
    }
}
