package clew.shape.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.mask.WordMask;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MasksTest {
    private static int parts(Shape shape, BitSet kept) {
        SimpleGraph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        kept.stream().forEach(graph::addVertex);
        kept.stream()
                .forEach(cell -> IntStream.range(0, shape.ports(cell))
                        .map(port -> shape.across(cell, port))
                        .filter(near -> near > cell && kept.get(near))
                        .forEach(near -> graph.addEdge(cell, near)));
        return new ConnectivityInspector<>(graph).connectedSets().size();
    }

    private static BitSet cells(Shape shape) {
        return shape.cells().collect(BitSet::new, BitSet::set, BitSet::or);
    }

    /** Every outline, and words with separate parts, accents and holes. */
    private static List<Tiling> cuts(TilingKind kind) {
        List<Tiling> cuts = new ArrayList<>();
        for (Outline outline : Outline.values()) {
            List.of(4, 9, 20).forEach(side -> cuts.add(Masks.cut(kind.of(side, side + 5), outline)));
        }
        for (String text : List.of("I", "Clew", "ÄÖ8Й", "WWWWWWWWWWWW")) {
            Mask word = WordMask.parse("word", text);
            Tiling suited = Masks.suited(kind, word, Masks.PAGE_WIDTH);
            Masks.requireLegible(suited, word);
            cuts.add(Masks.cut(suited, word));
        }
        return cuts;
    }

    /** A seed's maze is made of these cells, so a change here breaks every stored link to a masked maze. */
    @ParameterizedTest
    @CsvSource({"SQUARE, -2053324655", "HEX, -1147272221", "TRIANGLE, -1462549587", "ROUND, -969832234"})
    void everyCutIsConnectedAndNeverChanges(TilingKind kind, int hash) {
        List<Tiling> cuts = cuts(kind);
        assertThat(cuts).allMatch(cut -> parts(cut, cells(cut)) == 1);
        assertThat(cuts.stream().map(cut -> cut.words() + cells(cut)).toList().hashCode())
                .isEqualTo(hash);
    }

    @ParameterizedTest
    @EnumSource
    void bridgesJoinAnyScatteredCellsAndRemoveNone(TilingKind kind) {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            Tiling tiling = kind.of(1 + random.nextInt(9), 2 + random.nextInt(12));
            BitSet given = new BitSet();
            random.ints(1 + random.nextInt(tiling.size()), 0, tiling.size()).forEach(given::set);
            BitSet joined = (BitSet) given.clone();
            Bridges.join(tiling, joined);

            assertThat(parts(tiling, joined)).isEqualTo(1);
            assertThat(given.stream()).allMatch(joined::get);
            assertThat(joined.equals(given)).isEqualTo(parts(tiling, given) == 1);
        }
    }

    @Test
    void aBridgeCrossesWhereTheGapIsNarrowest() {
        String parts = "#.....#" + "##..###" + "#...###" + "#.....#";
        BitSet kept = new BitSet();
        IntStream.range(0, parts.length()).forEach(cell -> kept.set(cell, parts.charAt(cell) == '#'));
        Bridges.join(new Grid(4, 7), kept);

        assertThat(kept.stream().filter(cell -> parts.charAt(cell) == '.')).containsExactly(9, 10);
    }

    @Test
    void aMaskKeepsItsProportionsInALongMaze() {
        Tiling cut = Masks.cut(new Grid(20, 60), Outline.CIRCLE);

        assertThat(cut.cells().map(cut::col).distinct()).hasSize(20).allMatch(col -> col >= 20 && col < 40);
        assertThat(cut.count()).isBetween(305, 325); // 100π
    }

    @Test
    void aHeartHasNoHole() {
        Grid grid = new Grid(80, 90);
        BitSet outside = cells(Masks.cut(grid, Outline.HEART));
        outside.flip(0, grid.size());

        assertThat(parts(grid, outside))
                .as("above it, and on each side of its tip")
                .isLessThanOrEqualTo(3);
        assertThat(IntStream.range(20, 70)).noneMatch(row -> outside.get(grid.cell(row, 45)));
    }

    @Test
    void aMaskThatLeavesNothingIsRefused() {
        assertThatThrownBy(() -> Masks.cut(new Grid(1, 1), Outline.RING))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Make it larger");
    }
}
