package clew.learn.worksheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.format.mask.WordMask;
import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.generate.level.MeasuredMaze;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import clew.shape.mask.Outline;
import clew.space.Difficulty;
import clew.space.Level;
import clew.space.Order;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GradedSetsTest {
    private static Recipe recipe(Generator generator, TilingKind kind, Walls walls, int loops, @Nullable Mask mask) {
        Tiling rooms = kind.of(kind == TilingKind.ROUND ? 7 : 12, kind == TilingKind.TRIANGLE ? 20 : 12);
        return new Recipe(generator, rooms, 42, walls, loops, 0, GrowthRule.DEFAULT, 25, mask);
    }

    private static Recipe recipe(TilingKind kind, @Nullable Mask mask) {
        return recipe(Generator.BACKTRACKER, kind, Walls.THIN, 0, mask);
    }

    private static Worksheet sheet(Recipe recipe, Grading grading, int count, int perPage, Paper paper) {
        return new Worksheet(recipe, grading, count, perPage, paper, "", true, Exercise.ROUTE, Order.DEFAULT, true);
    }

    private static List<Maze> mazes(Recipe recipe, Grading grading, int count) {
        return ClassSet.first(count, sheet(recipe, grading, count, 2, Paper.A4)).stream()
                .map(MeasuredMaze::make)
                .toList();
    }

    private static List<Integer> scores(List<Maze> mazes) {
        return mazes.stream()
                .map(maze -> Difficulty.of(maze).orElseThrow().score())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "SQUARE, , BACKTRACKER, THIN, 0",
        "SQUARE, HEART, PRIM, BLOCK, 0",
        "HEX, STAR, BACKTRACKER, THIN, 0",
        "TRIANGLE, RING, KRUSKAL, THIN, 20",
        "ROUND, , BACKTRACKER, THIN, 0"
    })
    void everyMazeOfALevelMeasuresWithinItsBand(
            TilingKind kind, @Nullable Outline mask, Generator generator, Walls walls, int loops) {
        for (Level level : List.of(Level.values()).subList(0, mask == null ? 4 : 3)) {
            assertThat(scores(mazes(recipe(generator, kind, walls, loops, mask), Grading.of(level), 4)))
                    .allMatch(score -> Level.of(score) == level);
        }
    }

    @Test
    void threeHundredOfTheEasiestAllDiffer() {
        assertThat(mazes(recipe(TilingKind.SQUARE, Outline.STAR), Grading.of(Level.EASY), 300))
                .hasSize(300)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"EASY, EASY, 300", "EASY, FIENDISH, 16", "MEDIUM, HARD, 2"})
    void aGrowingSetNeverGetsEasierAndCoversItsLevels(Level first, Level last, int count) {
        List<Maze> mazes = mazes(recipe(TilingKind.SQUARE, null), Grading.growing(first, last), count);
        List<Integer> scores = scores(mazes);
        assertThat(mazes).hasSize(count).doesNotHaveDuplicates();
        assertThat(scores).isSorted();
        assertThat(scores.get(count - 1)).isGreaterThan(3 * scores.get(0) / 2);
        assertThat(scores.stream().map(Level::of).distinct()).containsExactlyElementsOf(EnumSet.range(first, last));
    }

    @Test
    void aSetOfOneSizeGrowsByItsOrder() {
        Recipe recipe = recipe(TilingKind.HEX, null);
        List<Maze> growing = mazes(recipe, new Grading(List.of(), true), 8);
        assertThat(scores(growing)).isSorted();
        assertThat(growing).containsExactlyInAnyOrderElementsOf(mazes(recipe, Grading.BY_SIZE, 8));
    }

    @Test
    void aLevelThatCannotBeMetIsRefusedWithARemedy() {
        Recipe braided = recipe(Generator.BACKTRACKER, TilingKind.SQUARE, Walls.THIN, 100, null);
        assertThatThrownBy(() -> mazes(braided, Grading.of(Level.EASY), 1)).hasMessageContaining("fewer loops");
    }

    @Test
    void aWordThatIsTooLongForALevelGetsTheEasiestMazesThatItAllows() {
        Mask word = WordMask.parse("word", "ANNA");
        Recipe named = new Recipe(Generator.PRIM, new Grid(14, 50), 1, Walls.THIN, 0, 0, GrowthRule.DEFAULT, 0, word);
        List<Maze> easiest = mazes(named, Grading.of(Level.EASY), 4);
        assertThat(easiest)
                .doesNotHaveDuplicates()
                .startsWith(mazes(named, Grading.of(Level.EASY), 1).get(0));
        assertThat(Collections.max(scores(easiest)))
                .isLessThan(Collections.min(scores(mazes(named, Grading.of(Level.HARD), 4))));
        assertThat(scores(mazes(named, Grading.growing(Level.EASY, Level.HARD), 4)))
                .isSorted();
    }

    @ParameterizedTest
    @EnumSource(TilingKind.class)
    void aMazeSpansItsPanelAndHasTwoGapsWithSignsOutsideIt(TilingKind kind) {
        for (Mask mask : new @Nullable Mask[] {null, Outline.HEART, Outline.RING}) {
            for (int perPage : Worksheet.PER_PAGE) {
                Paper paper = perPage < 4 ? Paper.LETTER : Paper.A4;
                Worksheet sheet = sheet(recipe(kind, mask), Grading.of(Level.MEDIUM), 1, perPage, paper);
                Maze maze = ClassSet.first(1, sheet).get(0).make();
                Rectangle2D panel = sheet.slots().panel(0);
                Placement placed = Placement.largest(maze, panel, List.of());
                MazeEdge edge = MazeEdge.of((Tiling) maze.shape());
                double across = placed.scale() * edge.bounds().getWidth() / panel.getWidth();
                double down = placed.scale() * edge.bounds().getHeight() / panel.getHeight();

                assertThat(Math.max(across, down)).isBetween(0.8, 1.000001);
                if (mask == null && kind != TilingKind.ROUND) {
                    assertThat(across * down).isGreaterThan(0.5);
                }
                assertThat(placed.gaps().stream().map(gap -> gap.cells().get(0)))
                        .containsExactly(maze.start(), maze.goals().get(0));
                assertThat(placed.signs()).noneMatch(sign -> edge.touches(sign.wordArea(), placed.scale()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BACKTRACKER", "CAVES", "DUNGEON", "SCATTER"})
    void aGapThroughBlocksLeadsOutsideAndMakesNoShortCut(Generator generator) {
        for (Maze maze : mazes(recipe(generator, TilingKind.SQUARE, Walls.BLOCK, 0, null), Grading.BY_SIZE, 5)) {
            MazeEdge edge = MazeEdge.of(maze.grid());
            for (int end : List.of(maze.start(), maze.goals().get(0))) {
                Gap gap = Gap.of(maze, end, edge, false).orElseThrow();
                Point outside = gap.outside(0.1);
                assertThat(edge.bounds().contains(outside.x(), outside.y())).isFalse();
                for (int block : gap.cells().subList(1, gap.cells().size())) {
                    assertThat(maze.isWall(block)).isTrue();
                    assertThat(IntStream.range(0, 4).map(port -> maze.shape().across(block, port)))
                            .allMatch(near -> near == Shape.NONE || near == end || maze.isWall(near));
                }
            }
        }
    }

    @Test
    void theCentreOfARoundMazeHasNoGap() {
        Maze maze = recipe(TilingKind.ROUND, null).make();
        Placement placed = Placement.largest(maze, new Rectangle2D.Double(0, 0, 300, 300), List.of());
        assertThat(placed.signs()).map(Signpost::word).containsExactly("Finish");
    }
}
