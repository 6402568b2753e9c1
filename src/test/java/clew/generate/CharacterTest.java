package clew.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import clew.Refusal;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.generate.square.SquareLattice;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.space.Distances;
import clew.space.Statistics;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.spanning.KruskalMinimumSpanningTree;
import org.jgrapht.graph.AsWeightedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each generator is the real algorithm: its mazes have the character that the algorithm is known for. */
class CharacterTest {
    private static final Grid LARGE = new Grid(100, 100);

    private static Stream<Maze> mazes(Generator generator, Grid rooms, Walls walls, GrowthRule rule, int seeds) {
        return LongStream.range(0, seeds)
                .mapToObj(seed -> new Recipe(generator, rooms, seed, walls, 0, 0, rule, Recipe.DEFAULT_DENSITY).make());
    }

    private static double deadEndPercentage(Generator generator, GrowthRule rule) {
        return mazes(generator, LARGE, Walls.THIN, rule, 20)
                .mapToDouble(maze -> 100.0 * Statistics.of(maze).deadEnds() / maze.size())
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "BACKTRACKER, 10.0",
        "BINARY_TREE, 25.0",
        "SIDEWINDER, 27.7",
        "WILSON, 29.3",
        "ALDOUS_BRODER, 29.3",
        "KRUSKAL, 30.6",
        "PRIM, 35.6",
        "TRUE_PRIM, 30.6",
        "HUNT_AND_KILL, 9.4",
        "DIVISION, 27.0"
    })
    void deadEndsAreAsCommonAsInOtherImplementations(Generator generator, double percentage) {
        assertThat(deadEndPercentage(generator, GrowthRule.DEFAULT)).isCloseTo(percentage, within(1.0));
    }

    @Test
    void theGrowingTreesRuleDecidesItsCharacter() {
        double newest = deadEndPercentage(Generator.GROWING_TREE, GrowthRule.NEWEST);
        double random = deadEndPercentage(Generator.GROWING_TREE, GrowthRule.RANDOM);
        assertThat(newest).isCloseTo(10.0, within(1.0));
        assertThat(deadEndPercentage(Generator.GROWING_TREE, GrowthRule.MIXED)).isBetween(newest + 3, random - 3);
        // The oldest cell first is a breadth-first search, so no route is longer than out to the first cell and back.
        assertThat(mazes(Generator.GROWING_TREE, LARGE, Walls.THIN, GrowthRule.OLDEST, 3))
                .allMatch(maze -> Distances.of(maze).toGoal().orElseThrow() == 198);
    }

    @Test
    void truePrimAndBoruvkaMakeTheMinimumSpanningTree() {
        Weights weights = new Weights(8);
        for (Tiling shape : Tilings.SMALL) {
            Lattice lattice = shape.square().isPresent() ? new SquareLattice(shape) : new Lattice(shape);
            Graph<Integer, DefaultEdge> walls = Passages.possibleOn(shape);
            Function<DefaultEdge, Double> weight = wall ->
                    (double) weights.rank(lattice.wallBetween(walls.getEdgeSource(wall), walls.getEdgeTarget(wall)));
            Maze maze = new Recipe(Generator.TRUE_PRIM, shape, 8, Walls.THIN).make();
            Graph<Integer, DefaultEdge> passages = Passages.of(maze);
            assertThat(new KruskalMinimumSpanningTree<>(new AsWeightedGraph<>(walls, weight, false, false))
                            .getSpanningTree())
                    .hasSameSizeAs(passages.edgeSet())
                    .allMatch(wall -> passages.containsEdge(walls.getEdgeSource(wall), walls.getEdgeTarget(wall)));
            assertThat(new Recipe(Generator.BORUVKA, shape, 8, Walls.THIN).make())
                    .isEqualTo(maze);
        }
    }

    @Test
    void aHuntFindsTheFirstCellThatTouchesTheMaze() {
        for (Tiling shape : Tilings.SMALL) {
            Graph<Integer, DefaultEdge> walls = Passages.possibleOn(shape);
            for (long seed = 0; seed < 20; seed++) {
                Set<Integer> inMaze = new HashSet<>();
                new Recipe(Generator.HUNT_AND_KILL, shape, seed, Walls.THIN)
                        .program()
                        .trace()
                        .steps()
                        .forEach(step -> {
                            if (step.kind().equals("hunt")) {
                                assertThat(shape.cells()
                                                .filter(cell -> !inMaze.contains(cell))
                                                .filter(cell -> Graphs.neighborListOf(walls, cell).stream()
                                                        .anyMatch(inMaze::contains))
                                                .findFirst())
                                        .hasValue(step.cell());
                            }
                            inMaze.add(step.cell());
                        });
            }
        }
    }

    @Test
    void asBlocksWhatLiesOutsideAMaskStaysOutside() {
        Tiling corner = Tilings.masked(new Grid(2, 2), "#.", "##");
        assertThat(new Recipe(Generator.PRIM, corner, 1, Walls.BLOCK).make().shape())
                .isEqualTo(Tilings.masked(new Grid(5, 5), "###..", "###..", "#####", "#####", "#####"));
    }

    @Test
    void scatterPlacesItsDensityOfObstacles() {
        Maze blocks = new Recipe(Generator.SCATTER, LARGE, 1, Walls.BLOCK, 0, 0, GrowthRule.DEFAULT, 40).make();
        assertThat(100.0 * Statistics.of(blocks).floor() / (199 * 199)).isCloseTo(60, within(0.1));
        Maze thin = new Recipe(Generator.SCATTER, LARGE, 1, Walls.THIN, 0, 0, GrowthRule.DEFAULT, 40).make();
        long open = IntStream.range(0, thin.size())
                .filter(cell -> thin.isOpen(cell, Direction.RIGHT))
                .count();
        assertThat(100.0 * open / (100 * 99)).isCloseTo(60, within(1.5));
    }

    @ParameterizedTest
    @EnumSource(Walls.class)
    void scatterUsuallyLeavesAPathAndNeverCoversAnEnd(Walls walls) {
        assertThat(mazes(Generator.SCATTER, new Grid(20, 20), walls, GrowthRule.DEFAULT, 200)
                        .filter(maze -> Distances.of(maze).toGoal().isPresent()))
                .hasSizeGreaterThan(160);
        Maze full = new Recipe(Generator.SCATTER, new Grid(6, 6), 1, walls, 0, 0, GrowthRule.DEFAULT, 100).make();
        assertThat(Distances.of(full).toGoal()).isEmpty();
    }

    @Test
    void aPercentageOutOfRangeIsRefusedByName() {
        assertThatThrownBy(() -> new Recipe(Generator.PRIM, LARGE, 1, Walls.THIN, 101, 0, GrowthRule.DEFAULT, 0))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("loops");
    }
}
