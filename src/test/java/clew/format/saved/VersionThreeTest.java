package clew.format.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.MazeReader;
import clew.format.PictureFormat;
import clew.format.TextFormat;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.SavedSearch;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.run.address.SearchOptions;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.Point;
import clew.solve.catalogue.Solver;
import clew.space.Goals;
import clew.space.Rules;
import clew.testing.RandomMazes;
import clew.view.Cursor;
import clew.view.Window;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionThreeTest {
    private static final Path FIXTURES = Path.of("src/test/resources/clew/format/version-3");

    private static final Maze KEYS = MazeBuilder.open(new Grid(2, 3), Walls.BLOCK)
            .block(4)
            .terrain(5, 7)
            .build(List.of(0, 3), List.of(5))
            .withItems(Map.of(1, Item.key(1), 2, Item.door(1)));

    /** Any shape, with up to three starts and goals, and perhaps keys, doors and heights. */
    private static Maze anyMaze(long seed) {
        Random random = new Random(seed ^ 0x5eed5eed5eedL);
        Maze plain = random.nextInt(300) < 100
                ? RandomMazes.on(new Grid(4, 5), List.of(Walls.values()).get(random.nextInt(2)), 25, true, 1, seed)
                : RandomMazes.notPlainSquare(seed);
        Maze maze = plain.withEnds(floor(plain, random, 4), floor(plain, random, 4));
        if (maze.shape() instanceof Graph) {
            return maze;
        }
        Map<Integer, Item> items = new HashMap<>();
        floor(maze, random, 5).forEach(cell -> items.put(cell, Item.ALL.get(random.nextInt(Item.ALL.size()))));
        int heights = random.nextBoolean() ? 1 : Maze.MAX_HEIGHT + 1;
        return maze.withItems(items).withHeights(cell -> random.nextInt(heights));
    }

    private static List<Integer> floor(Maze maze, Random random, int bound) {
        int[] open = maze.shape().cells().filter(cell -> !maze.isWall(cell)).toArray();
        return random.ints(random.nextInt(bound), 0, open.length)
                .mapToObj(i -> open[i])
                .toList();
    }

    private static Rules anyRules(Random random) {
        Rules rules = random.nextBoolean() ? Rules.NONE.rolling() : Rules.NONE.breaking(random.nextInt(3));
        return (random.nextBoolean()
                        ? rules
                        : rules.turning(Cost.of(random.nextInt(8000) / 8.0), Direction.ofPort(random.nextInt(4))))
                .ending(List.of(Goals.values()).get(random.nextInt(Goals.values().length)))
                .climbing(random.nextInt(3));
    }

    @Property(seed = "1", tries = 400)
    void aLinkAndASaveFileHoldEverything(@ForAll long seed) {
        Maze maze = anyMaze(seed);
        Rules rules = anyRules(new Random(seed * 0x9e3779b97f4a7c15L));

        String link = MazeLink.encode(maze).orElseThrow();
        assertThat(MazeLink.decode(link)).isEqualTo(maze);
        assertThat(MazeLink.header(link).keys()).isEqualTo(Integer.bitCount(maze.keys()));
        assertThat(MazeLink.header(link).plain()).isEqualTo(maze.isPlain());
        Reading reading =
                MazeReader.read(SaveFile.write(maze, SavedSearch.of(rules), maze.goals()), ReadOptions.DEFAULT);
        assertThat(reading.maze()).isEqualTo(maze);
        assertThat(reading.rules()).isEqualTo(rules);
        assertThat(reading.notes()).noneMatch(note -> note.contains("your choice"));
    }

    @Property(seed = "1", tries = 60)
    void everyOtherFormatReadsBackOrSaysWhatItLoses(@ForAll long seed) {
        Maze maze = anyMaze(seed);
        assertThat(MazeReader.read(PictureFormat.SVG.write(maze, List.of()), ReadOptions.DEFAULT)
                        .maze())
                .isEqualTo(maze);
        for (TextFormat format : TextFormat.values()) {
            if (format != TextFormat.JSON && format.suits(maze)) {
                assertThat(format.write(maze, List.of())).isNotEmpty();
                String losses = String.join(" ", format.losses(maze, false));
                assertThat(losses.contains("keys and doors")).isEqualTo(maze.hasItems());
                assertThat(losses.contains("heights")).isEqualTo(maze.hasHeights());
                assertThat(maze.startCount() == 1 || losses.contains("start")).isTrue();
            }
        }
    }

    @Test
    void aSlideOpensAsItsMazeThoughAWallIsBrokenInIt() {
        SearchOptions options = SearchOptions.of(Solver.BFS).with(Rules.NONE.breaking(1));
        Maze maze = KEYS.withHeights(cell -> cell % 2);
        var trace = Solver.BFS.program(options.on(maze)).trace();
        Cursor cursor = new Cursor(trace).seek(trace.total());
        byte[] slide = PictureFormat.SVG.write("BFS", cursor.frame(Window.whole(maze.shape())), cursor.view());

        assertThat(MazeReader.read(slide, ReadOptions.DEFAULT).maze()).isEqualTo(maze);
    }

    @Test
    void textKeepsAWallThatTheRouteBreaksAndOneStart() {
        assertThat(TextFormat.TEXT.write(KEYS, List.of(3, 4, 5))).isEqualTo("S..\n*#G\n");
    }

    @Test
    void theMostStartsAreSaved() {
        Maze maze = MazeBuilder.open(new Grid(100, 100), Walls.BLOCK)
                .build(IntStream.range(0, Maze.MAX_STARTS).boxed().toList(), List.of());
        assertThat(SaveFile.read(SaveFile.write(maze, SavedSearch.NONE, List.of()))
                        .maze())
                .isEqualTo(maze);
    }

    @Test
    void anEarlierVersionIgnoresTheNewFields() {
        Maze plain = KEYS.withItems(Map.of()).withEnds(0, List.of(5));
        String file = SaveFile.write(plain, SavedSearch.NONE, List.of());
        assertThat(file).contains("\"version\": 1");
        Reading reading = SaveFile.read(file.replace("{", "{\"starts\": 1, \"items\": 2, \"rules\": 3,"));
        assertThat(reading.maze()).isEqualTo(plain);
        assertThat(reading.rules()).isEqualTo(Rules.NONE);
    }

    /** People keep links and files. These fixtures are never regenerated: every release must open them. */
    @Test
    void theFixturesOpenWhole() throws IOException {
        Graph graph = new Graph(
                List.of(new Graph.Node("A", 0, new Point(1, 1)), new Graph.Node("B", 0, new Point(3, 1))),
                List.of(new Graph.Edge(0, 1, Cost.of(2))),
                true);
        assertFixture(
                "keys",
                KEYS,
                Rules.NONE.breaking(2).turning(Cost.of(1.5), Direction.UP).ending(Goals.KEYS));
        assertFixture(
                "heights",
                MazeBuilder.open(new HexGrid(2, 2), Walls.THIN)
                        .build(List.of(), List.of(3))
                        .withHeights(cell -> 8 * cell + 1),
                Rules.NONE.climbing(8));
        assertFixture("graph", MazeBuilder.open(graph, Walls.THIN).build(List.of(0, 1), List.of()), Rules.NONE);
    }

    private static void assertFixture(String name, Maze maze, Rules rules) throws IOException {
        Reading reading = SaveFile.read(Files.readString(FIXTURES.resolve(name + ".json")));
        assertThat(reading.maze()).isEqualTo(maze);
        assertThat(reading.rules()).isEqualTo(rules);
        assertThat(MazeLink.decode(
                        Files.readString(FIXTURES.resolve(name + ".link")).strip()))
                .isEqualTo(maze);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "starts"       | "first"               | lacks a value for "starts"
            [[0,0],[1,0]]  | [[0,0],[1,0,0,0,0]]   | "starts" must give a row and a column
            [[0,0],[1,0]]  | [[1,1]]               | is a wall
            ".bB"          | ".bZ"                 | Row 0 of the save file's "items"
            ".bB",         | ".bB", ".a.",         | "items" has 3 rows
            "breaks": 2    | "breaks": 2.5         | "breaks" must be a whole number
            "breaks": 2    | "moves": "fly"        | "moves" must be one of step, roll
            "turn": 1.5    | "turn": 1e-999999999  | "turn" must be a number from 0 to 1000
            "turn": 1.5    | "turn": 1e999999999   | "turn" must be a number from 0 to 1000
            "turn": 1.5    | "moves": "roll"       | does not go with rolling
            "version": 3   | "version": 4          | versions 1 to 3
            """)
    void anEditedFileIsRefusedByItsFault(String was, String edited, String reason) throws IOException {
        String file = Files.readString(FIXTURES.resolve("keys.json")).replace(was, edited);
        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }

    @Property(seed = "1", tries = 1000)
    void aDamagedLinkIsRefusedOrOpensAsItsHeaderSays(@ForAll long seed) throws IOException {
        byte[] packed = MazeLink.pack(anyMaze(seed));
        Random random = new Random(seed);
        byte[] cut = Arrays.copyOf(packed, random.nextInt(packed.length));
        assertThatThrownBy(() -> MazeLink.unpack(cut)).hasMessageContaining("damaged");

        byte[] plain = new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length)).readAllBytes();
        plain[random.nextInt(plain.length)] ^= (byte) (1 << random.nextInt(8));
        ByteArrayOutputStream damaged = new ByteArrayOutputStream();
        damaged.write(packed[0]);
        damaged.write(new DeflaterInputStream(new ByteArrayInputStream(plain)).readAllBytes());
        try {
            Maze maze = MazeLink.unpack(damaged.toByteArray());
            assertThat(MazeLink.header(damaged.toByteArray()).keys()).isEqualTo(Integer.bitCount(maze.keys()));
            assertThat(MazeLink.unpack(MazeLink.pack(maze))).isEqualTo(maze);
        } catch (Refusal refusal) {
            assertThat(refusal).hasMessageContaining("damaged");
        }
    }
}
