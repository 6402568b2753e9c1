package clew.space;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Shape;
import java.util.Arrays;
import java.util.Optional;

/**
 * How hard a maze of any shape is for a person. It goes by straight moves, and ignores terrain, keys and doors. O(cells)
 * time and space.
 *
 * @param moves the length of a shortest route
 * @param decisions the cells on that route where a wrong turn begins: a way off the route that leads to a dead end
 * @param depth the moves from the route to each wrong turn's farthest dead end, added up
 * @param score the geometric mean of the three, so that a long corridor with no choices scores nothing
 */
public record Difficulty(int moves, int decisions, int depth, int score) {
    private static final int UNSEEN = -1;

    /** Empty if there is no way through. */
    public static Optional<Difficulty> of(Maze maze) {
        int[] route = route(maze);
        return route.length == 0 ? Optional.empty() : Optional.of(along(route, maze));
    }

    public Level level() {
        return Level.of(score);
    }

    /** A shortest route from its goal back to the start, or no cells if there is none. */
    private static int[] route(Maze maze) {
        Flooding search = new Flooding(maze, new int[] {maze.start()});
        for (int i = 0; i < search.count; i++) {
            int goal = search.order[i];
            if (maze.isGoal(goal)) {
                int[] route = new int[search.distance[goal] + 1];
                Arrays.setAll(route, back -> back == 0 ? goal : search.parent[route[back - 1]]);
                return route;
            }
        }
        return new int[0];
    }

    private static Difficulty along(int[] route, Maze maze) {
        Flooding search = new Flooding(maze, route);
        int[] deepest = new int[maze.size()]; // deepest[c]: how far from the route the last dead end beyond c lies
        boolean[] decided = new boolean[maze.size()];
        int decisions = 0;
        int depth = 0;
        for (int i = search.count - 1; i >= route.length; i--) {
            int cell = search.order[i];
            int parent = search.parent[cell];
            if (search.passages[cell] == 1) {
                deepest[cell] = search.distance[cell];
            }
            deepest[parent] = Math.max(deepest[parent], deepest[cell]);
            // Nobody takes a turn that begins at the goal.
            if (search.distance[cell] == 1 && deepest[cell] > 0 && parent != route[0]) {
                decisions += decided[parent] ? 0 : 1;
                decided[parent] = true;
                depth += deepest[cell];
            }
        }
        int moves = route.length - 1;
        // Between square blocks it takes two moves to reach the next room, which is no harder than one.
        double stride = maze.isSquare() && maze.walls() == Walls.BLOCK ? 2 : 1;
        long score = Math.round(StrictMath.cbrt(moves / stride * decisions * depth / stride));
        return new Difficulty(moves, decisions, depth, (int) score);
    }

    /** A breadth-first search from several cells at once. */
    private static final class Flooding {
        final int[] order; // order[i]: the cell that was reached i-th, the sources first
        final int[] distance; // distance[c]: the moves from the nearest source to c
        final int[] parent; // parent[c]: the cell from which c was reached
        final int[] passages; // passages[c]: how many ways lead out of c
        int count;

        Flooding(Maze maze, int[] sources) {
            Shape shape = maze.shape();
            order = Arrays.copyOf(sources, maze.size());
            distance = new int[maze.size()];
            parent = new int[maze.size()];
            passages = new int[maze.size()];
            count = sources.length;
            Arrays.fill(distance, UNSEEN);
            Arrays.stream(sources).forEach(source -> distance[source] = 0);
            for (int i = 0; i < count; i++) {
                int cell = order[i];
                for (int port = 0, ports = shape.ports(cell); port < ports; port++) {
                    if (maze.isOpen(cell, port)) {
                        passages[cell]++;
                        reach(shape.across(cell, port), cell);
                    }
                }
            }
        }

        private void reach(int cell, int from) {
            if (distance[cell] == UNSEEN) {
                distance[cell] = distance[from] + 1;
                parent[cell] = from;
                order[count++] = cell;
            }
        }
    }
}
