package clew.learn.check.output;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.shape.Direction;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Puts the cells that a drawing marks into the order in which a path passes them. */
final class MarkedRoute {
    /** A path that touches itself leaves choices. The search among them gives up after so many steps for each cell. */
    private static final int PATIENCE = 8;

    private final StateSpace moves;
    private final Maze maze;
    private final BitSet marked;

    /** @param marked without the start and the goals */
    MarkedRoute(StateSpace moves, BitSet marked) {
        this.moves = moves;
        this.maze = moves.maze();
        this.marked = marked;
    }

    /** From the start through every mark to a goal, if need be through walls; empty if there is no such way. */
    List<Integer> whole() {
        List<Integer> legal = search(cell -> Arrays.stream(moves.neighbours(cell)));
        return legal.isEmpty() ? search(this::beside) : legal;
    }

    /** As far as a line of marks leads from the start, if it never forks; otherwise empty. */
    List<Integer> broken() {
        BitSet left = (BitSet) marked.clone();
        List<Integer> route = new ArrayList<>(List.of(maze.start()));
        while (true) {
            int[] next = Arrays.stream(moves.neighbours(route.get(route.size() - 1)))
                    .filter(near -> left.get(near) || maze.isGoal(near))
                    .toArray();
            if (next.length != 1 || maze.isGoal(next[0])) {
                return next.length == 0 ? route : List.of();
            }
            left.clear(next[0]);
            route.add(next[0]);
        }
    }

    private IntStream beside(int cell) {
        return Direction.STRAIGHT.stream()
                .mapToInt(way -> maze.grid().beside(cell, way))
                .filter(near -> near != NONE);
    }

    private long waysOn(int cell, BitSet left, IntFunction<IntStream> neighbours) {
        return neighbours
                .apply(cell)
                .filter(on -> left.get(on) || maze.isGoal(on))
                .count();
    }

    /** Backtracks, and tries first the mark with the fewest ways on, which is the likeliest to be cut off. */
    private List<Integer> search(IntFunction<IntStream> neighbours) {
        BitSet left = (BitSet) marked.clone();
        int length = left.cardinality() + 1;
        int[] route = new int[length];
        int[] tried = new int[length];
        route[0] = maze.start();
        int depth = 0;
        for (long steps = (long) PATIENCE * length + 20_000; depth >= 0 && steps > 0; steps--) {
            int goal = neighbours
                    .apply(route[depth])
                    .filter(maze::isGoal)
                    .findFirst()
                    .orElse(NONE);
            if (depth == length - 1 && goal != NONE) {
                return IntStream.concat(Arrays.stream(route), IntStream.of(goal))
                        .boxed()
                        .toList();
            }
            List<Integer> next = neighbours
                    .apply(route[depth])
                    .filter(left::get)
                    .boxed()
                    .sorted(Comparator.comparingLong(near -> waysOn(near, left, neighbours)))
                    .toList();
            // A mark with fewer than two ways on can only be next, so two such marks are a dead end.
            long forced = next.stream()
                    .filter(near -> waysOn(near, left, neighbours) < 2)
                    .count();
            if (tried[depth] < (forced == 0 ? next.size() : forced == 1 ? 1 : 0)) {
                route[depth + 1] = next.get(tried[depth]++);
                left.clear(route[++depth]);
                tried[depth] = 0;
            } else {
                left.set(route[depth--]);
            }
        }
        return List.of();
    }
}
