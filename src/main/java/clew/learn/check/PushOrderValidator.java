package clew.learn.check;

import static clew.shape.Shape.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/** A search with a stack that marks and prints each cell as it pushes it. Its pops are not printed, but follow from that. */
final class PushOrderValidator extends Validator {
    private final Deque<Integer> stack = new ArrayDeque<>();
    private int popped = NONE;

    PushOrderValidator(SearchGraph graph) {
        super(graph);
    }

    @Override
    IntStream candidates() {
        return popped == NONE ? IntStream.empty() : unvisitedNeighbours(popped);
    }

    @Override
    int take(int cell, boolean again) {
        int from = popped;
        candidates().forEach(later -> prefer(from, cell, later));
        stack.push(cell);
        while (isExhausted() && !stack.isEmpty()) {
            popped = stack.pop();
        }
        return from;
    }

    @Override
    String objection(int cell) {
        return isExhausted() ? unreached() : noMove(popped, cell) + terms.say(", the cell that was popped last.");
    }

    @Override
    String grounds(int from) {
        return "it is next to " + shape.name(from) + terms.say(", the cell that was popped last");
    }
}
