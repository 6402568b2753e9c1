package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.trace.Trace;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Look;
import clew.view.View;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WaveTest {
    @Property(seed = "1", tries = 120)
    void onlyVisitedCellsAreShadedAndNoStepChangesAShade(
            @ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        Map<Integer, Integer> shades = new HashMap<>();
        for (Frame frame : Samples.frames(Samples.shortTrace(solver, any))) {
            for (int slot = 0; slot < frame.board().size(); slot++) {
                Look look = frame.board().look(slot);
                if (look.shade() != 0) {
                    assertThat(look.state()).isEqualTo(CellState.VISITED);
                    assertThat(shades.computeIfAbsent(slot, first -> look.shade()))
                            .isEqualTo(look.shade());
                }
            }
        }
    }

    @Test
    void theScaleRunsFromTheStartToTheFarthestCellThatTheRunVisits() {
        Trace<Solution> trace = Samples.trace(Solver.BFS, "S....#G\n#######");
        Cursor cursor = new Cursor(trace);
        assertThat(cursor.view().wave().orElseThrow().farthest()).isEqualTo("4");
        Frame last = Samples.frame(cursor, trace.total());
        assertThat(IntStream.range(0, 5).map(slot -> last.board().look(slot).shade()))
                .containsExactly(1, 5, 9, 13, Look.SHADES);
    }

    @Test
    void theLegendHasAKeyToTheRouteOnlyIfTheRunFindsOne() {
        assertThat(new Cursor(Samples.trace(Solver.BFS, "S..G\n####")).view().legend())
                .extracting(View.Key::meaning)
                .contains("Start", "Goal", "Current cell", "Route found");
        assertThat(new Cursor(Samples.trace(Solver.BFS, "S.#G\n####")).view().legend())
                .extracting(View.Key::meaning)
                .doesNotContain("Route found");
    }
}
