package clew.run.tree;

import static clew.shape.Shape.NONE;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every node that a run's tree will ever have. They are numbered in preorder, with children in the order of their
 * birth, so a subtree is a range of numbers. A question about any step takes logarithmic time at most.
 */
public final class Nodes {

    /** An entry of a map of boxed numbers. */
    private static final int ENTRY_BYTES = 80;

    private final int[] state;
    private final int[] parent;
    private final int[] born; // born[n]: the step at which n appears
    private final int[] end; // end[n]: the first node past n's subtree
    private final int[] depth;
    private final long[] value; // empty if the search gives none
    private final int[] byState; // the nodes in order of state, and then of birth
    private final BitSet replaced = new BitSet();
    private final BitSet rejected = new BitSet();
    private final Map<Integer, Integer> found = new HashMap<>();
    private final Map<Integer, Integer> onRoute = new HashMap<>(); // the node of each state of a traced route
    private final int routeStep;

    Nodes(Births births, int states) {
        int count = births.state.length;
        int[] number = preorder(births.parent);
        state = new int[count];
        parent = new int[count];
        born = new int[count];
        end = new int[count];
        depth = new int[count];
        for (int i = 0; i < count; i++) {
            int node = number[i];
            state[node] = births.state[i];
            parent[node] = births.parent[i] == NONE ? NONE : number[births.parent[i]];
            born[node] = births.step[i];
            depth[node] = parent[node] == NONE ? 0 : depth[parent[node]] + 1;
        }
        for (int node = count - 1; node >= 0; node--) {
            end[node] = Math.max(end[node], node + 1);
            if (parent[node] != NONE) {
                end[parent[node]] = Math.max(end[parent[node]], end[node]);
            }
        }
        value = new long[births.value.length];
        for (int i = 0; i < value.length; i++) {
            value[number[i]] = births.value[i];
        }
        byState = byState(births.state, number, states);
        births.replaced.stream().forEach(i -> replaced.set(number[i]));
        births.rejected.stream().forEach(i -> rejected.set(number[i]));
        births.found.forEach((i, step) -> found.put(number[i], step));
        routeStep = births.routeStep;
        findRoute(births.route);
    }

    /** A parent is born before its children, so two passes number the nodes, however deep the tree. */
    private static int[] preorder(int[] parent) {
        int[] size = new int[parent.length];
        for (int i = parent.length - 1; i >= 0; i--) {
            size[i]++;
            if (parent[i] != NONE) {
                size[parent[i]] += size[i];
            }
        }
        int[] number = new int[parent.length];
        int[] nextChild = size; // a node's size is read once, just before it is given this
        int nextRoot = 0;
        for (int i = 0; i < parent.length; i++) {
            if (parent[i] == NONE) {
                number[i] = nextRoot;
                nextRoot += size[i];
            } else {
                number[i] = nextChild[parent[i]];
                nextChild[parent[i]] += size[i];
            }
            nextChild[i] = number[i] + 1;
        }
        return number;
    }

    /** A counting sort, in which {@code Shape.NONE} comes first. */
    private static int[] byState(int[] state, int[] number, int states) {
        int[] next = new int[states + 2];
        for (int each : state) {
            next[each + 2]++;
        }
        for (int i = 1; i < next.length; i++) {
            next[i] += next[i - 1];
        }
        int[] sorted = new int[state.length];
        for (int i = 0; i < state.length; i++) {
            sorted[next[state[i] + 1]++] = number[i];
        }
        return sorted;
    }

    /**
     * Finds the nodes of the final route by following its states down from the root. The search may have left that
     * branch long before it ended.
     */
    private void findRoute(List<Integer> goalFirst) {
        int from = 0;
        int to = size();
        for (int i = goalFirst.size() - 1; i >= 0; i--) {
            int match = NONE;
            for (int child = from; child < to; child = end[child]) {
                match = state[child] == goalFirst.get(i) ? child : match;
            }
            if (match == NONE) {
                return;
            }
            onRoute.put(state[match], match);
            from = match + 1;
            to = end[match];
        }
    }

    /** The node that stands for a state at a step, or {@code Shape.NONE} if the state is not yet reached. */
    public int of(int wanted, int step) {
        if (step >= routeStep && onRoute.containsKey(wanted)) {
            return onRoute.get(wanted);
        }
        int low = 0;
        for (int high = size(); low < high; ) {
            int middle = (low + high) >>> 1;
            int node = byState[middle];
            if (state[node] < wanted || (state[node] == wanted && born[node] <= step)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low > 0 && state[byState[low - 1]] == wanted ? byState[low - 1] : NONE;
    }

    public int size() {
        return state.length;
    }

    public int state(int node) {
        return state[node];
    }

    /** {@code Shape.NONE} for a root. */
    public int parent(int node) {
        return parent[node];
    }

    public int born(int node) {
        return born[node];
    }

    long value(int node) {
        return value[node];
    }

    public boolean anyReplaced() {
        return !replaced.isEmpty();
    }

    public boolean anyRejected() {
        return !rejected.isEmpty();
    }

    int end(int node) {
        return end[node];
    }

    int depth(int node) {
        return depth[node];
    }

    /** Whether a better way to its state has been found by this step. */
    boolean isReplaced(int node, int step) {
        return replaced.get(node) && of(state[node], step) != node;
    }

    boolean isRejected(int node) {
        return rejected.get(node);
    }

    boolean isFound(int node, int step) {
        return found.getOrDefault(node, Integer.MAX_VALUE) <= step;
    }

    long bytes() {
        return 25L * size() + 8L * value.length + (long) ENTRY_BYTES * (found.size() + onRoute.size());
    }
}
