package clew.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import clew.Refusal;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.space.Distances;
import clew.space.Statistics;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Painter;
import clew.view.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What every generator in the catalogue must do. */
@ParameterizedClass
@EnumSource(Generator.class)
class GeneratorContractTest {
    private static final List<Grid> SHAPES = List.of(
            new Grid(1, 1),
            new Grid(1, 7),
            new Grid(7, 1),
            new Grid(2, 2),
            new Grid(2, 9),
            new Grid(9, 2),
            new Grid(6, 7));

    private final Generator generator;

    GeneratorContractTest(Generator generator) {
        this.generator = generator;
    }

    private Recipe recipe(Grid rooms, long seed, Walls walls, int loops, int terrain) {
        GrowthRule rule = List.of(GrowthRule.values()).get(Math.floorMod(seed, GrowthRule.values().length));
        return new Recipe(generator, rooms, seed, walls, loops, terrain, rule, Recipe.DEFAULT_DENSITY);
    }

    /** Every shape with both kinds of wall, plain and with loops and terrain. */
    private List<Recipe> recipes() {
        List<Recipe> recipes = new ArrayList<>();
        for (Grid shape : SHAPES) {
            for (Walls walls : Walls.values()) {
                recipes.add(recipe(shape, recipes.size() / 2, walls, 0, 0));
                recipes.add(recipe(shape, -recipes.size(), walls, 60, 40));
            }
        }
        return recipes;
    }

    @Test
    void makesAPerfectMazeUnlessItScatters() {
        for (Grid shape : SHAPES) {
            for (long seed = 0; seed < 24; seed++) {
                Maze maze = recipe(shape, seed, Walls.THIN, 0, 0).make();
                assertThat(maze.grid()).isEqualTo(shape);
                assertThat(maze.start()).isZero();
                assertThat(maze.goals()).containsExactly(shape.size() - 1);
                if (generator != Generator.SCATTER) {
                    Distances distances = Distances.of(maze);
                    assertThat(IntStream.range(0, maze.size()).map(distances::to))
                            .doesNotContain(Distances.UNREACHED);
                    assertThat(passages(maze)).isEqualTo(maze.size() - 1);
                }
            }
        }
    }

    @Test
    void asBlocksItHasAClosedOuterWallAndTheSameRooms() {
        for (Grid shape : SHAPES) {
            for (int loops : new int[] {0, 50}) {
                Maze maze = recipe(shape, 5, Walls.BLOCK, loops, 0).make();
                Grid grid = maze.grid();
                assertThat(grid).isEqualTo(new Grid(2 * shape.rows() + 1, 2 * shape.cols() + 1));
                assertThat(IntStream.range(0, grid.size()).filter(grid::onBorder))
                        .allMatch(maze::isWall);
                if (generator != Generator.SCATTER) {
                    assertThat(maze)
                            .isEqualTo(recipe(shape, 5, Walls.THIN, loops, 0)
                                    .make()
                                    .asBlocks());
                }
            }
        }
    }

    @Test
    void loopsOpenThatPercentageOfTheDeadEndsAndCloseNothing() {
        for (Walls walls : Walls.values()) {
            Maze plain = recipe(new Grid(40, 40), 3, walls, 0, 0).make();
            int deadEnds = Statistics.of(plain).deadEnds();
            for (int loops : new int[] {10, 50, 100}) {
                Maze braided = recipe(new Grid(40, 40), 3, walls, loops, 0).make();
                // Among scattered obstacles a few dead ends lead nowhere when opened.
                double slack = generator == Generator.SCATTER ? 0.05 * deadEnds + 3 : loops == 100 ? 0 : 2;
                assertThat((double) Statistics.of(braided).deadEnds())
                        .isCloseTo(deadEnds * (100 - loops) / 100.0, within(slack));
                assertThat(IntStream.range(0, plain.size()))
                        .allMatch(cell -> (plain.exits(cell) & ~braided.exits(cell)) == 0);
            }
        }
    }

    @Test
    void terrainCoversThatPercentageInPatchesAndMovesNoWall() {
        for (Walls walls : Walls.values()) {
            Maze plain = recipe(new Grid(30, 30), 7, walls, 20, 0).make();
            Maze rough = recipe(new Grid(30, 30), 7, walls, 20, 30).make();
            assertThat(plain.hasTerrain()).isFalse();
            assertThat(IntStream.range(0, plain.size())).allMatch(cell -> plain.exits(cell) == rough.exits(cell));
            int[] costly = IntStream.range(0, rough.size())
                    .filter(cell -> rough.terrain(cell) > 1)
                    .toArray();
            assertThat(100.0 * costly.length / Statistics.of(rough).floor()).isCloseTo(30, within(1.0));
            assertThat(IntStream.of(costly).map(rough::terrain).distinct()).containsOnly(2, 3, 4, 5, 6, 7, 8, 9);
            // Strewn at random, 30% of the neighbours would be terrain too.
            double together = IntStream.of(costly)
                    .map(cell -> rough.grid().beside(cell, Direction.RIGHT))
                    .filter(near -> near != Shape.NONE && !rough.isWall(near))
                    .map(near -> rough.terrain(near) > 1 ? 1 : 0)
                    .average()
                    .orElseThrow();
            assertThat(together).isGreaterThan(0.7);
        }
    }

