package clew.solve;

import static clew.testing.Highlights.lineOf;
import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Cursor;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The searches that remember only their path, and their limits. */
class LittleMemoryTest {
    private static Problem room(int side) {
        Maze maze = MazeBuilder.open(new Grid(side, side), Walls.THIN).build(0, List.of(side * side - 1));
        return new Problem(maze, Order.DEFAULT, false);
    }

    @ParameterizedTest
    @EnumSource(names = {"ITERATIVE_DEEPENING", "IDA_STAR", "ALL_ROUTES"})
    void givesUpAtTheLimitThatItPromises(Solver solver) {
        Maze walledOff = MazeBuilder.open(new Grid(9, 9), Walls.BLOCK)
                .block(71)
                .block(79)
                .build(0, List.of(80));
        Problem problem = new Problem(walledOff, Order.DEFAULT, false, Heuristic.MANHATTAN);
        Trace<Solution> trace = solver.program(problem).trace();
        assertThat(trace.result().outcome()).isEqualTo(Outcome.GAVE_UP);
        assertThat(trace.result().expansions()).isEqualTo(250_000);
        assertThat(trace.result().bytes()).isLessThan(20L * walledOff.size());
        assertThat(solver.promise(problem)).contains("250,000 expansions");
        assertThat(Samples.lastCaption(trace)).startsWith("Gave up after 250,000 expansions");
        assertThat(trace.listings().all()).allMatch(listing -> lineOf(listing, "gave-up") >= 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"ITERATIVE_DEEPENING", "IDA_STAR", "ALL_ROUTES"})
    void finishesTheDefaultMaze(Solver solver) {
        for (int seed = 0; seed < 10; seed++) {
            Maze maze = new Recipe(Generator.BACKTRACKER, new Grid(20, 20), seed, Walls.THIN).make();
            assertThat(solver.program(new Problem(maze, Order.DEFAULT, false))
                            .run()
                            .found())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ITERATIVE_DEEPENING", "IDA_STAR", "ALL_ROUTES"})
    void showsWhatItHeldAndRepeated(Solver solver) {
        Problem problem = new Problem(Samples.drawn("S.#./..#G/...."), Order.DEFAULT, false);
        Trace<Solution> trace = solver.program(problem).trace();
        Cursor cursor = new Cursor(trace);
        int peak = IntStream.rangeClosed(1, trace.total())
                .map(step -> cursor.seek(step).view().frontierSize())
                .max()
                .orElseThrow();
        List<Integer> entered =
                trace.steps().filter(Step::expands).map(Step::cell).toList();
        assertThat(cursor.view().read("peak")).isEqualTo(Integer.toString(peak));
        assertThat(Long.parseLong(cursor.view().read("repeats")))
                .isPositive()
                .isEqualTo(entered.size() - entered.stream().distinct().count());
    }

    /** The counts of rook paths across a square are known: 2, 12, 184, 8512 and then 1,262,816. */
    @Test
    void listsRoutesUntilThereIsNoRoom() {
        assertThat(IntStream.rangeClosed(2, 5)
                        .mapToObj(side -> Solver.ALL_ROUTES.program(room(side)).run())
                        .map(solution -> solution.finding().orElseThrow().words()))
                .containsExactly("2 routes", "12 routes", "184 routes", "8512 routes");
        Trace<Solution> tooMany = Solver.ALL_ROUTES.program(room(6)).trace();
        assertThat(tooMany.result().outcome()).isEqualTo(Outcome.GAVE_UP);
        assertThat(Samples.lastCaption(tooMany)).contains("no room", "at least one more");
    }
}
