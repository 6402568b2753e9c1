package clew.generate;

import clew.shape.Shape;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;

/** Union-find, by size and with path halving: nearly constant time for each operation. */
final class DisjointSets {
    private final Numbers parent; // parent[c]: the next cell toward the root of c, or at a root minus the set's size
    private final Counter count;

    DisjointSets(Run run, Shape shape) {
        parent = run.numbers(shape.size(), -1);
        count = run.counter(shape.count());
    }

    /** The cell that stands for this one's set. It halves the path there as it goes. */
    int find(int cell) {
        int at = cell;
        for (int up = parent.get(at); up >= 0; up = parent.get(at)) {
            int above = parent.get(up);
            if (above < 0) {
                return up;
            }
            parent.set(at, above);
            at = above;
        }
        return at;
    }

    /** Like {@link #find}, for views, which must not write. */
    private int peek(int cell) {
        int root = cell;
        while (parent.get(root) >= 0) {
            root = parent.get(root);
        }
        return root;
    }

    /** Merges two different sets. The larger keeps its root. */
    void union(int a, int b) {
        int first = peek(a);
        int second = peek(b);
        int larger = parent.get(first) <= parent.get(second) ? first : second;
        parent.set(larger, parent.get(first) + parent.get(second));
        parent.set(larger == first ? second : first, larger);
        count.add(-1);
    }

    private int size(int cell) {
        return -parent.get(peek(cell));
    }

    int count() {
        return count.get();
    }

    /** Tints and numbers the sets. Captions can name the current cell's {@code set}, and its {@code size}. */
    GeneratorView showIn(GeneratorView view) {
        return view.sets(cell -> size(cell) == 1 ? 0 : peek(cell) + 1, "A set of joined cells, and its number")
                .variable("sets", "Sets", this::count)
                .fact("set", () -> peek(view.current()) + 1)
                .fact("size", () -> size(view.current()));
    }
}