    @Test
    void theLastFrameShowsTheMazeThatIsMadeUntraced() {
        for (Recipe recipe : recipes()) {
            Trace<Maze> trace = recipe.program().trace();
            Maze maze = recipe.make();
            Window all = Window.whole(recipe.cells());
            Cursor last = new Cursor(trace).seek(trace.total());
            assertThat(trace.result()).isEqualTo(maze);
            assertThat(last.step().kind()).isEqualTo("done");
            assertThat(last.view().shape()).isEqualTo(maze.grid());
            assertThat(last.view().walls()).isEqualTo(maze.walls());
            assertThat(last.board(all))
                    .as("%s", recipe)
                    .isEqualTo(Painter.of(maze).paint(all));
        }
    }

    @Test
    void framesAreTheSameForwardBackwardAndBySeeking() {
        for (Recipe recipe : recipes()) {
            Trace<Maze> trace = recipe.program().trace();
            Window all = Window.whole(recipe.cells());
            Cursor cursor = new Cursor(trace);
            List<Frame> forward = IntStream.rangeClosed(1, trace.total())
                    .mapToObj(step -> cursor.seek(step).frame(all))
                    .toList();
            for (int step = trace.total(); step >= 1; step--) {
                assertThat(cursor.seek(step).frame(all)).isEqualTo(forward.get(step - 1));
            }
            Dice dice = new Dice(1);
            for (int jump = 0; jump < 10; jump++) {
                int step = 1 + dice.below(trace.total());
                assertThat(cursor.seek(step).frame(all)).isEqualTo(forward.get(step - 1));
            }
        }
    }

    @Test
    void everyStepHasACaptionAndALineAndFitsThePlayer() {
        assertThat(generator.about()).hasSizeBetween(150, 450);
        for (Recipe recipe : recipes()) {
            Trace<Maze> trace = recipe.program().trace();
            Listing listing = trace.listings().in(Language.JAVA);
            Cursor cursor = new Cursor(trace);
            assertThat(cursor.view().legend()).isNotEmpty();
            assertThat(trace.kinds()).allMatch(kind -> listing.lineOf(kind) >= 0);
            for (int step = 1; step <= trace.total(); step++) {
                Frame frame = cursor.seek(step).frame(new Window(0, 0, 1, 1));
                assertThat(frame.caption())
                        .hasSizeBetween(10, 130)
                        .endsWith(".")
                        .doesNotContain("{", " – ");
                assertThat(frame.variables()).hasSizeBetween(1, 5);
                assertThat(frame.panels()).hasSizeLessThanOrEqualTo(2);
            }
        }
    }

    @Test
    void asBlocksAStepNamesTheCellOfItsRoom() {
        Recipe thin = recipe(new Grid(4, 5), 2, Walls.THIN, 50, 0);
        Recipe blocks = recipe(new Grid(4, 5), 2, Walls.BLOCK, 50, 0);
        Maze rooms = thin.make();
        List<Integer> cells =
                blocks.program().trace().steps().map(step -> step.cell()).toList();
        if (generator == Generator.SCATTER) {
            assertThat(cells)
                    .noneMatch(cell ->
                            cell != Shape.NONE && Grid.of(blocks.cells()).onBorder(cell));
        } else {
            assertThat(thin.program()
                            .trace()
                            .steps()
                            .map(step -> step.cell() == Shape.NONE ? Shape.NONE : rooms.blockOf(step.cell())))
                    .isEqualTo(cells);
        }
    }

    @Test
    void theListingFitsItsPanel() {
        Listing listing = recipes().get(0).program().trace().listings().in(Language.JAVA);
        assertThat(listing.lines()).hasSizeBetween(5, 30);
        assertThat(listing.lines())
                .allSatisfy(line ->
                        assertThat(line.text()).hasSizeLessThanOrEqualTo(58).doesNotContain("@", "step("));
    }

    @Test
    void makesStripsAsLongAsItsLimitAndRefusesLonger() {
        int side = generator.maxSide();
        assertThat(recipe(new Grid(1, side), 1, Walls.THIN, 0, 0).make().size()).isEqualTo(side);
        assertThat(recipe(new Grid(side, 2), 1, Walls.THIN, 0, 0).make().size()).isEqualTo(2 * side);
        int limit = Math.min(side, 1024);
        assertThatThrownBy(() ->
                        recipe(new Grid(3, limit + 1), 1, Walls.BLOCK, 0, 0).program())
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("at most " + limit + " rooms a side");
    }

    private static int passages(Maze maze) {
        return IntStream.range(0, maze.size())
                        .map(cell -> Integer.bitCount(maze.exits(cell)))
                        .sum()
                / 2;
    }
}
