package clew.learn.worksheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.generate.level.MeasuredMaze;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import clew.shape.mask.Outline;
import clew.solve.Solution;
import clew.space.Order;
import clew.space.Problem;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetTest {
    private static Worksheet sheet(
            Generator generator, int side, int count, int perPage, String title, Exercise exercise) {
        Recipe recipe = new Recipe(generator, new Grid(side, side), 42, Walls.THIN);
        return new Worksheet(
                recipe, Grading.BY_SIZE, count, perPage, Paper.A4, title, true, exercise, Order.parse("ulrd"), true);
    }

    private static Worksheet titled(String title) {
        return sheet(Generator.PRIM, 5, 1, 1, title, Exercise.ROUTE);
    }

    private static byte[] pdf(Worksheet sheet) {
        return new Pages(sheet, ClassSet.first(sheet.count(), sheet), new CodeLinks("http://clew.test")).pdf();
    }

    private static String text(Worksheet sheet, int page) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf(sheet))) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setStartPage(page);
            stripper.setEndPage(page);
            return stripper.getText(document).replaceAll("\\s+", " ");
        }
    }

    @ParameterizedTest
    @EnumSource(Generator.class)
    void aHundredMazesAreDifferentSolvableAndAlike(Generator generator) {
        for (Exercise exercise : List.of(Exercise.ROUTE, Exercise.DFS, Exercise.BFS)) {
            Worksheet sheet = sheet(generator, 10, 100, 2, "", exercise);
            List<MeasuredMaze> puzzles = ClassSet.first(100, sheet);
            List<Solution> answers =
                    puzzles.stream().map(puzzle -> sheet.solve(puzzle.make())).toList();
            assertThat(puzzles.stream().map(MeasuredMaze::make)).hasSize(100).doesNotHaveDuplicates();
            assertThat(puzzles)
                    .allMatch(puzzle -> sheet.solve(puzzle.make()).found()
                            && puzzle.recipe().make().equals(puzzle.make()));
            assertAlike(answers, Solution::moves);
            if (exercise != Exercise.ROUTE) {
                assertAlike(answers, Solution::visited);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aDepthFirstExerciseHasWrongTurnsToNumber(long seed) {
        Recipe recipe = new Recipe(Generator.BACKTRACKER, new Grid(12, 12), seed, Walls.THIN);
        Worksheet sheet =
                new Worksheet(recipe, Grading.BY_SIZE, 30, 2, Paper.A4, "", true, Exercise.DFS, Order.DEFAULT, true);
        assertThat(ClassSet.first(30, sheet))
                .allMatch(puzzle -> sheet.solve(puzzle.make()).visited()
                        > sheet.solve(puzzle.make()).path().size());
    }

    private static void assertAlike(List<Solution> answers, ToIntFunction<Solution> measure) {
        IntSummaryStatistics all = answers.stream().mapToInt(measure).summaryStatistics();
        assertThat((double) all.getMax()).isLessThanOrEqualTo(all.getMin() * 1.1 / 0.9);
    }

    @Test
    void aSeedKeepsItsSetAndALongerSetBeginsWithAShorter() {
        Worksheet sheet = sheet(Generator.BACKTRACKER, 12, 5, 2, "Mazes", Exercise.DFS);
        assertThat(pdf(sheet)).isEqualTo(pdf(sheet));
        assertThat(ClassSet.first(5, sheet).stream()
                        .map(puzzle -> puzzle.recipe().seed())
                        .limit(3))
                .containsExactly(388812462L, 125334487L, 620762478L);
        assertThat(ClassSet.first(3, sheet).stream()
                        .map(puzzle -> puzzle.recipe().seed()))
                .containsExactly(388812462L, 125334487L, 620762478L);
    }

    @ParameterizedTest
    @CsvSource({"7, 1, 14", "7, 2, 8", "7, 4, 4", "7, 6, 4", "6, 6, 2"})
    void keysFollowOnPagesOfTheirOwn(int count, int perPage, int pages) throws IOException {
        Worksheet sheet = sheet(Generator.PRIM, 5, count, perPage, "", Exercise.ROUTE);
        try (PDDocument document = Loader.loadPDF(pdf(sheet))) {
            assertThat(document.getNumberOfPages()).isEqualTo(pages);
            assertThat(document.getPage(pages / 2 - 1).getAnnotations())
                    .map(link -> ((PDActionURI) ((PDAnnotationLink) link).getAction()).getURI())
                    .isNotEmpty()
                    .allMatch(link -> link.startsWith("http://clew.test/walk?") && !link.contains("solver"));
            assertThat(document.getPage(pages / 2).getAnnotations()).hasSize(perPage);
        }
        assertThat(text(sheet, pages / 2)).contains("Name", "Maze " + count).doesNotContain("Answer", "moves");
        assertThat(text(sheet, pages))
                .contains("Answer key", "Maze " + count + " · ")
                .doesNotContain("Name");
    }

    @ParameterizedTest
    @EnumSource(names = {"DFS", "BFS"})
    void theExerciseStatesItsOrderAndOnlyTheKeyNumbersTheCells(Exercise exercise) throws IOException {
        Worksheet sheet = sheet(Generator.PRIM, 5, 1, 1, "", exercise);
        Maze maze = ClassSet.first(1, sheet).get(0).make();
        List<Integer> visits = exercise.solver()
                .program(new Problem(maze, Order.parse("ulrd"), false))
                .run()
                .visits()
                .boxed()
                .toList();
        String inReadingOrder = visits.stream()
                .sorted()
                .map(cell -> String.valueOf(visits.indexOf(cell) + 1))
                .collect(Collectors.joining(" "));
        assertThat(text(sheet, 1)).contains("up, left, right, down", ". Maze 1 1 Start Finish Clew");
        assertThat(text(sheet, 2)).contains("up, left, right, down", "numbered " + inReadingOrder + " Start");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Łódź, façade & <Übung> ficheiro",
                "Λαβύρινθοι για την τάξη",
                "Лабиринты: їжак, ђак",
                "Mê cung lớp 7"
            })
    void titlesPrintInLatinGreekAndCyrillic(String title) throws IOException {
        assertThat(text(titled(Normalizer.normalize(title, Normalizer.Form.NFD)), 1))
                .startsWith(title);
    }

    @ParameterizedTest
    @CsvSource({"Maze 迷路, “迷” (U+8FF7", "Mice 🐭, '“🐭” (U+1F42D, mouse face)'", "מבוך, U+05DE", "a\u0007b, U+0007"})
    void aCharacterThatCannotBePrintedIsNamed(String title, String named) {
        assertThatThrownBy(() -> titled(title)).isInstanceOf(Refusal.class).hasMessageContaining(named);
    }

    private static Worksheet shaped(TilingKind kind, @Nullable Mask mask, int side, int perPage, Exercise exercise) {
        Recipe recipe =
                new Recipe(Generator.KRUSKAL, kind.of(side, side), 42, Walls.THIN, 50, 0, GrowthRule.DEFAULT, 25, mask);
        return new Worksheet(
                recipe, Grading.BY_SIZE, 4, perPage, Paper.A4, "", true, exercise, Order.parse("ulrd"), true);
    }

    @ParameterizedTest
    @EnumSource(TilingKind.class)
    void aMaskedSetHoldsTheMazesThatItsRecipesMake(TilingKind kind) {
        Worksheet sheet = shaped(kind, Outline.HEART, 12, 2, Exercise.ROUTE);
        assertThat(ClassSet.first(4, sheet))
                .allMatch(puzzle -> puzzle.make().shape() instanceof MaskedTiling
                        && sheet.solve(puzzle.make()).found()
                        && puzzle.recipe().make().equals(puzzle.make()));
    }

    /** Does the exercise as a pupil would, from the printed words and the directions of the neighbours. */
    @ParameterizedTest
    @CsvSource({
        "SQUARE, 'up, left, right, down'",
        "HEX, 'down-right, right, up-right, up-left, left, down-left'",
        "TRIANGLE, 'down, right, up, left'",
        "ROUND, 'inward, clockwise, outward, anticlockwise'"
    })
    void followingThePrintedOrderGivesTheKey(TilingKind kind, String order) throws IOException {
        Worksheet sheet = shaped(kind, null, 6, 1, Exercise.BFS);
        assertThat(text(sheet, 1)).contains("in the order " + order + ".");
        assertThat(text(sheet, 1).contains("take them anticlockwise")).isEqualTo(kind == TilingKind.ROUND);
        List<String> ways = List.of(order.split(", ", -1));
        Tiling tiling = sheet.recipe().rooms();
        for (MeasuredMaze puzzle : ClassSet.first(4, sheet)) {
            Maze maze = puzzle.make();
            List<Integer> queue = new ArrayList<>(List.of(maze.start()));
            int taken = 0;
            for (; !maze.isGoal(queue.get(taken)); taken++) {
                int cell = queue.get(taken);
                IntStream.range(0, tiling.ports(cell))
                        .filter(port -> maze.isOpen(cell, port))
                        .boxed()
                        .sorted(Comparator.<Integer>comparingInt(port -> ways.indexOf(tiling.way(cell, port)))
                                // A ring's places run clockwise from the top.
                                .thenComparingInt(port -> -tiling.col(tiling.across(cell, port))))
                        .map(port -> tiling.across(cell, port))
                        .filter(near -> !queue.contains(near))
                        .forEachOrdered(queue::add);
            }
            assertThat(sheet.solve(puzzle.make()).visits().boxed())
                    .containsExactlyElementsOf(queue.subList(0, taken + 1));
        }
    }

    @ParameterizedTest
    @CsvSource({"HEX, 14 rows and 16 columns, 14", "TRIANGLE, 8 rows and 19 columns, 8", "ROUND, 6 rings, 6"})
    void theSizeThatARefusalNamesFits(TilingKind kind, String named, int side) {
        assertThatThrownBy(() -> shaped(kind, null, side + 1, 6, Exercise.DFS)).hasMessageContaining("up to " + named);
        assertThat(shaped(kind, null, side, 6, Exercise.DFS).pages()).isEqualTo(2);
    }

    @Test
    void thePaperIsTurnedOnlyForAWideMaze() {
        for (int cols : new int[] {10, 40}) {
            Recipe recipe = new Recipe(Generator.PRIM, new Grid(10, cols), 1, Walls.THIN);
            Worksheet sheet = new Worksheet(
                    recipe, Grading.BY_SIZE, 2, 2, Paper.A4, "", true, Exercise.ROUTE, Order.DEFAULT, true);
            assertThat(new Pages(sheet, ClassSet.first(2, sheet), null).page(1).width())
                    .isEqualTo(cols == 10 ? Paper.A4.width() : Paper.A4.height());
        }
    }

    @Test
    void whatCannotBeMadeIsRefusedWithTheLimit() {
        assertThatThrownBy(() -> titled("x".repeat(81))).hasMessageContaining("at most 80 characters");
        assertThatThrownBy(() -> sheet(Generator.PRIM, 14, 1, 6, "", Exercise.DFS))
                .hasMessageContaining("up to 13 rows");
        assertThatThrownBy(() -> pdf(sheet(Generator.KRUSKAL, 2, 5, 1, "", Exercise.ROUTE)))
                .hasMessageContaining("only 4 different mazes");
    }
}
