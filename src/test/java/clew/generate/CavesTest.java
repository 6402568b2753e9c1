package clew.generate;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.Point;
import clew.shape.RoundGrid;
import clew.shape.Tiling;
import clew.shape.TriangleGrid;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Look;
import clew.view.Window;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CavesTest {
    static Stream<Tiling> shapes() {
        return Stream.of(new Grid(5, 6), new HexGrid(9, 9), new TriangleGrid(7, 14), new RoundGrid(7));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void eachChangeFollowsFromTheBoardThatItsRoundBeganWith(Tiling shape) {
        Recipe recipe = new Recipe(Generator.CAVES, shape, 4, Walls.BLOCK);
        Tiling cells = recipe.cells();
        Window all = Window.whole(cells);
        Trace<Maze> trace = recipe.program().trace();
        Cursor cursor = new Cursor(trace);
        assertThat(trace.kinds()).contains("fill", "clear");
        Board began = cursor.seek(1).board(all);
        for (Step step : trace.steps().toList()) {
            cursor.seek(step.number());
            if (step.kind().equals("round")) {
                began = cursor.board(all);
            } else if (List.of("fill", "clear").contains(step.kind())) {
                List<CellState> around = touching(cells, step.cell())
                        .mapToObj(began::look)
                        .map(Look::state)
                        .toList();
                long rock = around.stream().filter(CellState.WALL::equals).count();
                assertThat(cursor.frame(all).caption()).contains(" " + rock + " of the " + around.size() + " cells");
                assertThat(step.kind()).isEqualTo(2 * rock >= around.size() ? "fill" : "clear");
            }
        }
    }

    /** By their outlines, where the generator goes by their ports. */
    private static IntStream touching(Tiling shape, int cell) {
        List<Point> own = corners(shape, cell).toList();
        return shape.cells()
                .filter(near -> corners(shape, near)
                        .anyMatch(corner -> own.stream().anyMatch(point -> point.distance(corner) < 1e-6)));
    }

    private static Stream<Point> corners(Tiling shape, int cell) {
        return IntStream.range(0, shape.ports(cell))
                .mapToObj(port -> shape.side(cell, port).from());
    }
}
