package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.TilingKind;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The solvers that walk, and dead-end filling. */
class WalkerTest {
    private static final String ISLAND = "S..../...../..G../...../.....";

    @Test
    void theWallFollowerGivesUpOnAGoalAwayFromItsWall() {
        Trace<Solution> trace = Samples.trace(Solver.WALL_FOLLOWER, ISLAND);
        assertThat(trace.result().outcome()).isEqualTo(Outcome.GAVE_UP);
        assertThat(trace.result().expansions()).as("the start and one lap").isEqualTo(17);
        assertThat(Samples.lastCaption(trace)).contains("method has failed", "A path may still exist");
        assertThat(Samples.trace(Solver.TREMAUX, ISLAND).result().found()).isTrue();
    }

    @Test
    void theWallFollowerFirstWalksToAWall() {
        assertThat(Samples.trace(Solver.WALL_FOLLOWER, ".../.S./G..").steps().map(Step::kind))
                .startsWith("start", "seek", "touch", "move", "goal");
    }

    @Property(seed = "1", tries = 200)
    void theWallFollowerSolvesEveryMazeWithoutLoops(@ForAll TilingKind kind, @ForAll long seed) {
        Maze maze = RandomMazes.perfect(kind.of(7, 9), seed);
        Order order = Order.all().get(Math.floorMod(seed, 24));
        Problem problem = new Problem(maze.withEnds(Math.floorMod(seed, maze.size()), List.of(30)), order, false);
        assertThat(Solver.WALL_FOLLOWER.program(problem).run().path())
                .isEqualTo(Solver.BFS.program(problem).run().path());
    }

    @Property(seed = "1", tries = 50)
    void fillingLeavesOnlyTheRouteOfAPerfectMaze(@ForAll long seed) {
        Problem problem = new Problem(perfect(seed), Order.DEFAULT, false);
        Trace<Solution> trace = Solver.DEAD_END_FILLING.program(problem).trace();
        int walk = trace.first(step -> step.kind().equals("walk")).orElseThrow().number();
        assertThat(DepthFirstTest.cells(Samples.frame(new Cursor(trace), walk - 1), CellState.OPEN))
                .containsExactlyInAnyOrderElementsOf(
                        Solver.BFS.program(problem).run().path());
    }

    @Property(seed = "1", tries = 200)
    void tremauxWalksEachPassageAtMostOnceEachWay(@ForAll(supplier = Samples.Problems.class) Problem problem) {
        Trace<Solution> trace =
                Solver.TREMAUX.program(Samples.suited(problem, Solver.TREMAUX)).trace();
        assertThat(trace.steps().filter(Step::expands).map(step -> List.of(step.other(), step.cell())))
                .doesNotHaveDuplicates();
        trace.first(step -> step.kind().equals("goal") && step.number() > 2)
                .ifPresent(goal -> assertThat(
                                DepthFirstTest.cells(Samples.frame(new Cursor(trace), goal.number()), CellState.PATH))
                        .containsExactlyInAnyOrderElementsOf(trace.result().path()));
    }

    /** The mouse's map is rebuilt from the walls that the board shows as seen, and searched afresh. */
    @Property(seed = "1", tries = 150)
    void aRefloodLeavesTheTrueDistancesRoundTheWallsSeen(@ForAll(supplier = Samples.Problems.class) Problem problem) {
        Maze maze = problem.maze();
        for (Frame frame : Samples.frames(Solver.FLOOD_FILL
                .program(Samples.suited(problem, Solver.FLOOD_FILL))
                .trace())) {
            if (List.of("start", "reflood").contains(frame.step().kind())) {
                Maze map = seenWalls(maze, frame.board());
                for (int cell = 0; cell < maze.size(); cell++) {
                    assertThat(frame.board().look(cell).label()).isEqualTo(distance(map, cell));
                }
            }
        }
    }

    private static Maze seenWalls(Maze maze, Board board) {
        MazeBuilder map = MazeBuilder.open(maze.shape(), maze.walls());
        for (int cell = 0; cell < maze.size(); cell++) {
            Look look = board.look(cell);
            if (maze.walls() == Walls.THIN) {
                for (int port : look.ports(PortMark.WALL).toArray()) {
                    map.wall(cell, port, !look.has(PortMark.UNSEEN_WALL, port));
                }
            } else if (look.state() == CellState.WALL && !look.has(Mark.UNSEEN)) {
                map.block(cell);
            }
        }
        return map.build(maze.start(), maze.goals());
    }

    private static String distance(Maze map, int cell) {
        if (map.isWall(cell)) {
            return "";
        }
        Problem fromCell = new Problem(map.withEnds(cell, map.goals()), Order.DEFAULT, false);
        Solution solution = Solver.BFS.program(fromCell).run();
        return solution.found() ? Integer.toString(solution.moves()) : "∞";
    }

    private static Maze perfect(long seed) {
        return new Recipe(Generator.BACKTRACKER, new Grid(7, 9), seed, Walls.THIN).make();
    }
}
