package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Panel;
import clew.view.Window;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reader who adds up the numbers on screen gets the total on screen. */
class SumsTest {
    private static final String NUMBER = "([0-9]+(?:\\.[0-9]+)?)";
    private static final Pattern SUM = Pattern.compile(NUMBER + " \\+ " + NUMBER + " = " + NUMBER);
    private static final Pattern IN_WORDS = Pattern.compile("g = " + NUMBER + ".* h = " + NUMBER + ".* f = " + NUMBER);

    @ParameterizedTest
    @CsvSource({"ASTAR,OCTILE", "ASTAR,EUCLIDEAN", "ASTAR,MANHATTAN", "JUMP_POINT,OCTILE", "JUMP_POINT,EUCLIDEAN"})
    void everySumAddsUpAndTheHeapLooksSorted(Solver solver, Heuristic heuristic) {
        for (long seed = 1; seed <= 9; seed++) {
            Maze maze = new Recipe(Generator.SCATTER, new Grid(15, 15), seed, Walls.THIN).make();
            Cursor cursor = new Cursor(solver.program(new Problem(maze, Order.DEFAULT, true, heuristic))
                    .trace());
            for (int step = 1; step <= cursor.trace().total(); step++) {
                Frame frame = cursor.seek(step).frame(new Window(0, 0, 0, 0));
                totals(IN_WORDS, frame.caption());
                totals(SUM, frame.variables().toString());
                Panel heap = frame.panels().get(0);
                assertThat(totals(SUM, heap.texts().toString()))
                        .hasSameSizeAs(heap.texts())
                        .isSorted();
            }
        }
    }

    /** Checks each sum in a text, and gives their totals. */
    private static List<BigDecimal> totals(Pattern sums, String text) {
        List<BigDecimal> totals = new ArrayList<>();
        for (Matcher sum = sums.matcher(text); sum.find(); ) {
            BigDecimal total = new BigDecimal(sum.group(3));
            assertThat(new BigDecimal(sum.group(1)).add(new BigDecimal(sum.group(2))))
                    .as(sum.group())
                    .isEqualByComparingTo(total);
            totals.add(total);
        }
        return totals;
    }
}
