package clew.view;

import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Marking;
import clew.space.Order;
import clew.space.Problem;
import clew.space.Rules;
import clew.testing.RandomMazes;
import clew.trace.Step;
import clew.trace.Trace;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TraceTableTest {
    private static final TraceTable.Fold WHOLE = new TraceTable.Fold(10_000, 1_000_000);

    @ParameterizedTest
    @EnumSource(names = {"DFS", "DFS_UNWIND", "DFS_STACK", "BFS", "DIJKSTRA", "ASTAR", "GREEDY"})
    void isTheTextbooksTableOnEveryShapeGraphAndStateSpace(Solver solver) {
        for (int seed = 0; seed < 60; seed++) {
            Problem problem = problem(seed);
            Cursor cursor = new Cursor(solver.program(problem).trace());
            assertThat(new TableRows(cursor, WHOLE)
                            .from(1, Integer.MAX_VALUE).stream().map(TraceTableTest::line))
                    .as("seed %d", seed)
                    .containsExactlyElementsOf(TextbookTable.of(solver, problem.space()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void atAnyStepItHoldsWhatHasHappenedAndNothingMore(Solver solver) {
        Maze maze = RandomMazes.on(new Grid(4, 5), Walls.THIN, 20, false, 1, 11);
        Trace<Solution> trace =
                solver.program(new Problem(maze, Order.DEFAULT, false)).trace();
        Cursor cursor = new Cursor(trace);
        TableRows rows = new TableRows(cursor, WHOLE);
        List<TableRow> whole = rows.from(1, Integer.MAX_VALUE);
        List<Step> expansions = trace.steps().filter(Step::expands).toList();
        assertThat(whole.stream().map(TableRow::step))
                .isNotEmpty()
                .containsExactlyElementsOf(expansions.stream().map(Step::number).toList());
        for (int step : new Random(1).ints(80, 1, trace.total() + 1).toArray()) {
            cursor.seek(step);
            List<TableRow> shown = rows.last(5);
            int done =
                    (int) expansions.stream().filter(at -> at.number() <= step).count();
            int finished = rows.isLastInProgress() ? done - 1 : done;
            int first = Math.max(0, done - 5);
            assertThat(cursor.step().number()).isEqualTo(step);
            assertThat(shown).hasSize(done - first);
            assertThat(shown.subList(0, finished - first)).isEqualTo(whole.subList(first, finished));
            if (finished < done) {
                assertThat(shown.get(shown.size() - 1).frontiers().stream()
                                .mapToInt(TableRow.Waiting::size)
                                .sum())
                        .isEqualTo(cursor.view().frontierSize());
            }
            assertThat(rows.from(1 + step % whole.size(), 1)).containsExactly(whole.get(step % whole.size()));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BFS", "ASTAR"})
    void aLongFrontierIsFoldedByEntriesOrByBytes(Solver solver) {
        Maze room = RandomMazes.on(new Grid(12, 12), Walls.THIN, 0, true, 1, 3);
        Cursor cursor = new Cursor(
                solver.program(new Problem(room, Order.DEFAULT, false)).trace());
        TableRow.Waiting whole = frontierOfRow(cursor, WHOLE);
        TableRow.Waiting few = frontierOfRow(cursor, new TraceTable.Fold(3, 1000));
        assertThat(few.entries()).isEqualTo(whole.entries().subList(0, 3));
        assertThat(few.text()).endsWith("; and " + (whole.size() - 3) + " more");
        assertThat(frontierOfRow(cursor, new TraceTable.Fold(100, 1)))
                .isEqualTo(new TableRow.Waiting(whole.entries().subList(0, 1), whole.size() - 1));
    }

    @ParameterizedTest
    @EnumSource(names = {"BFS", "DIJKSTRA"})
    void aRowGoesOnPastAMoveThatMarkingCellsThrowsAway(Solver solver) {
        Maze maze = RandomMazes.on(new Grid(6, 6), Walls.THIN, 30, false, 1, 5).withEnds(List.of(0), List.of(35));
        Problem problem = new Problem(maze, Order.DEFAULT, false)
                .with(Rules.NONE.breaking(1).marking(Marking.CELLS));
        Cursor cursor = new Cursor(solver.program(problem).trace());
        List<TableRow> rows = new TableRows(cursor, WHOLE).from(1, Integer.MAX_VALUE);
        assertThat(cursor.trace().kinds()).contains("discard");
        for (int i = 1; i < rows.size(); i++) {
            assertThat(rows.get(i - 1).frontiers().get(0).size())
                    .isEqualTo(cursor.seek(rows.get(i).step() - 1).view().frontierSize());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ITERATIVE_DEEPENING", "IDA_STAR", "ALL_ROUTES"})
    void aSearchThatForgetsHasTheDepthOrCostOfEachRowsOwnPath(Solver solver) {
        Maze maze = RandomMazes.on(new Grid(3, 4), Walls.THIN, 0, true, 1, 2).withEnds(List.of(0), List.of(11));
        Problem problem = new Problem(maze, Order.DEFAULT, false);
        Cursor cursor = new Cursor(solver.program(problem).trace());
        List<String> names = maze.shape().cells().mapToObj(maze.shape()::name).toList();
        List<String> columns = cursor.view().table().columns();
        List<TableRow> rows = new TableRows(cursor, WHOLE).from(1, Integer.MAX_VALUE);
        assertThat(rows).hasSizeGreaterThan(maze.size());
        for (TableRow row : rows) {
            List<TableRow.Entry> path = row.frontiers().get(0).entries();
            boolean byCost = solver == Solver.IDA_STAR;
            int sum = path.stream()
                    .limit(path.size() - 1L)
                    .mapToInt(entry -> byCost ? maze.terrain(names.indexOf(entry.node())) : 1)
                    .sum();
            assertThat(path.get(0).node()).isEqualTo(row.node());
            assertThat(row.values().get(columns.indexOf(byCost ? "g" : "Depth")))
                    .isEqualTo(Integer.toString(sum));
            assertThat(row.values()).endsWith(path.size() > 1 ? path.get(1).node() : "–");
        }
    }

    private static TableRow.Waiting frontierOfRow(Cursor cursor, TraceTable.Fold fold) {
        return new TableRows(cursor, fold).from(6, 1).get(0).frontiers().get(0);
    }

    private static Problem problem(int seed) {
        if (seed % 2 == 0) {
            return new Problem(RandomMazes.notPlainSquare(seed), Order.DEFAULT, false);
        }
        Maze maze = RandomMazes.on(new Grid(5, 6), Walls.THIN, 25, seed % 3 == 0, 1, seed);
        Problem plain = new Problem(maze, Order.all().get(seed % Order.all().size()), false);
        return switch (seed / 2 % 6) {
            case 0 -> plain.with(Rules.NONE.breaking(2));
            case 1 -> plain.with(Rules.NONE.turning(Cost.of(2.5), Direction.UP));
            case 2 -> plain.with(Rules.NONE.rolling());
            case 3 -> new Problem(maze.withEnds(List.of(0, 7, 22), maze.goals()), plain.order(), false);
            case 4 -> new Problem(maze, plain.order(), true);
            default -> plain;
        };
    }

    private static String line(TableRow row) {
        return String.join(
                " | ",
                row.node(),
                row.values().get(0),
                row.values().get(row.values().size() - 1),
                row.frontiers().get(0).entries().stream()
                        .map(TableRow.Entry::node)
                        .collect(Collectors.joining("; ")));
    }
}
