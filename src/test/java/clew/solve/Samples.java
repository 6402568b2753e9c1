package clew.solve;

import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.catalogue.Need;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Budget;
import clew.trace.Program;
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
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;

/** Mazes and problems to solve. They owe nothing to the generators, so a fault there cannot hide one here. */
final class Samples {
    private Samples() {}

    /** Every shape, either wall, with and without loops, terrain, diagonals, cut corners, a path or several goals. */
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
                    .as(RandomMazes::on);
            Arbitrary<Maze> others = Arbitraries.randomValue(random -> RandomMazes.notPlainSquare(random.nextLong()));
            return Combinators.combine(
                            Arbitraries.oneOf(mazes, others),
                            Arbitraries.of(Order.all()),
                            either,
                            Arbitraries.of(Corners.class),
                            Arbitraries.of(Heuristic.class))
                    .as((maze, order, diagonals, corners, heuristic) ->
                            new Problem(maze, order, diagonals && maze.isSquare(), corners, heuristic));
        }
    }

    /** Clew's plain text, with a slash between rows. */
    static Maze drawn(String rows) {
        return MazeReader.read(rows.replace('/', '\n'), ReadOptions.DEFAULT).maze();
    }

    static Trace<Solution> trace(Solver solver, String rows) {
        return solver.program(new Problem(drawn(rows), solver.defaultOrder(), false))
                .trace();
    }

    /** The problem, without its terrain if the solver cannot run on any. A shape that it cannot run on is passed over. */
    static Problem suited(Problem problem, Solver solver) {
        Assume.that(solver.runsOn(problem.maze().shape()));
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

    /** A search that may take exponential time is stopped early, since every test would otherwise wait for its limit. */
    static Solution run(Solver solver, Problem problem) {
        return solver.program(problem).run(solver.forgets() ? new Budget(3000, 0) : Budget.DEFAULT);
    }

    /** The solver's run on the {@link #suited} problem. An exponential one that is too long to go through is passed over. */
    static Trace<Solution> shortTrace(Solver solver, Problem any) {
        Program<Solution> program = solver.program(suited(any, solver));
        Assume.that(!solver.forgets() || program.run(new Budget(400, 0)).outcome() != Outcome.GAVE_UP);
        return program.trace();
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
