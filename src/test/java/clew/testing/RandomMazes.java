package clew.testing;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Point;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded mazes of every shape. They owe nothing to the generators, so a fault there cannot hide one elsewhere. */
public final class RandomMazes {
    private RandomMazes() {}

    /** A third are graphs, and the rest tilings: any but a whole square. */
    public static Maze notPlainSquare(long seed) {
        Random random = new Random(seed);
        random.nextInt(); // the first draws of close seeds are alike
        if (random.nextInt(3) == 0) {
            Graph graph = graph(random);
            return Maze.of(
                    graph,
                    random.nextInt(graph.size()),
                    random.ints(1 + random.nextInt(2), 0, graph.size()).boxed().toList());
        }
        TilingKind kind = List.of(TilingKind.values()).get(random.nextInt(TilingKind.values().length));
        Tiling tiling = kind.of(1 + random.nextInt(kind == TilingKind.ROUND ? 6 : 9), 2 + random.nextInt(9));
        if (kind == TilingKind.SQUARE || random.nextInt(3) == 0) {
            int hole = 1 + random.nextInt(Math.max(1, tiling.size() - 1));
            tiling = MaskedTiling.of(tiling, cell -> cell == 0 || (cell != hole && random.nextInt(7) > 0));
        }
        return on(
                tiling,
                random.nextInt(2) == 0 ? Walls.THIN : Walls.BLOCK,
                15 * random.nextInt(4),
                random.nextBoolean(),
                1 + random.nextInt(2),
                random.nextLong());
    }

    public static Maze on(Tiling tiling, Walls walls, int percentWalls, boolean terrain, int goals, long seed) {
        Random random = new Random(seed);
        int[] cells = tiling.cells().toArray();
        List<Integer> ends = IntStream.rangeClosed(0, goals)
                .mapToObj(i -> cells[random.nextInt(cells.length)])
                .toList();
        MazeBuilder builder = MazeBuilder.open(tiling, walls);
        for (int cell : cells) {
            builder.terrain(cell, terrain && random.nextBoolean() ? 1 + random.nextInt(9) : 1);
            if (walls == Walls.THIN) {
                for (int port = 0; port < (tiling instanceof Grid ? 2 : tiling.ports(cell)); port++) {
                    builder.wall(cell, port, random.nextInt(100) < percentWalls);
                }
            } else if (random.nextInt(100) < percentWalls && !ends.contains(cell)) {
                builder.block(cell);
            }
        }
        return builder.build(ends.get(0), ends.subList(1, ends.size()));
    }

    /** One route joins any two cells. */
    public static Maze perfect(Tiling tiling, long seed) {
        Random random = new Random(seed);
        MazeBuilder builder = MazeBuilder.closed(tiling, Walls.THIN);
        List<Integer> joined = new ArrayList<>(List.of(0));
        while (joined.size() < tiling.size()) {
            int cell = joined.get(random.nextInt(joined.size()));
            int port = random.nextInt(tiling.ports(cell));
            int near = tiling.across(cell, port);
            if (near != NONE && !joined.contains(near)) {
                builder.wall(cell, port, false);
                joined.add(near);
            }
        }
        return builder.build(random.nextInt(tiling.size()), List.of(random.nextInt(tiling.size())));
    }

    /** Sparse or dense, directed or not, with costs in tenths from 0, and estimates that are often wrong. */
    private static Graph graph(Random random) {
        int size = 1 + random.nextInt(14);
        int highest = List.of(1, 4, 30).get(random.nextInt(3));
        List<Graph.Node> nodes = IntStream.range(0, size)
                .mapToObj(node -> new Graph.Node(
                        "n" + node,
                        Cost.of(random.nextInt(highest) / 10.0),
                        new Point(1 + 20 * random.nextDouble(), 1 + 20 * random.nextDouble())))
                .toList();
        boolean directed = random.nextBoolean();
        boolean costs = random.nextInt(4) > 0;
        double density = random.nextInt(5) == 0 ? 0.95 : 0.25;
        List<Graph.Edge> edges = new ArrayList<>();
        for (int from = 0; from < size; from++) {
            for (int to = directed ? 0 : from; to < size; to++) {
                if (to != from && random.nextDouble() < density) {
                    edges.add(new Graph.Edge(from, to, costs ? Cost.of(random.nextInt(12) / 10.0) : Cost.STRAIGHT));
                }
            }
        }
        Collections.shuffle(edges, random);
        return new Graph(nodes, edges, directed);
    }
}
