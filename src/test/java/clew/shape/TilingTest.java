package clew.shape;

import static clew.shape.Shape.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every tiling must be. A tiling comes under it by being in the catalogue. */
class TilingTest {
    private static final double EPSILON = 1e-9;

    static Stream<Tiling> tilings() {
        return Arrays.stream(TilingKind.values())
                .flatMap(kind -> Stream.of(kind.of(1, 1), kind.of(1, 4), kind.of(2, 2), kind.of(8, 5)));
    }

    @ParameterizedTest
    @MethodSource("tilings")
    void cellsAreNeighboursExactlyWhereTheyShareASide(Tiling tiling) {
        forEachPort(tiling, (cell, port) -> {
            Point middle = tiling.side(cell, port).middle();
            int[] sharing = tiling.cells()
                    .filter(other -> other != cell
                            && IntStream.range(0, tiling.ports(other))
                                    .anyMatch(side ->
                                            tiling.side(other, side).middle().distance(middle) < EPSILON))
                    .toArray();

            assertThat(sharing)
                    .isEqualTo(IntStream.of(tiling.across(cell, port))
                            .filter(near -> near != NONE)
                            .toArray());
            IntStream.of(sharing)
                    .forEach(near -> assertThat(tiling.port(cell, near)).isEqualTo(port));
        });
    }

    @ParameterizedTest
    @MethodSource("tilings")
    void sidesRunAnticlockwiseRoundTheCentreAndInsideTheBounds(Tiling tiling) {
        forEachPort(tiling, (cell, port) -> {
            Side side = tiling.side(cell, port);
            Point centre = tiling.centre(cell);
            double turn = (side.from().x() - centre.x()) * (side.middle().y() - centre.y())
                    - (side.from().y() - centre.y()) * (side.middle().x() - centre.x());

            assertThat(side.to()
                            .distance(tiling.side(cell, (port + 1) % tiling.ports(cell))
                                    .from()))
                    .isLessThan(EPSILON);
            assertThat(turn).isNegative();
            assertThat(side.from().x()).isBetween(-EPSILON, tiling.width() + EPSILON);
            assertThat(side.from().y()).isBetween(-EPSILON, tiling.height() + EPSILON);
            assertThat(tiling.cell(tiling.row(cell), tiling.col(cell))).isEqualTo(cell);
        });
    }

    private static void forEachPort(Tiling tiling, BiConsumer<Integer, Integer> check) {
        tiling.cells()
                .forEach(cell -> IntStream.range(0, tiling.ports(cell)).forEach(port -> check.accept(cell, port)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HEX      | 1 | 1 | 2,2 1,2 0,2 0,1 1,0 2,1
            HEX      | 2 | 1 | 3,1 2,2 1,1 1,0 2,0 3,0
            TRIANGLE | 1 | 1 | 2,1 1,2 1,0
            TRIANGLE | 1 | 2 | 1,3 0,2 1,1
            ROUND    | 0 | 0 | 1,5 1,4 1,3 1,2 1,1 1,0
            ROUND    | 1 | 0 | 0,0 1,1 2,1 2,0 1,5
            ROUND    | 3 | 23 | 2,11 3,0 4,23 3,22
            """)
    void neighboursComeInTheDocumentedOrder(TilingKind kind, int row, int col, String neighbours) {
        Tiling tiling = kind.of(5, 5);
        int cell = tiling.cell(row, col);

        assertThat(IntStream.range(0, tiling.ports(cell)).mapToObj(port -> tiling.id(tiling.across(cell, port))))
                .containsExactly(neighbours.split(" "));
    }

    @Test
    void ringsGrowByWholeMultiples() {
        RoundGrid round = new RoundGrid(10);

        assertThat(IntStream.range(0, 7).map(round::length)).containsExactly(1, 6, 12, 24, 24, 24, 48);
        assertThat(round.size()).isEqualTo(283);
        assertThat(new RoundGrid(RoundGrid.MAX_RINGS).size()).isBetween(10_000, Tiling.MAX_CELLS);
    }

    @Test
    void aSizeThatAShapeCannotHaveIsRefused() {
        assertThatThrownBy(() -> new TriangleGrid(3, 1)).hasMessageContaining("one column");
        assertThatThrownBy(() -> new HexGrid(110, 110)).hasMessageContaining("12,000 cells");
        assertThatThrownBy(() -> new RoundGrid(RoundGrid.MAX_RINGS + 1)).hasMessageContaining("1 to 62 rings");
    }

    @Test
    void aMaskedCellLiesPastTheEdge() {
        Tiling masked = MaskedTiling.of(new HexGrid(2, 2), cell -> cell != 1);

        assertThat(masked.cells()).containsExactly(0, 2, 3);
        assertThat(IntStream.range(0, 6).map(port -> masked.across(0, port))).containsOnly(2, NONE);
    }
}
