package clew.learn.check;

import java.util.ArrayList;
import java.util.List;

/**
 * How a search with a heap treats a cell that it reaches more than once. Programs differ in this, and are still right.
 *
 * @param costFromTable whether it goes on from the best cost known for a cell, and not from the cost in the entry
 */
record HeapPolicy(Push push, Stale stale, boolean costFromTable) {
    static final HeapPolicy TEXTBOOK = new HeapPolicy(Push.IF_CHEAPER, Stale.SKIPPED, false);

    /** A visited cell goes back into the heap when a cheaper route to it turns up, as an inconsistent heuristic needs. */
    static final HeapPolicy REOPENING = new HeapPolicy(Push.IF_CHEAPER_EVEN_VISITED, Stale.SKIPPED, false);

    /**
     * The policies that can print a cell twice. With the right costs, any other such policy gives the same runs as one
     * of these.
     */
    static final List<HeapPolicy> REPEATING = List.of(
            new HeapPolicy(Push.IF_CHEAPER, Stale.PRINTED, false),
            new HeapPolicy(Push.IF_UNVISITED, Stale.PRINTED, false),
            new HeapPolicy(Push.IF_UNVISITED, Stale.SEARCHED_AGAIN, false),
            REOPENING,
            new HeapPolicy(Push.IF_CHEAPER_EVEN_VISITED, Stale.PRINTED, false));

    /** When a neighbour gets an entry. */
    enum Push {
        IF_CHEAPER,
        IF_CHEAPER_EVEN_VISITED,
        IF_UNVISITED,
        /** A bug: a cheaper way to a waiting cell is lost. */
        ONLY_ONCE
    }

    /** What becomes of an entry that another has made useless. */
    enum Stale {
        SKIPPED,
        PRINTED,
        SEARCHED_AGAIN
    }

    /** Whether a cell is printed once more when a cheaper route to it turns up. */
    boolean showsSecondEntry(boolean visited) {
        return push == Push.IF_CHEAPER_EVEN_VISITED || (push == Push.IF_CHEAPER && stale != Stale.SKIPPED && !visited);
    }

    /** Every right policy, since with wrong costs they all differ. Without repeats, only those that can give a run with none. */
    static List<HeapPolicy> all(boolean repeats) {
        List<HeapPolicy> policies = new ArrayList<>();
        for (Stale stale : repeats ? List.of(Stale.values()) : List.of(Stale.SKIPPED)) {
            for (Push push : List.of(Push.IF_CHEAPER, Push.IF_CHEAPER_EVEN_VISITED, Push.IF_UNVISITED)) {
                policies.add(new HeapPolicy(push, stale, false));
                if (push != Push.IF_UNVISITED) {
                    policies.add(new HeapPolicy(push, stale, true));
                }
            }
        }
        return policies;
    }
}
