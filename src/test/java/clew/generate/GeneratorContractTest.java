package clew.generate;

import static clew.testing.Highlights.lineOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import clew.Refusal;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.MaskedTiling;
import clew.shape.RoundGrid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TriangleGrid;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Painter;
import clew.view.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What every generator in the catalogue must do. */
@ParameterizedClass
@EnumSource(Generator.class)
class GeneratorContractTest {
    private final Generator generator;

    GeneratorContractTest(Generator generator) {
        this.generator = generator;
    }

    private Recipe recipe(Tiling rooms, long seed, Walls walls, int loops, int terrain) {
        GrowthRule rule = List.of(GrowthRule.values()).get(Math.floorMod(seed, GrowthRule.values().length));
        return new Recipe(generator, rooms, seed, walls, loops, terrain, rule, Recipe.DEFAULT_DENSITY);
    }

    private boolean makesPerfectMazes() {
        return generator != Generator.SCATTER && !generator.makesBlocks();
    }

    private List<Tiling> shapes() {
        return Tilings.SMALL.stream().filter(generator::runsOn).toList();
    }

    private List<Walls> wallsOn(Tiling shape) {
        return Stream.of(Walls.values())
                .filter(walls -> walls == Walls.THIN ? !generator.makesBlocks() : generator.allowsBlocksOn(shape))
                .toList();
    }

    /** Every shape with each kind of wall that it can have, in turn plain and with loops and terrain. */
    private List<Recipe> recipes() {
        List<Recipe> recipes = new ArrayList<>();
        for (Tiling shape : shapes()) {
            for (Walls walls : wallsOn(shape)) {
                int seed = recipes.size();
                recipes.add(seed % 3 == 0 ? recipe(shape, seed, walls, 0, 0) : recipe(shape, -seed, walls, 60, 40));
            }
        }
        return recipes;
    }

    /** Only scatter promises no way through. */
    @Test
    void joinsItsCellsAsItPromises() {
        if (generator.makesBlocks()) {
            checkAllFloorIsJoined();
        } else if (makesPerfectMazes()) {
            checkMazesArePerfect();
        }
    }

    private void checkMazesArePerfect() {
        for (Tiling shape : shapes()) {
            for (long seed = 0; seed < 12; seed++) {
                Maze maze = recipe(shape, seed, Walls.THIN, 0, 0).make();
                assertThat(maze.shape()).isEqualTo(shape);
                if (shape.count() == shape.size()) {
                    assertThat(maze.start()).isZero();
                    assertThat(maze.goals()).containsExactly(shape.size() - 1);
                }
                Graph<Integer, DefaultEdge> passages = Passages.of(maze);
                assertThat(passages.vertexSet()).hasSize(shape.count());
                assertThat(passages.edgeSet()).hasSize(shape.count() - 1);
                assertThat(GraphTests.isConnected(passages))
                        .as("%s, seed %d", shape.words(), seed)
                        .isTrue();
            }
        }
    }

    private void checkAllFloorIsJoined() {
        Stream.concat(shapes().stream(), larger()).forEach(shape -> {
            for (long seed = 0; seed < 12; seed++) {
                Maze maze = recipe(shape, seed, Walls.THIN, 0, 0).make();
                assertThat(maze.walls()).isEqualTo(Walls.BLOCK);
                assertThat(GraphTests.isConnected(Passages.of(maze)))
                        .as("%s, seed %d", shape.words(), seed)
                        .isTrue();
            }
        });
    }

    private Stream<Tiling> larger() {
        return Stream.of(
                        new Grid(24, 24),
                        new HexGrid(24, 24),
                        new TriangleGrid(20, 36),
                        new RoundGrid(14),
                        MaskedTiling.of(new Grid(24, 24), cell -> cell % 24 < 14 || cell / 24 > 9))
                .filter(generator::runsOn);
    }

    @Test
    void refusesAShapeOrAKindOfWallThatItCannotMake() {
        for (Tiling shape : Tilings.SMALL) {
            Recipe blocks = recipe(shape, 1, Walls.BLOCK, 0, 0);
            if (!generator.runsOn(shape)) {
                assertThatThrownBy(blocks::make)
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining("needs a whole grid of square cells");
            } else if (!generator.allowsBlocksOn(shape)) {
                assertThatThrownBy(blocks::make)
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining("only between square cells");
            } else {
                assertThat(blocks.make().shape()).isEqualTo(blocks.cells());
            }
        }
    }

