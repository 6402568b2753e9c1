package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.shape.Direction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Depth-first search may go to any untried neighbour of the deepest cell on its path that has one. */
final class DepthFirstValidator extends Validator {
    /** What a search does as it backs out of a cell. */
    enum Backing {
        SILENTLY,
        /** It prints the cell that it comes back to. */
        PRINTING,
        /** It takes the mark off, so that only the cells on the path are barred. */
        UNMARKING
    }

    private final Backing backing;
    private final BitSet marked = new BitSet();
    private int[] path = new int[16];
    private final int maxDegree;
    private final BitSet tried =
            new BitSet(); // bit d * maxDegree + i: whether path[d]'s ith neighbour was entered from it
    private int depth;

    DepthFirstValidator(SearchGraph graph, Backing backing) {
        super(graph);
        this.backing = backing;
        maxDegree = terms.isGraph() ? shape.size() : Direction.values().length;
    }

    @Override
    IntStream candidates() {
        return depth > 1 && isStuck() ? IntStream.of(path[depth - 2]) : waysOn();
    }

    private IntStream waysOn() {
        return Arrays.stream(untried());
    }

    private int[] untried() {
        int[] nearby = depth == 0 ? new int[0] : graph.neighbours(path[depth - 1]);
        int count = 0;
        for (int i = 0; i < nearby.length; i++) {
            if (!marked.get(nearby[i]) && !tried.get((depth - 1) * maxDegree + i)) {
                nearby[count++] = nearby[i];
            }
        }
        return Arrays.copyOf(nearby, count);
    }

    private boolean isStuck() {
        return untried().length == 0;
    }

    @Override
    int take(int cell, boolean again) {
        int from = depth == 0 ? NONE : path[depth - 1];
        if (backing == Backing.PRINTING && again) {
            depth--;
            return from;
        }
        if (from != NONE) {
            waysOn().forEach(passedOver -> prefer(from, cell, passedOver));
            tried.set((depth - 1) * maxDegree
                    + (int) neighbours(from).takeWhile(near -> near != cell).count());
        }
        push(cell);
        while (backing != Backing.PRINTING && depth > 0 && isStuck()) {
            marked.set(path[--depth], backing != Backing.UNMARKING);
        }
        return from;
    }

    private void push(int cell) {
        if (depth == path.length) {
            path = Arrays.copyOf(path, 2 * depth);
        }
        marked.set(cell);
        tried.clear(depth * maxDegree, (depth + 1) * maxDegree);
        path[depth++] = cell;
    }

    @Override
    String objection(int cell) {
        if (depth == 0) {
            return unreached();
        }
        int here = path[depth - 1];
        if (isStuck()) {
            return "must wait: " + shape.name(here) + " has no way on, so the search backs out of it first.";
        }
        return Arrays.stream(graph.moves.predecessors(cell)).anyMatch(visited::get)
                ? "must wait: " + shape.name(here) + " is deeper on the path and still has an "
                        + (backing == Backing.UNMARKING ? "untried" : "unvisited") + " neighbour."
                : noMove(here, cell) + terms.say(", the deepest cell on the path with a way on.");
    }

    @Override
    String grounds(int from) {
        return backing == Backing.PRINTING
                ? "it is one step on from " + shape.name(from) + ", or one step back if there is no way on"
                : "it is next to " + shape.name(from) + terms.say(", the deepest cell on the path with a way on");
    }
}
