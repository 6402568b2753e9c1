package clew.generate;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.RoundGrid;
import clew.shape.Tiling;
import clew.shape.TriangleGrid;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The random walks give every spanning tree equally often. */
class UniformityTest {
    private static final double SIGNIFICANCE = 0.001;

    static Stream<Tiling> shapes() {
        return Stream.of(
                new Grid(3, 3),
                new HexGrid(2, 3),
                new TriangleGrid(2, 5),
                new RoundGrid(2),
                Tilings.masked(new Grid(3, 4), ".###", "####", "##.."));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theRandomWalksAreUniform(Tiling shape) {
        assertThat(pValue(Generator.WILSON, shape, 30)).isGreaterThan(SIGNIFICANCE);
        assertThat(pValue(Generator.ALDOUS_BRODER, shape, 30)).isGreaterThan(SIGNIFICANCE);
    }

    @Test
    void kruskalMakesEveryTreeButNotEquallyOften() {
        assertThat(pValue(Generator.KRUSKAL, new Grid(3, 3), 100)).isLessThan(SIGNIFICANCE);
    }

    /** The chance that a uniform generator would stray this far from even counts. Every tree must occur. */
    private static double pValue(Generator generator, Tiling shape, int seedsForEachTree) {
        int trees = spanningTrees(shape);
        Collection<Long> counts = LongStream.range(0, (long) seedsForEachTree * trees)
                .mapToObj(seed -> new Recipe(generator, shape, seed, Walls.THIN).make())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .values();
        assertThat(counts).hasSize(trees);
        return new ChiSquareTest()
                .chiSquareTest(
                        counts.stream().mapToDouble(count -> seedsForEachTree).toArray(),
                        counts.stream().mapToLong(count -> count).toArray());
    }

    /** Kirchhoff's theorem: the determinant of the Laplacian matrix without one cell's row and column. */
    private static int spanningTrees(Tiling shape) {
        Graph<Integer, DefaultEdge> graph = Passages.possibleOn(shape);
        List<Integer> cells = shape.cells().skip(1).boxed().toList();
        double[][] laplacian = cells.stream()
                .map(a -> cells.stream()
                        .mapToDouble(b -> a.equals(b) ? graph.degreeOf(a) : graph.containsEdge(a, b) ? -1 : 0)
                        .toArray())
                .toArray(double[][]::new);
        return (int) Math.round(new LUDecomposition(new Array2DRowRealMatrix(laplacian)).getDeterminant());
    }
}
