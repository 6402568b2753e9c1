package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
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
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BudgetTest {
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"ITERATIVE_DEEPENING", "IDA_STAR", "REGIONS", "SPREAD"})
    void aTracePastItsBytesKeepsItsResult(Solver solver) {
        Program<Solution> program = program(solver, serpentine(new Grid(101, 101)), false);
        Trace<Solution> trace = program.trace(new Budget(Budget.DEFAULT.steps(), 0));
        assertThat(trace.hasSteps()).isFalse();
        assertThat(trace.result().moves()).isEqualTo(101 * 101 - 1);
        assertThat(trace.total()).isEqualTo(program.trace().total());
        assertThat(trace.fullBytes()).isEqualTo(program.trace().fullBytes()).isGreaterThan(8L * trace.total());
    }

    @ParameterizedTest
    @EnumSource
    void aRunOutOfStepsGivesUpWhereverItIs(Solver solver) {
        Program<Solution> program = program(solver, Samples.drawn("S.../.##./...G"), false);
        for (int steps = 1, needed = program.trace().total(); steps < needed; steps++) {
            Trace<Solution> trace = program.trace(new Budget(steps, Budget.DEFAULT.traceBytes()));
            assertThat(trace.result().outcome()).isEqualTo(Outcome.GAVE_UP);
            assertThat(trace.result().path()).isEmpty();
            assertThat(Samples.frame(new Cursor(trace), trace.total()).caption())
                    .contains(trace.result().finding().isPresent() ? "used up its budget" : "A path may still exist");
        }
    }

    /** A trace grows with the cells, so a sixty-fourth of them must fit in a sixty-fourth of the budget. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"FLOOD_FILL", "ITERATIVE_DEEPENING", "IDA_STAR", "ALL_ROUTES"})
    void itsTraceLeavesRoomForAMillionCells(Solver solver) {
        Grid grid = new Grid(128, 128);
        List<Maze> hard = List.of(
                serpentine(grid),
                withGoalShutIn(RandomMazes.on(grid, Walls.THIN, 0, false, 1, 1)),
                withGoalShutIn(RandomMazes.on(grid, Walls.THIN, 0, true, 1, 1)),
                withGoalShutIn(RandomMazes.on(grid, Walls.THIN, 10, false, 1, 1)));
        for (Maze maze : hard) {
            for (boolean diagonals : List.of(false, true)) {
                assertThat(program(solver, maze, diagonals).trace().bytes())
                        .isLessThan(Budget.DEFAULT.traceBytes() / 64);
            }
            Problem cutting = new Problem(maze, Order.DEFAULT, true, Corners.CUT, Heuristic.OCTILE);
            assertThat(solver.program(Samples.suited(cutting, solver)).trace().bytes())
                    .isLessThan(Budget.DEFAULT.traceBytes() / 64);
        }
    }

    private static Program<Solution> program(Solver solver, Maze maze, boolean diagonals) {
        return solver.program(Samples.suited(new Problem(maze, Order.DEFAULT, diagonals), solver));
    }

    /** One corridor through every cell: the longest route that there can be. */
    static Maze serpentine(Grid grid) {
        MazeBuilder builder = MazeBuilder.open(grid, Walls.THIN);
        for (int cell = 0; cell < grid.size(); cell++) {
            builder.wall(cell, Direction.DOWN, grid.col(cell) != (grid.row(cell) % 2 == 0 ? grid.cols() - 1 : 0));
        }
        return builder.build();
    }

    /** Makes a search visit everything. */
    static Maze withGoalShutIn(Maze maze) {
        MazeBuilder builder = MazeBuilder.from(maze);
        Direction.STRAIGHT.forEach(side -> builder.wall(maze.goals().get(0), side, true));
        return builder.build(maze.start(), maze.goals());
    }
}
