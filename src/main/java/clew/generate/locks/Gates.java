package clew.generate.locks;

import clew.space.Distances;
import clew.space.StateSpace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Where doors can stand. A cell's level is its distance from the starts. Every route to a goal leaves each lower level
 * for the last time through one of that level's gates, so doors on all of them cannot be walked round, whatever the loops.
 */
final class Gates {
    private final Distances levels;
    private final BitSet gates = new BitSet();
    private final int[] widths;
    private final int[] behind; // behind[c]: the highest level of any gate on one way from the start to c

    /** @param start the one from which the keys are fetched. Doors may stand between it and the other starts */
    Gates(StateSpace ways, Distances levels, int start) {
        this.levels = levels;
        widths = new int[levels.toGoal().orElseThrow()];
        behind = new int[ways.size()];
        int[] queue = new int[ways.size()];
        find(ways, queue);
        trace(ways, start, queue);
    }

    /**
     * Finds the gates by flooding back from the goals, one level at a time. The flood first fills all that it can reach
     * above a level, and the cells that it then touches on that level are its gates.
     */
    private void find(StateSpace ways, int[] queue) {
        BitSet met = new BitSet();
        int tail = 0;
        for (int goal : ways.maze().goals()) {
            met.set(goal);
            queue[tail++] = goal;
        }
        for (int level = widths.length - 1; level > 0; level--) {
            // This level's gates are stored from the far end of the queue. The flood cannot overwrite them, since it
            // adds no cell twice.
            int waiting = queue.length;
            for (int head = 0; head < tail; head++) {
                for (int i = 0; i < ways.degree(queue[head]); i++) {
                    int near = ways.neighbour(queue[head], i);
                    if (!met.get(near)) {
                        met.set(near);
                        queue[levels.to(near) == level ? --waiting : tail++] = near;
                    }
                }
            }
            tail = queue.length - waiting;
            widths[level] = tail;
            System.arraycopy(queue, waiting, queue, 0, tail);
            Arrays.stream(queue, 0, tail).forEach(gates::set);
        }
    }

    private void trace(StateSpace ways, int start, int[] queue) {
        Arrays.fill(behind, Integer.MAX_VALUE);
        behind[start] = 0;
        queue[0] = start;
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            for (int i = 0; i < ways.degree(queue[head]); i++) {
                int near = ways.neighbour(queue[head], i);
                if (behind[near] == Integer.MAX_VALUE) {
                    behind[near] = Math.max(behind[queue[head]], gates.get(near) ? levels.to(near) : 0);
                    queue[tail++] = near;
                }
            }
        }
    }

    /** The level of the nearest goal. Each from 1 to just below it has gates. */
    int goalLevel() {
        return widths.length;
    }

    /** How many gates the level has. */
    int width(int level) {
        return widths[level];
    }

    IntStream at(int level) {
        return gates.stream().filter(cell -> levels.to(cell) == level);
    }

    /** The level behind which the cell lies: it can still be reached when doors shut any higher level. */
    int behind(int cell) {
        return behind[cell];
    }
}
