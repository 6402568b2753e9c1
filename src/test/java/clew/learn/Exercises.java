package clew.learn;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Point;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    /** From lines "A B 3" for edges and "A 4" for estimates, with "/" between them. It runs from the first node to G. */
    public static Maze graph(boolean directed, String text) {
        List<String> names = new ArrayList<>();
        Map<String, Long> estimates = new HashMap<>();
        List<Graph.Edge> edges = new ArrayList<>();
        for (String line : text.split("/", -1)) {
            List<String> parts = Stream.of(line.split(" ", -1))
                    .map(part -> part.replace('~', ' '))
                    .toList();
            long number = Cost.of(Double.parseDouble(parts.get(parts.size() - 1)));
            parts.subList(0, parts.size() - 1).stream()
                    .filter(name -> !names.contains(name))
                    .forEach(names::add);
            if (parts.size() == 2) {
                estimates.put(parts.get(0), number);
            } else {
                edges.add(new Graph.Edge(names.indexOf(parts.get(0)), names.indexOf(parts.get(1)), number));
            }
        }
        List<Graph.Node> nodes = names.stream()
                .map(name -> new Graph.Node(
                        name, estimates.getOrDefault(name, 0L), new Point(1 + 2 * names.indexOf(name), 1)))
                .toList();
        return Maze.of(
                new Graph(nodes, edges, directed),
                0,
                List.of(names.contains("G") ? names.indexOf("G") : names.size() - 1));
    }

    /** By turns hexagons, triangles, rings, a masked square, and graphs with and without arrows. */
    public static Problem shaped(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int kind = Math.floorMod(seed, 6);
        if (kind > 3) {
            return new Problem(randomGraph(random, kind == 5, node -> "N" + node), Order.DEFAULT, false);
        }
        Tiling whole = List.of(TilingKind.values()).get(kind).of(3 + random.nextInt(2), 3 + random.nextInt(4));
        Tiling tiling = kind == 0 || random.nextBoolean() ? MaskedTiling.of(whole, cell -> cell % 7 != 3) : whole;
        MazeBuilder builder = MazeBuilder.open(tiling, Walls.THIN);
        tiling.cells().forEach(cell -> builder.terrain(cell, 1 + random.nextInt(4)));
        tiling.cells()
                .filter(cell -> random.nextInt(3) == 0)
                .forEach(cell -> builder.wall(cell, random.nextInt(3), true));
        return new Problem(builder.build(0, List.of(tiling.cells().max().orElseThrow())), Order.DEFAULT, false);
    }

    /** Its costs include 0 and the largest allowed, and its estimates may be too high or inconsistent. */
    public static Maze randomGraph(SplittableRandom random, boolean directed, IntFunction<String> name) {
        int size = 5 + random.nextInt(12);
        int percent = 20 + random.nextInt(40);
        long unit = random.nextInt(4) == 0 ? Graph.MAX_COST / 8 : Cost.STRAIGHT / 4;
        List<Graph.Node> nodes = IntStream.range(0, size)
                .mapToObj(node -> new Graph.Node(
                        name.apply(node), node == size - 1 ? 0 : unit * random.nextInt(9), new Point(1 + 2 * node, 1)))
                .toList();
        List<Graph.Edge> edges = new ArrayList<>();
        for (int from = 0; from < size; from++) {
            for (int to = directed ? 0 : from; to < size; to++) {
                if (to != from && to - from < size - 1 && random.nextInt(100) < percent) {
                    edges.add(new Graph.Edge(from, to, unit * random.nextInt(9)));
                }
            }
        }
        return Maze.of(new Graph(nodes, edges, directed), 0, List.of(size - 1));
    }
}
