package clew.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.FormsTest.Form;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.Role;
import clew.format.saved.GraphWriter;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases are in graph-forms.txt, which says how they are written. */
class GraphFormsTest {
    static List<Form> forms() throws IOException {
        return FormsTest.formsIn("graph-forms.txt");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormGivesItsGraphOrNamesTheLine(Form form) {
        String[] expected = form.expected().split(" ~ ", -1);
        String read = form.read(GraphFormsTest::shown);
        if (expected[0].startsWith("! ")) {
            assertThat(read).startsWith(expected[0]);
        } else {
            assertThat(read).isEqualTo(expected[0]);
        }
        if (expected.length > 1) {
            assertThat(form.read(reading -> String.join(" ", reading.notes()))).contains(expected[1]);
        }
    }

    @Test
    void aFileSavedOnWindowsIsTheSameGraph() throws IOException {
        String dot = Files.readString(Path.of("src/test/resources/inputs/romania.dot"));
        Maze saved = MazeReader.read(dot.replace("\n", "\r\n").getBytes(UTF_16), ReadOptions.DEFAULT)
                .maze();

        assertThat(saved).isEqualTo(read(dot).maze());
        assertThat(shown(read(dot)))
                .startsWith("dot Arad-Sibiu:140 Arad-Timisoara:118")
                .endsWith("Arad to Bucharest");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void clewsOwnJsonAndDotGiveBackTheGraphWithItsPlaces(Form form) {
        form.read(reading -> {
            if (reading.family().isGraph()) {
                assertThat(read(GraphWriter.json(reading.maze(), List.of())).maze())
                        .isEqualTo(reading.maze());
                assertThat(shown(read(GraphWriter.dot(reading.maze()))).replaceFirst("\\S+", ""))
                        .isEqualTo(shown(reading).replaceFirst("\\S+", ""));
            }
            return "";
        });
    }

    @Test
    void aMazeWrittenAsAGraphOpensWithItsCellsInRowsAndColumns() {
        Maze maze = Samples.perfect(3, 4, 1);
        for (String text : List.of(GraphWriter.json(maze, List.of()), GraphWriter.dot(maze))) {
            Reading reading = read(text);
            Graph graph = (Graph) reading.maze().shape();

            assertThat(graph.words()).isEqualTo("12 nodes and 11 edges");
            assertThat(shown(reading)).endsWith("; 0,0 to 2,3");
            assertThat(graph.centre(graph.node("0,3")).y()).isEqualTo(Graph.MARGIN);
            assertThat(graph.centre(graph.node("2,0")).x()).isEqualTo(Graph.MARGIN);
        }
    }

    @Test
    void whereBothReadingsArePossibleEachOffersTheOther() {
        String text = "1 2 5\n2 3 4\n3 1 6\n";

        assertThat(read(text).families()).startsWith(Family.EDGE_LIST).hasSize(2);
        assertThat(MazeReader.read(
                                text,
                                ReadOptions.DEFAULT
                                        .withFamily("grid")
                                        .withRoles(Stream.of("1", "2", "3", "4", "5", "6")
                                                .collect(toMap(digit -> digit, digit -> Role.COST))))
                        .families())
                .contains(Family.EDGE_LIST);
    }

    static Stream<String> tooMuch() {
        String everyNode = lines(100, node -> "n" + node);
        return Stream.of(
                lines(200, node -> "n" + node + " n" + (node + 1) + " 2"),
                lines(2001, edge -> "a" + edge / 50 + " -> b" + edge % 50),
                "201\n2\n0 1 0.5\n1 2 0.5\n",
                "A B 1\n".repeat(3_000_000),
                "digraph {" + "a -> b;".repeat(100_000) + "}",
                "digraph { {" + everyNode + "} -> {" + everyNode + "} }",
                "digraph {" + "{".repeat(50_000),
                "{'A': ['B'], 'B': " + "[".repeat(50_000),
                "{" + lines(20_000, node -> "'n" + node + "': ['n" + (node + 1) + "'],") + "}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooMuch")
    void aGraphPastTheLimitsIsRefused(String text) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(Refusal.class)
                .hasMessageMatching(".*(at most 200 nodes|at most 2,000 edges|more than 20 deep).*");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n"));
    }

    private static Reading read(String text) {
        return MazeReader.read(text, ReadOptions.DEFAULT);
    }

    private static String shown(Reading reading) {
        Maze maze = reading.maze();
        if (!(maze.shape() instanceof Graph graph)) {
            return "maze";
        }
        String edges = graph.edges().stream()
                .map(edge -> graph.name(edge.from())
                        + (graph.directed() ? ">" : "-")
                        + graph.name(edge.to())
                        + (edge.cost() == Cost.STRAIGHT ? "" : ":" + Cost.text(edge.cost())))
                .collect(joining(" "));
        String estimates = graph.nodes().stream()
                .filter(node -> node.estimate() > 0)
                .map(node -> " " + node.name() + "=" + Cost.text(node.estimate()))
                .collect(joining());
        return reading.family().id() + " " + edges + (estimates.isEmpty() ? "" : "; h" + estimates) + "; "
                + graph.name(maze.start()) + " to "
                + maze.goals().stream().map(graph::name).collect(joining(" "));
    }
}