    @Test
    void asBlocksItHasAClosedOuterWallAndTheSameRooms() {
        for (Tiling shape :
                shapes().stream().filter(shape -> shape.square().isPresent()).toList()) {
            for (int loops : new int[] {0, 50}) {
                Maze maze = recipe(shape, 5, Walls.BLOCK, loops, 0).make();
                Shape cells = maze.shape();
                assertThat(maze.grid()).isEqualTo(new Grid(2 * shape.rows() + 1, 2 * shape.cols() + 1));
                assertThat(cells.cells()
                                .filter(cell ->
                                        IntStream.range(0, 8).anyMatch(port -> cells.across(cell, port) == Shape.NONE)))
                        .isNotEmpty()
                        .allMatch(maze::isWall);
                if (makesPerfectMazes()) {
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
        larger().forEach(shape -> wallsOn(shape).forEach(walls -> {
            Maze plain = recipe(shape, 3, walls, 0, 0).make();
            long deadEnds = deadEnds(plain);
            for (int loops : new int[] {10, 100}) {
                Maze braided = recipe(shape, 3, walls, loops, 0).make();
                // Among obstacles a few dead ends lead nowhere when opened.
                double slack = makesPerfectMazes() ? loops == 100 ? 0 : 2 : 0.2 * deadEnds + 3;
                assertThat((double) deadEnds(braided))
                        .as(shape.words())
                        .isCloseTo(deadEnds * (100 - loops) / 100.0, within(slack));
                assertThat(plain.shape()
                                .cells()
                                .allMatch(cell -> (plain.openPorts(cell) & ~braided.openPorts(cell)) == 0))
                        .isTrue();
            }
        }));
    }

    /** Leaves out a corner cell that has only one neighbour, and so no wall to open. */
    private static long deadEnds(Maze maze) {
        Shape shape = maze.shape();
        return shape.cells()
                .filter(cell -> IntStream.range(0, shape.ports(cell))
                                .filter(port -> maze.isOpen(cell, port))
                                .count()
                        == 1)
                .filter(cell -> neighbours(shape, cell).count() > 1)
                .count();
    }

    private static IntStream neighbours(Shape shape, int cell) {
        return IntStream.range(0, shape.ports(cell))
                .map(port -> shape.across(cell, port))
                .filter(near -> near != Shape.NONE);
    }

    @Test
    void terrainCoversThatPercentageInPatchesAndMovesNoWall() {
        larger().forEach(shape -> wallsOn(shape).forEach(walls -> {
            Maze plain = recipe(shape, 7, walls, 20, 0).make();
            Maze rough = recipe(shape, 7, walls, 20, 30).make();
            assertThat(plain.hasTerrain()).isFalse();
            assertThat(rough.sharedOpenPorts()).isEqualTo(plain.sharedOpenPorts());
            int[] floor =
                    rough.shape().cells().filter(cell -> !rough.isWall(cell)).toArray();
            int[] costly =
                    IntStream.of(floor).filter(cell -> rough.terrain(cell) > 1).toArray();
            assertThat(100.0 * costly.length / floor.length).isCloseTo(30, within(1.0));
            assertThat(IntStream.of(costly).map(rough::terrain).distinct()).containsOnly(2, 3, 4, 5, 6, 7, 8, 9);
            // Strewn at random, 30% of the neighbours would be terrain too.
            double together = IntStream.of(costly)
                    .flatMap(cell -> neighbours(rough.shape(), cell))
                    .filter(near -> !rough.isWall(near))
                    .map(near -> rough.terrain(near) > 1 ? 1 : 0)
                    .average()
                    .orElseThrow();
            assertThat(together).isGreaterThan(0.7);
        }));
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
            assertThat(last.view().shape()).isEqualTo(maze.shape());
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
            assertThat(trace.kinds()).allMatch(kind -> lineOf(listing, kind) >= 0);
            for (int step = 1; step <= trace.total(); step++) {
                Frame frame = cursor.seek(step).frame(Window.whole(recipe.cells()));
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
        if (!makesPerfectMazes()) {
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
                        assertThat(line.text()).hasSizeLessThanOrEqualTo(58).doesNotContain("@", "step(", "protected"));
        String code = listing.lines().stream().map(Listing.Line::text).collect(Collectors.joining("\n"));
        assertThat(code.replaceAll("//.*", ""))
                .as("an empty branch, or a count for the display")
                .doesNotContainPattern("\\{\\s*}|\\.add\\(1\\)");
    }

    @Test
    void makesStripsAsLongAsItsLimitAndRefusesLonger() {
        int side = generator.maxSide();
        for (Grid strip : List.of(new Grid(1, side), new Grid(side, 2))) {
            Recipe recipe = recipe(strip, 1, Walls.THIN, 0, 0);
            assertThat(recipe.make().shape()).isEqualTo(recipe.cells());
        }
        int limit = Math.min(side, 1024);
        assertThatThrownBy(() ->
                        recipe(new Grid(3, limit + 1), 1, Walls.BLOCK, 0, 0).program())
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("at most " + limit + " rooms a side");
    }
}
