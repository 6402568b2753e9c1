package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Frame;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HeapSearchTest {
    @Property(seed = "1", tries = 80)
    void theCellAtTheTopOfThePanelIsTheNextToComeOut(@ForAll(supplier = Samples.Problems.class) Problem any) {
        for (Solver solver : List.of(Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY, Solver.JUMP_POINT)) {
            Trace<Solution> trace = solver.program(Samples.suited(any, solver)).trace();
            List<Frame> frames = Samples.frames(trace);
            for (Step pop : trace.steps().filter(Step::expands).toList()) {
                List<String> before =
                        frames.get(pop.number() - 2).panels().get(0).texts();
                List<String> after =
                        frames.get(pop.number() - 1).panels().get(0).texts();
                assertThat(before.get(0)).startsWith(any.maze().shape().name(pop.cell()));
                assertThat(after.subList(0, before.size() - 1)).isEqualTo(before.subList(1, before.size()));
            }
            assertThat(trace.result().expansions())
                    .as("no cell is reopened")
                    .isEqualTo(trace.result().visited());
        }
    }

    @Test
    void tiesGoToTheLowerEstimateThenToTheEarlierInsertion() {
        assertThat(Samples.trace(Solver.ASTAR, "S../.../..G").result().visits()).containsExactly(0, 3, 6, 7, 8);
        assertThat(Samples.trace(Solver.DIJKSTRA, "S../.../..G").result().visits())
                .containsExactly(0, 3, 1, 6, 4, 2, 7, 5, 8);
    }

    @Test
    void aCheaperRouteIsAStepOfItsOwn() {
        Problem problem = new Problem(Samples.drawn("S9G/.3."), Order.DEFAULT, true);
        List<Frame> frames = Samples.frames(Solver.ASTAR.program(problem).trace());
        assertThat(frames.get(5).panels().get(0).texts())
                .containsExactly("(1, 1) 4.24 + 1.42 = 5.66", "(0, 1) 9 + 1 = 10");
        assertThat(frames.get(6).step()).isEqualTo(new Step(7, "cheaper", 4, 3, false));
        assertThat(frames.get(6).panels().get(0).texts())
                .containsExactly("(1, 1) 4 + 1.41 = 5.41", "(0, 1) 9 + 1 = 10");
    }

    @Test
    void jumpsCrossOpenGroundWithAFewCellsInTheHeap() {
        Problem problem = new Problem(Samples.drawn("S......./......../......../.......G"), Order.DEFAULT, true);
        assertThat(Solver.JUMP_POINT.program(problem).run().visits()).containsExactly(0, 27, 31);
    }

    /** Its pruning has more cases than any other solver, so it gets more and larger mazes. */
    @Test
    void jumpPointSearchKeepsItsGuaranteesOnEveryKindOfGround() {
        for (int seed = 0; seed < 1600; seed++) {
            Walls walls = seed % 2 == 0 ? Walls.THIN : Walls.BLOCK;
            Maze maze = RandomMazes.on(new Grid(14, 17), walls, 3 + seed % 31, false, 1, seed);
            Problem problem = new Problem(
                    maze,
                    Order.DEFAULT,
                    seed % 4 < 2,
                    List.of(Heuristic.values()).get(seed / 4 % 4));
            SolverContractTest.checkResult(Solver.JUMP_POINT, problem);
        }
    }
}
