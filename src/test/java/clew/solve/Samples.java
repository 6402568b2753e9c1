package clew.solve;

import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.catalogue.Need;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Trace;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Window;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Combinators;

/** Mazes and problems to solve. They owe nothing to the generators, so a fault there cannot hide one here. */
final class Samples {
    private Samples() {}

    /** Any shape up to 12×12, either wall, with and without loops, terrain, diagonals, cut corners, a path or several goals. */
    static final class Problems implements ArbitrarySupplier<Problem> {
        @Override
        public Arbitrary<Problem> get() {
            Arbitrary<Integer> side = Arbitraries.of(1, 2, 3, 5, 7, 9, 12);
            Arbitrary<Boolean> either = Arbitraries.of(false, true);
            Arbitrary<Maze> mazes = Combinators.combine(
                            Combinators.combine(side, side).as(Grid::new),
                            Arbitraries.of(Walls.class),
                            Arbitraries.of(0, 10, 20, 30, 45),
                            either,
                            Arbitraries.of(1, 1, 2, 4),
                            Arbitraries.randomValue(Random::nextLong))
                    .as(Samples::random);
            return Combinators.combine(
                            mazes,
                            Arbitraries.of(Order.all()),
                            either,
                            Arbitraries.of(Corners.class),
                            Arbitraries.of(Heuristic.class))
                    .as(Problem::new);
        }
    }

    static Maze random(Grid grid, Walls walls, int percentWalls, boolean terrain, int goals, long seed) {
        Random random = new Random(seed);
        List<Integer> ends = IntStream.rangeClosed(0, goals)
                .mapToObj(i -> random.nextInt(grid.size()))
                .toList();
        MazeBuilder builder = MazeBuilder.open(grid, walls);
        for (int cell = 0; cell < grid.size(); cell++) {
            builder.terrain(cell, terrain && random.nextBoolean() ? 1 + random.nextInt(9) : 1);
            if (walls == Walls.THIN) {
                builder.wall(cell, Direction.DOWN, random.nextInt(100) < percentWalls);
                builder.wall(cell, Direction.RIGHT, random.nextInt(100) < percentWalls);
            } else if (random.nextInt(100) < percentWalls && !ends.contains(cell)) {
                builder.block(cell);
            }
        }
        return builder.build(ends.get(0), ends.subList(1, ends.size()));
    }

    /** Clew's plain text, with a slash between rows. */
    static Maze drawn(String rows) {
        return MazeReader.read(rows.replace('/', '\n'), ReadOptions.DEFAULT).maze();
    }

    static Trace<Solution> trace(Solver solver, String rows) {
        return solver.program(new Problem(drawn(rows), solver.defaultOrder(), false))
                .trace();
    }

    /** The problem, without its terrain if the solver cannot run on any. */
    static Problem suited(Problem problem, Solver solver) {
        if (!solver.needs().contains(Need.NO_TERRAIN)) {
            return problem;
        }
        Maze maze = problem.maze();
        MazeBuilder level = MazeBuilder.from(maze);
        IntStream.range(0, maze.size()).filter(cell -> !maze.isWall(cell)).forEach(cell -> level.terrain(cell, 1));
        return new Problem(
                level.build(maze.start(), maze.goals()),
                problem.order(),
                problem.diagonals(),
                problem.corners(),
                problem.heuristic());
    }

    static Frame frame(Cursor cursor, int step) {
        return cursor.seek(step).frame(Window.whole(cursor.view().shape()));
    }

    static List<Frame> frames(Trace<Solution> trace) {
        Cursor cursor = new Cursor(trace);
        return IntStream.rangeClosed(1, trace.total())
                .mapToObj(step -> frame(cursor, step))
                .toList();
    }

    static String lastCaption(Trace<Solution> trace) {
        return new Cursor(trace).seek(trace.total()).caption();
    }
}
