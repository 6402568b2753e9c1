package clew.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.draw.Overview;
import clew.draw.Palette;
import clew.draw.Typeface;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Trace;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Window;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFormatTest {
    private static Maze maze(Generator generator, int rows, int cols, Walls walls, int terrain) {
        return new Recipe(generator, new Grid(rows, cols), 9, walls, 10, terrain, GrowthRule.DEFAULT, 25).make();
    }

    private static Solution solve(Maze maze) {
        return Solver.BFS.program(new Problem(maze, Order.DEFAULT, false)).run();
    }

    private static BufferedImage image(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static long count(BufferedImage image, int colour) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(pixel -> (pixel & 0xFFFFFF) == colour)
                .count();
    }

    private static void assertSameWalls(Maze read, Maze maze) {
        assertThat(read.grid()).isEqualTo(maze.grid());
        assertThat(read.walls()).isEqualTo(maze.walls());
        assertThat(IntStream.range(0, maze.size()).filter(cell -> read.exits(cell) != maze.exits(cell)))
                .isEmpty();
    }

    private static Reading read(byte[] file) {
        return MazeReader.read(file, ReadOptions.DEFAULT);
    }

    /** As a screenshot would be. */
    private static byte[] pixelsOnly(byte[] png) throws IOException {
        return Drawings.file(image(png), "png");
    }

    @ParameterizedTest
    @CsvSource({
        "KRUSKAL, 1, 1, THIN, 0",
        "KRUSKAL, 1, 1, BLOCK, 0",
        "SCATTER, 1, 9, THIN, 50",
        "PRIM, 20, 31, THIN, 60",
        "PRIM, 12, 20, BLOCK, 60",
        "SCATTER, 30, 30, BLOCK, 0",
        "SIDEWINDER, 2, 2049, THIN, 20"
    })
    void clewReopensItsOwnPictures(Generator generator, int rows, int cols, Walls walls, int terrain) {
        Maze maze = maze(generator, rows, cols, walls, terrain);
        for (PictureFormat format : List.of(PictureFormat.PNG, PictureFormat.SVG)) {
            assertThat(read(format.write(maze, List.of())).maze()).isEqualTo(maze);
            assertThat(read(format.write(maze, solve(maze).path())).maze()).isEqualTo(maze);
        }
        String pasted = new String(PictureFormat.SVG.write(maze, List.of()), UTF_8).replace("\n", "\r\n");
        assertThat(MazeReader.read(pasted, ReadOptions.DEFAULT).maze()).isEqualTo(maze);
    }

    @ParameterizedTest
    @CsvSource({
        "KRUSKAL, 3, 4, THIN, 0, false",
        "BACKTRACKER, 20, 20, THIN, 0, true",
        "PRIM, 20, 31, THIN, 60, false",
        "SCATTER, 15, 15, THIN, 0, false",
        "KRUSKAL, 150, 150, THIN, 0, true",
        "SIDEWINDER, 400, 350, THIN, 20, false",
        "KRUSKAL, 3, 4, BLOCK, 0, false",
        "BACKTRACKER, 10, 10, BLOCK, 0, true",
        "SCATTER, 30, 30, BLOCK, 0, false",
        "BACKTRACKER, 350, 400, BLOCK, 0, true"
    })
    void theWallsAreReadFromPixelsAlone(
            Generator generator, int rows, int cols, Walls walls, int terrain, boolean solved) throws IOException {
        Maze maze = maze(generator, rows, cols, walls, terrain);
        byte[] png = PictureFormat.PNG.write(maze, solved ? solve(maze).path() : List.of());
        assertSameWalls(read(pixelsOnly(png)).maze(), maze);
    }

    @ParameterizedTest
    @ValueSource(strings = {"S....\n.#.#.\n#...#\n..##.\n....G", "S....\n..#..\n....G"})
    void blocksWithNoOuterWallAreReadFromPixelsAlone(String text) throws IOException {
        Maze maze = MazeReader.read(text, ReadOptions.DEFAULT).maze();
        assertThat(read(pixelsOnly(PictureFormat.PNG.write(maze, List.of()))).maze())
                .isEqualTo(maze);
    }

    @Test
    void anEditedPictureIsReadByItsPixelsThoughItKeepsTheStoredMaze() throws IOException {
        Maze before = maze(Generator.KRUSKAL, 6, 8, Walls.THIN, 0);
        Maze after = maze(Generator.PRIM, 6, 8, Walls.THIN, 0);
        for (PictureFormat format : List.of(PictureFormat.PNG, PictureFormat.SVG)) {
            String old = new String(format.write(before, List.of()), ISO_8859_1);
            String drawn = new String(format.write(after, List.of()), ISO_8859_1);
            int header = format == PictureFormat.PNG ? 8 : "<metadata>".length();
            String edited = drawn.substring(0, drawn.indexOf("clew-maze") - header)
                    + old.substring(old.indexOf("clew-maze") - header);
            assertSameWalls(read(edited.getBytes(ISO_8859_1)).maze(), after);
        }
    }

    @ParameterizedTest
    @EnumSource(Walls.class)
    void everySolversSlideReopensAsItsMaze(Walls walls) {
        Maze maze = maze(Generator.KRUSKAL, 4, 5, walls, 0);
        for (Solver solver : Solver.values()) {
            boolean diagonals = solver.id().equals("jump-point");
            if (diagonals && walls == Walls.THIN) {
                continue;
            }
            Trace<Solution> trace =
                    solver.program(new Problem(maze, Order.DEFAULT, diagonals)).trace();
            for (int step : List.of(0, trace.total() / 2, trace.total())) {
                Cursor cursor = new Cursor(trace).seek(step);
                byte[] slide = PictureFormat.SVG.write("", cursor.frame(Window.whole(maze.grid())), cursor.view());
                assertThat(read(slide).maze()).as("%s at step %d", solver, step).isEqualTo(maze);
            }
        }
    }

    @Test
    void aSlideCarriesOnlyWhatItShows() {
        Recipe recipe = new Recipe(Generator.BACKTRACKER, new Grid(6, 8), 9, Walls.THIN);
        Cursor carving = new Cursor(recipe.program().trace()).seek(0);
        Reading early = read(PictureFormat.PNG.write("", carving.frame(new Window(0, 0, 6, 8)), carving.view()));
        assertSameWalls(
                early.maze(), MazeBuilder.closed(new Grid(6, 8), Walls.THIN).build());
        assertThat(early.notes()).anyMatch(note -> note.contains("in the making"));

        Maze maze = maze(Generator.KRUSKAL, 6, 8, Walls.BLOCK, 40);
        Cursor search = new Cursor(Solver.BFS
                        .program(new Problem(maze, Order.DEFAULT, false))
                        .trace())
                .seek(5);
        Reading part = read(PictureFormat.PNG.write("", search.frame(new Window(2, 3, 5, 6)), search.view()));
        assertThat(IntStream.range(0, part.maze().size()).map(part.maze()::terrain))
                .containsExactlyElementsOf(IntStream.range(0, 30)
                        .mapToObj(slot -> maze.terrain(maze.grid().cell(2 + slot / 6, 3 + slot % 6)))
                        .toList());
        assertThat(part.notes()).anyMatch(note -> note.contains("window"));
    }

    @ParameterizedTest
    @EnumSource(Walls.class)
    void onlyASolutionDrawsTheRoute(Walls walls) throws IOException {
        Maze maze = maze(Generator.KRUSKAL, 6, 8, walls, 0);
        List<Integer> route = solve(maze).path();
        int purple = Palette.USUAL.route();
        assertThat(count(image(PictureFormat.PNG.write(maze, route)), purple)).isGreaterThan(400L * route.size());
        assertThat(count(image(PictureFormat.PNG.write(maze, List.of())), purple))
                .isZero();
        assertThat(new String(PictureFormat.SVG.write(maze, route), UTF_8)).contains("#4c1d95");
        assertThat(new String(PictureFormat.SVG.write(maze, List.of()), UTF_8))
                .doesNotContain("#4c1d95", "stroke='#ffffff'");
        try (PDDocument solved = Loader.loadPDF(PictureFormat.PDF.write(maze, route));
                PDDocument puzzle = Loader.loadPDF(PictureFormat.PDF.write(maze, List.of()))) {
            assertThat(count(new PDFRenderer(solved).renderImage(0), purple)).isPositive();
            assertThat(count(new PDFRenderer(puzzle).renderImage(0), purple)).isZero();
            assertThat(solved.getPage(0).getResources().getXObjectNames())
                    .as("images")
                    .isEmpty();
        }
    }

    @Test
    void aSlideHasTheCaptionAndTheRoute() throws IOException {
        Maze maze = maze(Generator.KRUSKAL, 6, 8, Walls.THIN, 0);
        Trace<Solution> trace = Solver.DFS_UNWIND
                .program(new Problem(maze, Order.DEFAULT, false))
                .trace();
        Cursor cursor = new Cursor(trace).seek(trace.total() - 3);
        Frame frame = cursor.frame(Window.whole(maze.grid()));
        BufferedImage slide = image(PictureFormat.PNG.write("Unwinding", frame, cursor.view()));
        assertThat(slide.getWidth()).isEqualTo(1920);
        assertThat(count(slide, Palette.USUAL.route())).isGreaterThan(20_000);
        assertThat(count(slide, Palette.USUAL.routeFill())).isGreaterThan(20_000);
        assertThat(new String(PictureFormat.SVG.write("<A & B>", frame, cursor.view()), UTF_8))
                .contains("&lt;A &amp; B&gt;", frame.caption())
                .doesNotContain("<text", "style");
        try (PDDocument pdf = Loader.loadPDF(PictureFormat.PDF.write("Unwinding", frame, cursor.view()))) {
            assertThat(new PDFTextStripper().getText(pdf).replaceAll("\\s+", " "))
                    .contains(frame.caption());
        }
    }

    @Test
    void theTypefaceHasEveryCharacterOfEveryStep() {
        Maze maze = maze(Generator.KRUSKAL, 4, 4, Walls.BLOCK, 0);
        Stream<Trace<?>> traces = Stream.concat(
                Stream.of(Solver.values())
                        .<Trace<?>>map(solver -> solver.program(new Problem(
                                        maze, Order.DEFAULT, solver.id().equals("jump-point")))
                                .trace()),
                Stream.of(Generator.values())
                        .map(generator -> new Recipe(generator, new Grid(3, 3), 1, Walls.THIN)
                                .program()
                                .trace()));
        traces.forEach(trace -> {
            Cursor cursor = new Cursor(trace);
            StringBuilder text = new StringBuilder();
            cursor.view()
                    .legend()
                    .forEach(key -> text.append(key.meaning()).append(key.look().label()));
            for (int step = 1; step <= trace.total(); step++) {
                Frame frame = cursor.seek(step).frame(Window.whole(cursor.view().shape()));
                text.append(frame.caption()).append(frame.variables());
                IntStream.range(0, frame.board().size())
                        .forEach(slot -> text.append(frame.board().look(slot).label()));
            }
            assertThat(text.codePoints()
                            .distinct()
                            .filter(character -> !Typeface.canPrint(character))
                            .mapToObj(Character::toString))
                    .isEmpty();
        });
    }

    @Test
    void theOverviewIsSmallAndColoursCellsByWhenTheyWereVisited() throws IOException {
        Grid grid = new Grid(600, 1200);
        Maze field = MazeBuilder.open(grid, Walls.BLOCK).build(0, List.of(grid.cell(0, 1199)));
        BufferedImage overview = image(Overview.png(field, solve(field), Overview.Theme.LIGHT));
        assertThat(overview.getWidth()).isEqualTo(520);
        assertThat(overview.getHeight()).isEqualTo(260);
        Color early = new Color(overview.getRGB(10, 10));
        Color late = new Color(overview.getRGB(400, 110));
        assertThat(early.getGreen()).as("green, early").isGreaterThan(early.getBlue() + 20);
        assertThat(late.getBlue()).as("blue, late").isGreaterThan(late.getGreen() + 50);
        assertThat(overview.getRGB(500, 250) & 0xFFFFFF).as("never visited").isEqualTo(Palette.PAPER);
        assertThat(overview.getRGB(260, 0) & 0xFFFFFF).as("the route").isEqualTo(Palette.USUAL.route());
    }
}
