package clew.run.tree;

import static clew.shape.Shape.NONE;

import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Cursor;
import clew.view.Growth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The nodes of a run's tree as its steps tell of them, numbered in the order in which they appear. */
final class Births {

    /** The kind of step at which a search puts a state on its route, goal first. */
    private static final String ROUTE = "route";

    final int[] state;
    final int[] parent;
    final int[] step;
    /** Empty for a search whose nodes have no {@link Growth.Value}. */
    final long[] value;

    final BitSet replaced = new BitSet();
    final BitSet rejected = new BitSet();
    /** The step at which a node was found to be an answer. */
    final Map<Integer, Integer> found = new HashMap<>();
    /** In a search that repeats states, the route that it traces in the end, goal first, and when it begins to. */
    final List<Integer> route = new ArrayList<>();

    int routeStep = Integer.MAX_VALUE;

    private final Growth growth;
    private final int[] latest; // latest[s]: the newest node of state s
    private final Map<Integer, Integer> latestAtDepth = new HashMap<>();
    private int count;

    Births(Trace<?> trace, Growth growth, int states) {
        this.growth = growth;
        int nodes = count(trace, growth);
        state = new int[nodes];
        parent = new int[nodes];
        step = new int[nodes];
        value = new long[growth.value(true).isPresent() ? nodes : 0];
        latest = new int[states];
        Arrays.fill(latest, NONE);
        trace.steps().forEach(this::follow);
    }

    /** Reads the values from the search's own structures, in one pass of the cursor, which ends where it began. */
    Births withValues(Cursor cursor) {
        int began = cursor.step().number();
        for (int i = 0; i < value.length; i++) {
            Growth.Value wanted = cursor.view().tree().value(parent[i] == NONE).orElse(null);
            if (wanted != null) {
                cursor.seek(step[i]);
                value[i] = wanted.cost().applyAsLong(state[i]);
            }
        }
        cursor.seek(began);
        return this;
    }

    static int count(Trace<?> trace, Growth growth) {
        return (int) trace.steps().filter(growth::grows).count()
                + growth.moreRoots().size();
    }

    /** How many nodes are marked as found or as on the route, at most. */
    static long marks(Trace<?> trace, Growth growth) {
        return growth.repeats()
                ? trace.steps()
                        .filter(step -> growth.finds(step) || step.kind().equals(ROUTE))
                        .count()
                : 0;
    }

    private void follow(Step now) {
        if (growth.grows(now)) {
            if (growth.replaces(now)) {
                replaced.set(latest[now.cell()]);
            }
            rejected.set(count, growth.rejects(now));
            add(now.cell(), parentAt(now), now.number());
        }
        if (now.number() == 1) {
            growth.moreRoots().forEach(root -> add(root, NONE, 1));
        }
        if (growth.finds(now)) {
            found.put(latest[now.cell()], now.number());
        }
        if (growth.repeats() && now.kind().equals(ROUTE)) {
            routeStep = Math.min(routeStep, now.number());
            route.add(now.cell());
        }
    }

    private int parentAt(Step now) {
        Growth.Choices choices = growth.choices().orElse(null);
        if (choices == null) {
            return now.other() == NONE ? NONE : latest[now.other()];
        }
        int depth = now.cell() == NONE ? 0 : choices.depth().applyAsInt(now.cell());
        latestAtDepth.put(depth, count);
        return latestAtDepth.getOrDefault(depth - 1, NONE);
    }

    private void add(int reached, int from, int number) {
        state[count] = reached;
        parent[count] = from;
        step[count] = number;
        if (reached != NONE) {
            latest[reached] = count;
        }
        count++;
    }
}
