package clew.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.draw.BoardDrawing;
import clew.draw.Looks;
import clew.draw.Overview;
import clew.draw.Palette;
import clew.draw.Picture;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Point;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Trace;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Painter;
import clew.view.Window;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

/** Pictures of every shape but the whole square, which {@link PictureFormatTest} has. */
class ShapePicturesTest {
    private static final int PITCH = 44;

    static Stream<Maze> mazes() {
        return LongStream.range(0, 18).mapToObj(RandomMazes::notPlainSquare);
    }

    private static Maze read(byte[] file) {
        return MazeReader.read(file, ReadOptions.DEFAULT).maze();
    }

    private static BufferedImage image(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static Trace<Solution> search(Maze maze) {
        return Solver.BFS.program(new Problem(maze, Order.DEFAULT, false)).trace();
    }

    private static byte[] slide(PictureFormat format, Maze maze, Window window) {
        Trace<Solution> trace = search(maze);
        Cursor cursor = new Cursor(trace).seek(trace.total());
        return format.write("", cursor.frame(window), cursor.view());
    }

    /** A drawing whose pixels are asked for by the shape's own points. */
    private record Drawn(BufferedImage image, Rectangle2D bounds, double wall) {
        static Drawn of(Maze maze, List<Integer> route) throws IOException {
            Looks looks = Looks.of(maze, Painter.of(maze).withRoute(route, CellState.ROUTE));
            BoardDrawing board = BoardDrawing.of(looks, PITCH, Palette.USUAL, false);
            Rectangle2D bounds = BoardDrawing.bounds(looks);
            byte[] png = new Picture(board.width() + 1, board.height() + 1, "", board::draw).png();
            return new Drawn(ShapePicturesTest.image(png), bounds, board.width() - PITCH * bounds.getWidth());
        }

        int at(Point point) {
            return 0xFFFFFF
                    & image.getRGB((int) (PITCH * (point.x() - bounds.getX()) + wall / 2), (int)
                            (PITCH * (point.y() - bounds.getY()) + wall / 2));
        }
    }

    @ParameterizedTest
    @MethodSource("mazes")
    void aPictureOrASlideOpensAsTheSameMaze(Maze maze) {
        List<Integer> route = Solver.BFS
                .program(new Problem(maze, Order.DEFAULT, false))
                .run()
                .path();
        assertThat(read(PictureFormat.PNG.write(maze, route))).isEqualTo(maze);
        assertThat(read(PictureFormat.SVG.write(maze, List.of()))).isEqualTo(maze);
        assertThat(read(slide(PictureFormat.SVG, maze, Window.whole(maze.shape()))))
                .isEqualTo(maze);
    }

    @ParameterizedTest
    @EnumSource(TilingKind.class)
    void inkStandsOnEveryClosedSideAndOnNoOpenOne(TilingKind kind) throws IOException {
        Tiling whole = kind.of(6, 7);
        for (Tiling tiling : List.of(whole, MaskedTiling.of(whole, cell -> whole.row(cell) > 0 && cell % 5 != 0))) {
            Maze maze = RandomMazes.on(tiling, Walls.THIN, 50, false, 1, 4);
            Drawn drawn = Drawn.of(maze, List.of());
            tiling.cells()
                    .forEach(cell -> IntStream.range(0, tiling.ports(cell))
                            .forEach(port -> assertThat(
                                            drawn.at(tiling.side(cell, port).middle()))
                                    .as("%s, port %d", tiling.name(cell), port)
                                    .isEqualTo(maze.isOpen(cell, port) ? Palette.PAPER : Palette.INK)));
        }
    }

    @ParameterizedTest
    @EnumSource(TilingKind.class)
    void theThreadCrossesTheRoutesDoorwaysAndNothingElse(TilingKind kind) throws IOException {
        Tiling tiling = kind.of(6, 7);
        Maze maze = RandomMazes.perfect(tiling, 4);
        List<Integer> route = search(maze).result().path();
        Drawn drawn = Drawn.of(maze, route);
        assertThat(route).hasSizeGreaterThan(2);
        for (int i = 0; i < route.size(); i++) {
            int cell = route.get(i);
            List<Integer> beside = route.subList(Math.max(0, i - 1), Math.min(route.size(), i + 2));
            for (int port = 0; port < tiling.ports(cell); port++) {
                assertThat(drawn.at(tiling.side(cell, port).middle()) == Palette.USUAL.route())
                        .as("%s, port %d", tiling.name(cell), port)
                        .isEqualTo(beside.contains(tiling.across(cell, port)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(TilingKind.class)
    void inkFillsEveryBlockAndNoFloor(TilingKind kind) throws IOException {
        Tiling whole = kind.of(6, 7);
        Maze maze = RandomMazes.on(MaskedTiling.of(whole, cell -> cell % 5 != 0), Walls.BLOCK, 30, false, 1, 4);
        Drawn drawn = Drawn.of(maze, List.of());
        assertThat(maze.shape()
                        .cells()
                        .filter(cell -> drawn.at(whole.centre(cell)) == Palette.INK)
                        .boxed())
                .isNotEmpty()
                .isEqualTo(maze.shape().cells().filter(maze::isWall).boxed().toList());
    }

    @ParameterizedTest
    @EnumSource(names = "SQUARE", mode = EnumSource.Mode.EXCLUDE)
    void aScreenshotOfAnotherTilingIsNotTakenForASquareMaze(TilingKind kind) throws IOException {
        for (int side : new int[] {3, 8, 20}) {
            byte[] png = PictureFormat.PNG.write(RandomMazes.perfect(kind.of(side, side), side), List.of());
            byte[] screenshot = Drawings.file(image(png), "png");
            assertThatThrownBy(() -> read(screenshot)).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void aLargeMaskedSquareKeepsItsMaskInWindowsAndInTheOverview() throws IOException {
        Grid grid = new Grid(200, 200);
        Maze maze = MazeBuilder.open(MaskedTiling.of(grid, cell -> grid.col(cell) < 100), Walls.THIN)
                .build();
        assertThat(read(slide(PictureFormat.SVG, maze, new Window(10, 97, 4, 6)))
                        .shape())
                .isEqualTo(MaskedTiling.of(new Grid(4, 6), slot -> slot % 6 < 3));
        byte[] outside = slide(PictureFormat.SVG, maze, new Window(10, 150, 4, 6));
        assertThatThrownBy(() -> read(outside)).hasMessageContaining("no open cell");
        BufferedImage overview = image(Overview.png(maze, Overview.Theme.LIGHT));
        assertThat(overview.getRGB(100, 100) >>> 24).isEqualTo(0xFF);
        assertThat(overview.getRGB(300, 100) >>> 24).isZero();
    }

    private static Maze pair(String name, int start) {
        Graph graph = new Graph(
                List.of(new Graph.Node(name, 0, new Point(1, 1)), new Graph.Node("B", 0, new Point(21, 1))),
                List.of(new Graph.Edge(0, 1, Cost.STRAIGHT), new Graph.Edge(1, 0, Cost.STRAIGHT)),
                true);
        return Maze.of(graph, start, List.of(1 - start));
    }

    @Test
    void ofTwoOppositeEdgesTheRouteIsOnTheOneThatItTakes() throws IOException {
        for (int start = 0; start < 2; start++) {
            Maze maze = pair("A", start);
            Drawn drawn = Drawn.of(maze, List.of(start, 1 - start));
            // Each edge bows to its own right.
            assertThat(drawn.at(new Point(11, 1.36)) == Palette.USUAL.route()).isEqualTo(start == 0);
            assertThat(drawn.at(new Point(11, 0.64)) == Palette.USUAL.route()).isEqualTo(start == 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<script>a('&\")</script>", "]]><!--", "北京 <b>", "תל אביב", "Łódź 🐭"})
    void aNameStaysTextInAnSvg(String name) throws Exception {
        Maze maze = pair(name, 0);
        for (byte[] svg : List.of(
                PictureFormat.SVG.write(maze, List.of()), slide(PictureFormat.SVG, maze, Window.whole(maze.shape())))) {
            Document document =
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(svg));
            assertThat(document.getDocumentElement().getTextContent()).contains(name);
            assertThat(new String(svg, UTF_8)).doesNotContain("<script", "<b>", "<!--");
            assertThat(read(svg)).isEqualTo(maze);
        }
    }

    @Test
    void aNameThatLooksLikeAStampIsNotTakenForOne() {
        Maze maze = pair("clew-maze 1:sg:AAAA:00000000", 0);
        assertThat(read(PictureFormat.SVG.write(maze, List.of()))).isEqualTo(maze);
    }

    @Test
    void aCharacterThatTheFontLacksIsShownByItsNumber() throws IOException {
        Maze maze = pair("Old 北", 0);
        try (PDDocument pdf = Loader.loadPDF(PictureFormat.PDF.write(maze, List.of()))) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("Old", "53", "17");
        }
        assertThat(Drawings.file(Drawn.of(maze, List.of()).image(), "png"))
                .isNotEqualTo(
                        Drawings.file(Drawn.of(pair("Old 京", 0), List.of()).image(), "png"));
        assertThat(PictureFormat.PDF.unprintable(maze.shape()))
                .singleElement()
                .asString()
                .contains("“Old 北”");
        assertThat(PictureFormat.SVG.unprintable(maze.shape())).isEmpty();
    }
}
