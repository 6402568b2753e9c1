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
import clew.space.StateSpace;
import clew.space.Statistics;
import clew.testing.RandomMazes;
import clew.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Diagonals that cut corners. {@link SolverContractTest} holds every solver to its guarantees under them. */
class CornersTest {
    /** The only way through is between two blocks that touch. */
    private static final String SLIP = "S.#../..#../##.../....G";

    private static Problem cutting(Maze maze) {
        return new Problem(maze, Order.DEFAULT, true, Corners.CUT, Heuristic.OCTILE);
    }

    /** The letters are the ways in which a wall runs out from the middle of four rooms. */
    @ParameterizedTest
    @CsvSource({
        "'', true, true",
        "u, true, true",
        "r, true, true",
        "d, true, true",
        "l, true, true",
        "ur, true, false",
        "dl, true, false",
        "ul, false, true",
        "dr, false, true",
        "ud, false, false",
        "lr, false, false",
        "udl, false, false",
        "udlr, false, false"
    })
    void aDiagonalPassesTheEndOrBendOfAThinWallButNeverThroughIt(String walls, boolean falling, boolean rising) {
        Maze maze = MazeBuilder.open(new Grid(2, 2), Walls.THIN)
                .wall(0, Direction.RIGHT, walls.contains("u"))
                .wall(0, Direction.DOWN, walls.contains("l"))
                .wall(3, Direction.UP, walls.contains("r"))
                .wall(3, Direction.LEFT, walls.contains("d"))
                .build();
        StateSpace moves = cutting(maze).space();
        assertThat(List.of(moves.joins(0, 3), moves.joins(3, 0))).containsOnly(falling);
        assertThat(List.of(moves.joins(2, 1), moves.joins(1, 2))).containsOnly(rising);
    }

    @Property(seed = "1", tries = 200)
    void theMovesAreTheOracles(@ForAll(supplier = Samples.Problems.class) Problem problem) {
        Oracle oracle = new Oracle(problem);
        StateSpace moves = problem.space();
        int size = problem.maze().size();
        for (int cell = 0; cell < size; cell++) {
            int from = cell;
            assertThat(moves.neighbours(from))
                    .containsExactlyInAnyOrder(IntStream.range(0, size)
                            .filter(to -> oracle.joins(from, to))
                            .toArray());
        }
    }

    /** With Manhattan distance it need not find the cheapest route, but must still find one. */
    @ParameterizedTest
    @EnumSource
    void jumpPointSearchPrunesNoRouteThatItNeeds(Walls walls) {
        Random random = new Random(1);
        for (int seed = 0; seed < 2000; seed++) {
            Grid grid = new Grid(2 + random.nextInt(14), 2 + random.nextInt(14));
            Maze maze = RandomMazes.on(grid, walls, 5 + random.nextInt(55), false, 1 + seed % 3 / 2, seed);
            Order order = Order.all().get(random.nextInt(24));
            Heuristic heuristic = List.of(Heuristic.values()).get(seed % 4);
            SolverContractTest.checkResult(Solver.JUMP_POINT, new Problem(maze, order, true, Corners.CUT, heuristic));
        }
    }

    @Test
    void jumpPointSearchStopsOnlyBesideTheWall() {
        Trace<Solution> trace = Solver.JUMP_POINT
                .program(cutting(Samples.drawn("S...../....../.#..../....../....../.....G")))
                .trace();
        assertThat(trace.result().visits()).containsExactly(0, 14, 35);
        assertThat(Samples.frames(trace))
                .anyMatch(frame -> frame.caption().contains("down-right to (2, 2), where a way opens round"));
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL_FOLLOWER", "TREMAUX", "FLOOD_FILL"})
    void aWalkerNeverDeniesAPathThatNeedsADiagonal(Solver solver) {
        Problem problem = cutting(Samples.drawn(SLIP));
        Trace<Solution> trace = solver.program(problem).trace();
        assertThat(trace.result().outcome()).isEqualTo(Outcome.GAVE_UP);
        assertThat(Samples.lastCaption(trace)).endsWith("may still exist.");
        assertThat(solver.promise(problem)).contains("only if straight moves give one");
    }

    @Test
    void cuttingChangesTheSolutionsLengthAndNoOtherStatistic() {
        Maze maze = Samples.drawn(SLIP);
        assertThat(Statistics.of(maze)).isEqualTo(new Statistics(16, 1, 6, 5, OptionalInt.empty()));
        assertThat(Statistics.of(cutting(maze).space())).isEqualTo(new Statistics(16, 1, 6, 5, OptionalInt.of(5)));
    }

    /** A link keeps its visit order and its route forever, so this never changes. */
    @Test
    void keepsItsVisitOrders() {
        List<List<Integer>> runs = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            Walls walls = seed % 2 == 0 ? Walls.THIN : Walls.BLOCK;
            Problem problem = cutting(RandomMazes.on(new Grid(17, 23), walls, 30, false, 1, seed));
            for (Solver solver : List.of(Solver.DFS, Solver.BFS, Solver.ASTAR, Solver.JUMP_POINT)) {
                Solution solution = solver.program(problem).run();
                runs.add(solution.visits().boxed().toList());
                runs.add(solution.path());
            }
        }
        assertThat(runs.hashCode()).isEqualTo(-674517440);
    }
}
