package clew.learn.testing;

import clew.learn.check.Spot;
import clew.shape.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** A search by cost whose frontier is a binary heap at one end at most, and a plain list otherwise. */
enum MisusedHeap {
    APPEND_AND_SIFT,
    APPEND_AND_TAKE_FIRST,
    APPEND_AND_TAKE_LAST,
    SIFT_AND_TAKE_FIRST,
    SIFT_AND_TAKE_LAST;

    /** The cost of the route that it finds. An entry is its key and then its cell, as a tuple would be. */
    int cost(Sketch maze, List<Direction> order, boolean estimates) {
        int[] costs = new int[maze.size()];
        int[] parents = new int[maze.size()];
        Arrays.fill(costs, Integer.MAX_VALUE);
        costs[maze.start()] = 0;
        List<Integer> frontier = new ArrayList<>(List.of(maze.start()));
        BitSet done = new BitSet();
        for (int cell = take(frontier) % maze.size(); cell != maze.goal(); cell = take(frontier) % maze.size()) {
            for (Direction way : done.get(cell) ? List.<Direction>of() : order) {
                Spot spot = maze.spot(cell).step(way);
                int near = spot.row() * maze.cols() + spot.col();
                if (maze.at(near) != Sketch.WALL && costs[cell] + maze.cost(near) < costs[near]) {
                    costs[near] = costs[cell] + maze.cost(near);
                    parents[near] = cell;
                    frontier.add((costs[near] + (estimates ? maze.apart(near, maze.goal()) : 0)) * maze.size() + near);
                    if (name().startsWith("SIFT")) {
                        raise(frontier, frontier.size() - 1);
                    }
                }
            }
            done.set(cell);
        }
        int total = 0;
        for (int cell = maze.goal(); cell != maze.start(); cell = parents[cell]) {
            total += maze.cost(cell);
        }
        return total;
    }

    /** To sift, the last entry sinks from the top to a leaf and rises again, as in Python. */
    private int take(List<Integer> heap) {
        if (this != APPEND_AND_SIFT) {
            return heap.remove(name().endsWith("FIRST") ? 0 : heap.size() - 1);
        }
        Collections.swap(heap, 0, heap.size() - 1);
        int top = heap.remove(heap.size() - 1);
        int at = 0;
        for (int child = 1; child < heap.size(); child = 2 * at + 1) {
            int least = child + 1 < heap.size() && heap.get(child + 1) <= heap.get(child) ? child + 1 : child;
            Collections.swap(heap, at, least);
            at = least;
        }
        raise(heap, at);
        return top;
    }

    private static void raise(List<Integer> heap, int from) {
        for (int at = from; at > 0 && heap.get(at) < heap.get((at - 1) / 2); at = (at - 1) / 2) {
            Collections.swap(heap, at, (at - 1) / 2);
        }
    }
}
