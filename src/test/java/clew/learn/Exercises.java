package clew.learn;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Small mazes for the tests of this package. */
public final class Exercises {
    public static final Maze LESSON = drawn("S..../.#.#./#...#/..##./....G");

    private Exercises() {}

    /** Block walls, with "/" between the rows. */
    public static Maze drawn(String picture) {
        String cells = picture.replace("/", "");
        int rows = picture.split("/", -1).length;
        MazeBuilder builder = MazeBuilder.open(new Grid(rows, cells.length() / rows), Walls.BLOCK);
        for (int cell = 0; cell < cells.length(); cell++) {
            if (cells.charAt(cell) == '#') {
                builder.block(cell);
            } else if (Character.isDigit(cells.charAt(cell))) {
                builder.terrain(cell, cells.charAt(cell) - '0');
            }
        }
        return builder.build(cells.indexOf('S'), List.of(cells.indexOf('G')));
    }

    /** Thin or block, with loops, and by chance terrain, diagonals, several goals or no path. */
    public static Problem problem(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Walls walls = random.nextBoolean() ? Walls.THIN : Walls.BLOCK;
        return new Problem(
                scattered(random, walls, random.nextBoolean() ? 1 : 5, 1 + random.nextInt(2)),
                Order.all().get(random.nextInt(24)),
                random.nextBoolean(),
                List.of(Heuristic.values()).get(random.nextInt(4)));
    }

    /** The same, with its diagonals cutting corners for every other seed. */
    public static Problem withEitherCorners(long seed) {
        Problem kept = problem(seed);
        Corners corners = seed % 2 == 0 ? Corners.KEEP : Corners.CUT;
        return new Problem(kept.maze(), kept.order(), kept.diagonals(), corners, kept.heuristic());
    }

    /** One that a 0/1 matrix can hold. */
    public static Problem plain(long seed) {
        return new Problem(scattered(new SplittableRandom(seed), Walls.BLOCK, 1, 1), Order.DEFAULT, false);
    }

    private static Maze scattered(SplittableRandom random, Walls walls, int dearest, int goals) {
        Grid grid = new Grid(1 + random.nextInt(9), 2 + random.nextInt(8));
        MazeBuilder builder = MazeBuilder.open(grid, walls);
        int percent = 5 + random.nextInt(30);
        for (int cell = 0; cell < grid.size(); cell++) {
            builder.terrain(cell, 1 + random.nextInt(dearest));
            if (walls == Walls.THIN) {
                builder.wall(cell, Direction.DOWN, random.nextInt(100) < percent);
                builder.wall(cell, Direction.RIGHT, random.nextInt(100) < percent);
            } else if (random.nextInt(100) < percent) {
                builder.block(cell);
            }
        }
        List<Integer> ends = IntStream.rangeClosed(0, goals)
                .mapToObj(i -> random.nextInt(grid.size()))
                .toList();
        ends.forEach(end -> builder.terrain(end, 1));
        return builder.build(ends.get(0), ends.subList(1, ends.size()));
    }
}
