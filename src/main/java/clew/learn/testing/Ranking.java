package clew.learn.testing;

import static java.util.Comparator.comparingInt;

import java.util.BitSet;
import java.util.PriorityQueue;
import java.util.Queue;

/** The right way to rank a frontier, and the usual wrong ones. A maze is worth trying if it misleads one of those. */
enum Ranking {
    CHEAPEST,
    FEWEST_MOVES,
    LAST_COST_ALONE,
    ESTIMATE_ALONE,
    ESTIMATE_DOUBLED,
    /** A* that keeps the first cost that it gave a cell. */
    NEVER_LOWERED;

    private record Entry(int key, int tie, int cell, int cost, int moves) {}

    /** Whether it leads to a dearer route than the best, with ties going to the oldest entry or to the newest. */
    boolean isMisledBy(Sketch maze) {
        int best = CHEAPEST.cost(maze);
        return cost(maze, 1) > best && cost(maze, -1) > best;
    }

    /** Of the route that it finds, or 0 if there is none. */
    int cost(Sketch maze) {
        return cost(maze, 1);
    }

    private int cost(Sketch maze, int tieStep) {
        Queue<Entry> frontier = new PriorityQueue<>(comparingInt(Entry::key).thenComparingInt(Entry::tie));
        frontier.add(new Entry(0, 0, maze.start(), 0, 0));
        BitSet done = new BitSet();
        BitSet found = new BitSet();
        int tie = 0;
        while (!frontier.isEmpty()) {
            Entry entry = frontier.remove();
            if (entry.cell == maze.goal()) {
                return entry.cost;
            } else if (done.get(entry.cell)) {
                continue;
            }
            done.set(entry.cell);
            for (int near : maze.neighbours(entry.cell)) {
                if (!done.get(near) && !(this == NEVER_LOWERED && found.get(near))) {
                    found.set(near);
                    tie += tieStep;
                    int cost = entry.cost + maze.cost(near);
                    frontier.add(new Entry(key(maze, near, cost, entry.moves + 1), tie, near, cost, entry.moves + 1));
                }
            }
        }
        return 0;
    }

    private int key(Sketch maze, int cell, int cost, int moves) {
        int estimate = maze.apart(cell, maze.goal());
        return switch (this) {
            case CHEAPEST -> cost;
            case FEWEST_MOVES -> moves;
            case LAST_COST_ALONE -> maze.cost(cell);
            case ESTIMATE_ALONE -> estimate;
            case ESTIMATE_DOUBLED -> cost + 2 * estimate;
            case NEVER_LOWERED -> cost + estimate;
        };
    }
}
