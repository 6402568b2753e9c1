package clew.format;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.space.Order;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;

/** Mazes for the tests of reading and writing, and a search that owes nothing to the solvers. */
public final class Samples {
    private Samples() {}

    /** A perfect maze with thin walls: each room opens up or to the left. */
    /** With random terrain on every cell, which does not pack small. */
    public static Maze rugged(int side, int seed) {
        MazeBuilder builder =
                MazeBuilder.from(new Recipe(Generator.BINARY_TREE, new Grid(side, side), 1, Walls.THIN).make());
        Random random = new Random(seed);
        for (int cell = 0; cell < side * side; cell++) {
            builder.terrain(cell, 1 + random.nextInt(9));
        }
        return builder.build();
    }

    public static Maze perfect(int rows, int cols, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Grid grid = new Grid(rows, cols);
        MazeBuilder builder = MazeBuilder.closed(grid, Walls.THIN);
        for (int cell = 1; cell < grid.size(); cell++) {
            boolean up = grid.col(cell) == 0 || (grid.row(cell) > 0 && random.nextBoolean());
            builder.wall(cell, up ? Direction.UP : Direction.LEFT, false);
        }
        return builder.build();
    }

    /** Walls, terrain and ends at random; the start may be a goal. */
    static Maze random(Grid grid, Walls walls, double density, boolean terrain, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        MazeBuilder builder = MazeBuilder.open(grid, walls);
        for (int cell = 0; cell < grid.size(); cell++) {
            builder.terrain(cell, terrain ? 1 + random.nextInt(9) : 1);
            if (walls == Walls.THIN) {
                builder.wall(cell, Direction.RIGHT, random.nextDouble() < density);
                builder.wall(cell, Direction.DOWN, random.nextDouble() < density);
            } else if (random.nextDouble() < density) {
                builder.block(cell);
            }
        }
        List<Integer> ends =
                random.ints(2 + random.nextInt(3), 0, grid.size()).boxed().toList();
        ends.forEach(end -> builder.terrain(end, terrain ? 1 + random.nextInt(2) : 1));
        return builder.build(ends.get(0), ends.subList(1, ends.size()));
    }

    /** A shortest route, or an empty one. */
    public static List<Integer> route(Maze maze) {
        StateSpace moves = new Problem(maze, Order.DEFAULT, false).space();
        int[] from = new int[maze.size()];
        Arrays.fill(from, Shape.NONE);
        from[maze.start()] = maze.start();
        Queue<Integer> queue = new ArrayDeque<>(List.of(maze.start()));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            if (maze.isGoal(cell)) {
                List<Integer> route = new ArrayList<>(List.of(cell));
                for (int at = cell; at != maze.start(); at = from[at]) {
                    route.add(from[at]);
                }
                Collections.reverse(route);
                return route;
            }
            for (int i = 0; i < moves.degree(cell); i++) {
                if (from[moves.neighbour(cell, i)] == Shape.NONE) {
                    from[moves.neighbour(cell, i)] = cell;
                    queue.add(moves.neighbour(cell, i));
                }
            }
        }
        return List.of();
    }

    /** As "5x5:8": rows, columns and the fewest moves, which are -1 with no path. */
    static String sizeAndMoves(Maze maze) {
        return maze.grid().rows() + "x" + maze.grid().cols() + ":"
                + (route(maze).size() - 1);
    }

    /** In Clew's text, with / between the lines. */
    static String shown(Maze maze) {
        return TextFormat.TEXT.write(maze, List.of()).strip().replace('\n', '/');
    }
}
