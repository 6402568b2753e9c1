package clew.format.saved;

import static org.assertj.core.api.Assertions.assertThat;

import clew.Refusal;
import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.Point;
import clew.shape.Shape;
import clew.space.StateSpace;
import clew.testing.RandomMazes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionTwoTest {
    @Property(seed = "1", tries = 600)
    void aLinkAndASaveFileHoldAnyShapeWhole(@ForAll long seed) {
        Maze maze = RandomMazes.notPlainSquare(seed);

        assertThat(MazeLink.decode(MazeLink.encode(maze).orElseThrow())).isEqualTo(maze);
        assertThat(MazeReader.read(SaveFile.write(maze, SavedSearch.NONE, maze.goals()), ReadOptions.DEFAULT)
                        .maze())
                .isEqualTo(maze);
    }

    @Test
    void versionOneIsUsedWhereverItCanSayTheMaze() {
        Maze square = RandomMazes.on(new Grid(3, 4), Walls.THIN, 30, true, 2, 1);
        Maze hex = RandomMazes.on(new HexGrid(3, 4), Walls.THIN, 30, true, 2, 1);

        assertThat(List.of(MazeLink.pack(square)[0], MazeLink.pack(hex)[0])).containsExactly((byte) 1, (byte) 2);
        assertThat(SaveFile.write(square, SavedSearch.NONE, List.of()))
                .contains("\"version\": 1")
                .doesNotContain("shape");
        assertThat(SaveFile.write(hex, SavedSearch.NONE, List.of())).contains("\"version\": 2", "\"shape\": \"hex\"");
    }

    /** People keep links and files. These fixtures are never regenerated: every release must open them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hex      | 0,0 to 1,2 | 0,0>1,0 0,1>0,2 0,1>1,0 0,2>1,1 1,1>1,2
            triangle | 0,0 to 1,1 | 0,0>1,0 1,0>1,1 1,1>1,2 0,2>1,2
            round    | 0,0 to 1,3 | 0,0>1,0 1,0>1,1 1,0>1,5 1,2>1,3 1,3>1,4 1,4>1,5
            masked   | 0,1 to 1,0 | 0,1>1,1 1,0>1,1 1,1>1,2
            """)
    void aSavedTilingOpensWhole(String name, String ends, String passages) throws IOException {
        for (Maze maze : fixtures(name)) {
            Shape shape = maze.shape();
            StateSpace space = StateSpace.of(maze);

            assertThat(shape.id(maze.start()) + " to " + shape.id(maze.goals().get(0)))
                    .isEqualTo(ends);
            assertThat(shape.cells()
                            .boxed()
                            .flatMap(cell -> IntStream.of(space.neighbours(cell))
                                    .filter(near -> near > cell)
                                    .mapToObj(near -> shape.id(cell) + ">" + shape.id(near))))
                    .containsExactlyInAnyOrder(passages.split(" "));
            assertThat(maze.terrain(maze.goals().get(0))).isEqualTo(7);
        }
    }

    @Test
    void aSavedGraphOpensWhole() throws IOException {
        Graph graph = new Graph(
                List.of(
                        new Graph.Node("S", Cost.of(2.5), new Point(1, 1)),
                        new Graph.Node("Iași \"<b>\"", 0, new Point(4.25, 1)),
                        new Graph.Node("G", 0, new Point(2, 3.5))),
                List.of(
                        new Graph.Edge(0, 2, Cost.of(140)),
                        new Graph.Edge(0, 1, Cost.of(0.38)),
                        new Graph.Edge(1, 2, 0)),
                true);

        assertThat(fixtures("graph")).containsOnly(Maze.of(graph, 0, List.of(2)));
    }

    private static List<Maze> fixtures(String name) throws IOException {
        Path folder = Path.of("src/test/resources/clew/format/version-2");
        return List.of(
                MazeLink.decode(Files.readString(folder.resolve(name + ".link")).strip()),
                SaveFile.read(Files.readString(folder.resolve(name + ".json"))).maze());
    }

    @Property(seed = "1", tries = 1500)
    void aLinkWithAnyByteChangedInsideItsChecksumOpensOrIsRefused(@ForAll long seed) throws IOException {
        byte[] packed = MazeLink.pack(RandomMazes.notPlainSquare(seed));
        byte[] plain = new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length)).readAllBytes();
        Random random = new Random(seed);
        plain[random.nextInt(plain.length)] ^= (byte) (1 << random.nextInt(8));
        ByteArrayOutputStream damaged = new ByteArrayOutputStream();
        damaged.write(packed[0]);
        damaged.write(new DeflaterInputStream(new ByteArrayInputStream(plain)).readAllBytes());

        try {
            Maze maze = MazeLink.unpack(damaged.toByteArray());
            assertThat(MazeLink.unpack(MazeLink.pack(maze))).isEqualTo(maze);
        } catch (Refusal refusal) {
            assertThat(refusal).hasMessageContaining("damaged");
        }
    }
}
