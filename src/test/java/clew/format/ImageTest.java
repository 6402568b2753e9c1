package clew.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Layout;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.Role;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
    private static final Maze THIN = Samples.perfect(11, 14, 7);
    private static final Maze BLOCKS = THIN.asBlocks();

    @ParameterizedTest
    @CsvSource({
        "png, 1, 0, false", "gif, 1, 0, false", "bmp, 1, 3, false", "jpeg, 1, 0, false", "png, 1.5, 0, false",
        "png, 2, 1, false", "png, 2.5, 0, false", "png, 3.3, 7, true", "png, 17.15, 0, false", "png, 17.15, 20, true",
        "jpeg, 4, 0, false", "jpeg, 9.7, 11, true", "gif, 6.25, 5, true", "bmp, 10, 10, false"
    })
    void blocksAreReadAtAnyScale(String format, double scale, int margin, boolean smooth) {
        assertThat(read(Drawings.blocks(BLOCKS, scale, margin, smooth), format).maze())
                .isEqualTo(BLOCKS);
    }

    @ParameterizedTest
    @CsvSource({
        "png, 16, 2, 0, false", "gif, 16, 2, 1, false", "jpeg, 16, 2, 9, false", "bmp, 5, 1, 0, false",
        "png, 4, 1, 0, false", "png, 17.15, 1, 8, true", "jpeg, 12.5, 2.5, 8, true", "png, 40, 12, 30, true"
    })
    void thinWallsAreReadWithTheirGaps(String format, double pitch, double wall, int margin, boolean smooth) {
        Reading reading = read(Drawings.thin(THIN, pitch, wall, margin, smooth), format);
        assertThat(reading.maze()).isEqualTo(THIN);
        assertThat(reading.notes()).anyMatch(note -> note.contains("opening"));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 12.4})
    void withNoOuterWallARowOfFloorIsKept(double scale) {
        MazeBuilder builder = MazeBuilder.from(Samples.random(new Grid(9, 12), Walls.BLOCK, 0.35, false, 3));
        for (int cell = 0; cell < 12; cell++) {
            builder.terrain(cell, 1);
        }
        Maze maze = builder.build();
        assertThat(read(Drawings.blocks(maze, scale, 0, false), "png").maze()).isEqualTo(maze);
    }

    @Test
    void transparentIsFloorWhateverItsColour() {
        BufferedImage drawn = Drawings.blocks(BLOCKS, 3, 2, false);
        BufferedImage image = new BufferedImage(drawn.getWidth(), drawn.getHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, drawn.getRGB(x, y) == -1 ? 0 : 0xFF000000);
            }
        }
        assertThat(read(image, "png").maze()).isEqualTo(BLOCKS);
    }

    @Test
    void aColouredSolutionAndSmallMarksAreFloor() {
        BufferedImage image = Drawings.thin(THIN, 20, 2, 0, false);
        Graphics2D pen = Drawings.pen(image, true);
        pen.fillOval(48, 48, 7, 7);
        pen.setColor(Color.RED);
        Samples.route(THIN)
                .forEach(cell -> pen.fillRect(
                        20 * THIN.grid().col(cell) + 5, 20 * THIN.grid().row(cell) + 5, 12, 12));
        Reading reading = read(image, "png");
        assertThat(reading.maze()).isEqualTo(THIN);
        assertThat(reading.notes()).anyMatch(note -> note.contains("Markings in"));
    }

    @Test
    void aRandomStyleGivesTheSameMazeOrARefusalAndNineInTenAreRead() {
        int styles = 300;
        int read = 0;
        for (int seed = 0; seed < styles; seed++) {
            PictureStyle style = new PictureStyle(seed);
            Maze maze;
            try {
                maze = MazeReader.read(style.file(), ReadOptions.DEFAULT).maze();
            } catch (Refusal askedOrRefused) {
                continue;
            }
            read++;
            assertThat(Samples.shown(maze.withEnds(style.maze.start(), style.maze.goals())))
                    .as("seed %d: %s", seed, style.traits)
                    .isEqualTo(Samples.shown(style.maze));
            if (style.marksEnds) {
                assertThat(maze).as("seed %d: %s", seed, style.traits).isEqualTo(style.maze);
            }
        }
        assertThat(read).isGreaterThan(styles * 9 / 10);
    }

    @Test
    void aSpreadsheetCroppedBeforeItsLastRulesKeepsItsLastRowAndColumn() {
        List<String> rows = List.of("S..#....", ".#.#.##.", ".#...#..", ".####.#.", "...#....", ".#...#.G");
        BufferedImage sheet = Drawings.paper(360, 280);
        Graphics2D pen = Drawings.pen(sheet, false);
        for (int cell = 0; cell < 48; cell++) {
            int x = 40 + 40 * (cell % 8);
            int y = 40 + 40 * (cell / 8);
            pen.setColor(List.of(Color.WHITE, Color.DARK_GRAY, Color.GREEN, Color.RED)
                    .get(".#SG".indexOf(rows.get(cell / 8).charAt(cell % 8))));
            pen.fillRect(x, y, 40, 40);
            pen.setColor(Color.LIGHT_GRAY);
            pen.drawRect(x, y, 40, 40);
            pen.setColor(Color.BLACK);
            pen.drawOval(x + 15, 14, 7, 10);
            pen.drawOval(15, y + 14, 7, 10);
        }

        assertThat(Samples.shown(read(sheet, "png").maze())).isEqualTo(String.join("/", rows));
    }

    @Test
    void aTitleAndAxesAreLeftOutWithANote() {
        BufferedImage maze = Drawings.blocks(BLOCKS, 11.3, 0, false);
        BufferedImage plot = Drawings.paper(maze.getWidth() + 120, maze.getHeight() + 90);
        Graphics2D pen = Drawings.pen(plot, true);
        pen.drawImage(maze, 70, 50, null);
        for (int tick = 0; tick < 5; tick++) {
            pen.fillRect(66, 55 + 57 * tick, 4, 1);
            pen.drawOval(50, 50 + 57 * tick, 7, 10);
            pen.drawOval(150 + 12 * tick, 20, 9, 14);
        }
        Reading reading = read(plot, "png");
        assertThat(reading.maze()).isEqualTo(BLOCKS);
        assertThat(reading.notes()).anyMatch(note -> note.contains("a title or axes"));
    }

    @Test
    void aRouteInTheWallsOwnColourIsNotTakenForWalls() {
        BufferedImage image = Drawings.thin(THIN, 24, 3, 10, false);
        List<Integer> route = Samples.route(THIN);
        Graphics2D pen = Drawings.pen(image, false);
        pen.setStroke(new BasicStroke(3));
        pen.drawPolyline(
                route.stream().mapToInt(cell -> 23 + 24 * THIN.grid().col(cell)).toArray(),
                route.stream().mapToInt(cell -> 23 + 24 * THIN.grid().row(cell)).toArray(),
                route.size());
        assertThatThrownBy(() -> read(image, "png")).hasMessageContaining("no clean grid");
    }

    @Test
    void gridLinesThroughTheCellsDoNotDoubleTheMaze() {
        BufferedImage image = Drawings.blocks(BLOCKS, 20, 0, false);
        Graphics2D pen = Drawings.pen(image, false);
        pen.setColor(Color.LIGHT_GRAY);
        for (int line = 10; line < image.getWidth(); line += 20) {
            pen.fillRect(line, 0, 1, image.getHeight());
            pen.fillRect(0, line, image.getWidth(), 1);
        }
        assertThat(read(image, "png").maze()).isEqualTo(BLOCKS);
    }

    @Test
    void aColourInDoubtIsAskedForAndANearColourAnswers() {
        BufferedImage image = Drawings.blocks(BLOCKS, 10, 0, false);
        Graphics2D pen = Drawings.pen(image, false);
        pen.setColor(new Color(0x2060d0));
        IntStream.range(0, 6).forEach(pool -> pen.fillRect(30 + 40 * pool, 50, 10, 10));
        byte[] file = Drawings.file(image, "png");
        assertThatThrownBy(() -> MazeReader.read(file, ReadOptions.DEFAULT))
                .isInstanceOf(UnclearLegend.class)
                .hasMessageContaining("#2060d0");
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT.withRole("#2255dd", Role.FLOOR))
                        .maze())
                .isEqualTo(BLOCKS);
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT.withRole("#2060d0", Role.WALL))
                        .maze()
                        .isWall(BLOCKS.grid().cell(5, 3)))
                .isTrue();
    }

    @Test
    void theUserSwapsTheEndsOfThinWalls() {
        BufferedImage image = Drawings.thin(THIN, 20, 2, 0, false);
        Graphics2D pen = Drawings.pen(image, false);
        pen.setColor(Color.GREEN);
        pen.fillRect(42, 22, 18, 18);
        pen.setColor(Color.RED);
        pen.fillRect(102, 82, 18, 18);
        int green = THIN.grid().cell(1, 2);
        int red = THIN.grid().cell(4, 5);
        assertThat(read(image, "png").maze()).isEqualTo(THIN.withEnds(green, List.of(red)));
        Reading swapped = MazeReader.read(
                Drawings.file(image, "png"),
                ReadOptions.DEFAULT.withRole("#ff0000", Role.START).withRole("#0000ff", Role.WALL));
        assertThat(swapped.maze()).isEqualTo(THIN.withEnds(red, List.of(green)));
        assertThat(swapped.legend().symbols(Role.GOAL)).containsExactly("#00ff00");
        assertThat(swapped.notes()).anyMatch(note -> note.contains("No cell has the colour #0000ff"));
    }

    @Test
    void wideRoomsOnAFineGridAreReadOnceTheUserSaysSo() {
        MazeBuilder rooms = MazeBuilder.open(new Grid(61, 61), Walls.BLOCK);
        IntStream.range(0, 61 * 61)
                .filter(cell -> (cell / 61 % 20 == 0 && cell % 61 != 27) || (cell % 61 % 30 == 0 && cell / 61 != 33))
                .forEach(rooms::block);
        IntStream.range(0, 50).forEach(rock -> rooms.block(61 * (3 + rock / 10) + 4 + rock % 10));
        byte[] file = Drawings.file(Drawings.blocks(rooms.build(), 3, 0, false), "png");
        assertThatThrownBy(() -> MazeReader.read(file, ReadOptions.DEFAULT))
                .hasMessageContaining("“Cells are drawn as” to “Walls as blocks”");
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT.withLayout(Layout.BLOCK))
                        .maze()
                        .withEnds(27, List.of(27)))
                .isEqualTo(rooms.build(27, List.of(27)));
    }

    /** The stored picture is the upright one under the inverse of each orientation's turn. */
    @ParameterizedTest
    @CsvSource({
        "1, 1,0,0,1",
        "2, -1,0,0,1",
        "3, -1,0,0,-1",
        "4, 1,0,0,-1",
        "5, 0,1,1,0",
        "6, 0,-1,1,0",
        "7, 0,-1,-1,0",
        "8, 0,1,-1,0"
    })
    void aJpegIsTurnedAsItsExifSays(byte orientation, int m00, int m10, int m01, int m11) {
        BufferedImage upright = Drawings.blocks(BLOCKS, 8, 0, false);
        AffineTransform turn = new AffineTransform(m00, m10, m01, m11, 0, 0);
        Rectangle bounds =
                turn.createTransformedShape(upright.getRaster().getBounds()).getBounds();
        BufferedImage stored = Drawings.paper(bounds.width, bounds.height);
        Graphics2D pen = stored.createGraphics();
        pen.translate(-bounds.x, -bounds.y);
        pen.drawImage(upright, turn, null);
        byte[] jpeg = Drawings.file(stored, "jpeg");
        byte[] exif =
                HexFormat.of().parseHex("ffe100224578696600004d4d002a00000008000101120003000000010000000000000000");
        exif[29] = orientation;
        byte[] file = ByteBuffer.allocate(jpeg.length + exif.length)
                .put(jpeg, 0, 2)
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT).maze()).isEqualTo(BLOCKS);
    }

    @Test
    void aCmykJpegIsRead() throws IOException {
        try (InputStream file = ImageTest.class.getResourceAsStream("/pictures/cmyk.jpg")) {
            assertThat(Samples.shown(MazeReader.read(file.readAllBytes(), ReadOptions.DEFAULT)
                            .maze()))
                    .isEqualTo("#######/#S..#G#/###.#.#/#.....#/#######");
        }
    }

    @Test
    void theUserChoosesThinWallsOrBlocks() {
        byte[] file = Drawings.file(Drawings.blocks(BLOCKS, 2, 0, false), "png");
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT).layouts())
                .containsExactly(Layout.THIN, Layout.BLOCK, Layout.PIXEL);
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT.withLayout(Layout.THIN))
                        .maze())
                .isEqualTo(THIN);
        assertThat(MazeReader.read(file, ReadOptions.DEFAULT.withLayout(Layout.PIXEL))
                        .maze()
                        .grid())
                .isEqualTo(new Grid(46, 58));
    }

    @Test
    void whatIsNoCleanGridIsRefused() {
        BufferedImage rings = Drawings.paper(300, 300);
        for (int radius = 20; radius < 150; radius += 20) {
            Drawings.pen(rings, false).drawOval(150 - radius, 150 - radius, 2 * radius, 2 * radius);
        }
        BufferedImage tilted = Drawings.paper(300, 260);
        Graphics2D pen = Drawings.pen(tilted, true);
        pen.rotate(0.05);
        pen.drawImage(Drawings.thin(THIN, 16, 2, 0, false), 30, 10, null);
        BufferedImage noise = Drawings.paper(120, 90);
        SplittableRandom random = new SplittableRandom(1);
        for (int pixel = 0; pixel < 120 * 90; pixel++) {
            noise.setRGB(pixel % 120, pixel / 120, random.nextInt(256) * 0x010101);
        }
        BufferedImage disc = Drawings.paper(200, 200);
        Drawings.pen(disc, false).fillOval(20, 20, 160, 160);
        for (BufferedImage image : List.of(rings, tilted, noise, disc)) {
            assertThatThrownBy(() -> read(image, "png"))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("no clean grid");
        }
        assertThatThrownBy(() -> read(Drawings.paper(9, 9), "png")).hasMessageContaining("one shade");
    }

    @Test
    void theSizeIsJudgedFromTheHeader() {
        byte[] file = Drawings.file(Drawings.paper(1, 1), "png");
        ByteBuffer.wrap(file).putInt(16, 5001).putInt(20, 5000);
        assertThatThrownBy(() -> MazeReader.read(file, ReadOptions.DEFAULT)).hasMessageContaining("25 megapixels");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
    void aFileCutShortIsRefused(String format) {
        byte[] file = Drawings.file(Drawings.blocks(BLOCKS, 8, 0, false), format);
        assertThatThrownBy(() -> MazeReader.read(Arrays.copyOf(file, file.length * 2 / 3), ReadOptions.DEFAULT))
                .hasMessageContaining("cut short");
    }

    private static Reading read(BufferedImage image, String format) {
        return MazeReader.read(Drawings.file(image, format), ReadOptions.DEFAULT);
    }
}
