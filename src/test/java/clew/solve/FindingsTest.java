package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Trace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The solvers that answer another question than "which way?". */
class FindingsTest {
    private static Trace<Solution> trace(Solver solver, Maze maze) {
        return solver.program(new Problem(maze, Order.DEFAULT, false)).trace();
    }

    private static List<String> routes(Solution solution) {
        return ((Finding.Routes) solution.finding().orElseThrow()).routes();
    }

    @Test
    void routesAreWrittenInLetters() {
        Trace<Solution> trace = trace(Solver.ALL_ROUTES, Samples.drawn("S../.../##G"));
        assertThat(routes(trace.result())).containsExactlyInAnyOrder("DRRD", "DRURDD", "RDRD", "RRDD");
        assertThat(Samples.lastCaption(trace)).startsWith("Done: 4 routes in all.");
    }

    @Test
    void aMazeNeedsNoEnds() {
        Maze maze = Samples.drawn("S#./#.#/.#G");
        Maze bare = maze.withEnds(List.of(), List.of());
        assertThat(trace(Solver.REGIONS, bare).result().finding()).contains(new Finding.Regions(5));
        assertThat(trace(Solver.SPREAD, bare).result().finding()).contains(new Finding.Rounds(0, 5));
        for (Maze lacking : List.of(bare, maze.withEnds(List.of(0), List.of()), maze.withEnds(List.of(), List.of(0)))) {
            Trace<Solution> trace = trace(Solver.ALL_ROUTES, lacking);
            assertThat(trace.result().outcome()).isEqualTo(Outcome.NO_PATH);
            assertThat(routes(trace.result())).isEmpty();
            assertThat(Samples.lastCaption(trace)).startsWith("No routes");
        }
    }

    @Test
    void aSpreadBeginsAtEveryStartAtOnce() {
        Trace<Solution> trace = trace(Solver.SPREAD, Samples.drawn("S.....G#.").withEnds(List.of(0, 6), List.of()));
        assertThat(trace.result().finding()).contains(new Finding.Rounds(3, 1));
        assertThat(Samples.lastCaption(trace)).contains("after 3 rounds", "1 cell unreached");
    }
}
