package clew.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.saved.MazeLink;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.testing.WebTest;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends WebTest {
    @Test
    void theLessonsTableHasItsKnownSteps() throws IOException {
        String link = json(post("/api/v1/solve?solver=dfs", "S....\n.#.#.\n#...#\n..##.\n....G".getBytes(UTF_8)))
                .get("link")
                .asString();
        List<CSVRecord> steps = table(get("/export/steps" + link.substring(1)));
        assertThat(steps).hasSize(19);
        assertThat(steps.get(10).toMap())
                .containsEntry("Step", "11")
                .containsEntry("Kind", "backtrack")
                .containsEntry("Row", "2")
                .containsEntry("Column", "2")
                .containsEntry("Path length", "5")
                .containsEntry("Visited", "7")
                .containsEntry(
                        "Caption",
                        html(get(link + "&step=11")).select("#caption").text());
    }

    @Test
    void aLongRunComesInPartsAndTheMenuSaysSo() throws IOException {
        String run = "?rows=300&cols=300&seed=1&loops=100&solver=bfs";
        HttpResponse<String> response = get("/export/steps" + run + "&from=11");
        assertThat(response.headers().firstValue("Content-Disposition").orElseThrow())
                .contains("bfs-steps-11-100010.csv");
        assertThat(table(response).stream()
                        .map(row -> Integer.valueOf(row.get("Step")))
                        .toList())
                .isEqualTo(IntStream.rangeClosed(11, 100_010).boxed().toList());
        assertThat(html(get("/" + run)).select("#table-holds").text()).contains("100,000 steps");
    }

    @ParameterizedTest
    @ValueSource(strings = {"watch=generator&generator=kruskal", "watch=distances", "solver=astar&terrain=30"})
    void whateverIsWatchedCanBeExported(String watched) throws IOException {
        String run = "?rows=5&cols=5&seed=1&step=4&" + watched;
        String counter = html(get("/" + run)).select("#counter").text();
        assertThat("4 / " + table(get("/export/steps" + run)).size()).isEqualTo(counter);
        assertThat(get("/export/step" + run + "&format=svg").body()).contains("Step " + counter.replace("/", "of"));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"=1+1, '=1+1", "+A1, '+A1", "-2+3, '-2+3", "@SUM(A1), '@SUM(A1)", "-2, -2", "a = b, a = b"})
    void noCellIsAFormula(String text, String cell) {
        assertThat(Csv.inert(text)).isEqualTo(cell);
    }

    @Test
    void aGraphsTableNamesItsNodesAndRunsNoFormula() throws IOException {
        Graph graph = new Graph(
                List.of(new Graph.Node("=1+1", 0, new Point(1, 1)), new Graph.Node("a,\"b\"", 0, new Point(5, 1))),
                List.of(new Graph.Edge(0, 1, Cost.STRAIGHT)),
                true);
        String run = "?solver=bfs&maze="
                + MazeLink.encode(Maze.of(graph, 0, List.of(1))).orElseThrow();
        List<CSVRecord> steps = table(get("/export/steps" + run));
        assertThat(steps.stream().map(step -> step.get("Node"))).contains("'=1+1", "a,\"b\"");
        assertThat(steps.stream().flatMap(CSVRecord::stream)).noneMatch(cell -> cell.startsWith("="));
    }

    @ParameterizedTest
    @CsvSource({
        "shape=hex, json dot graph svg png pdf",
        "mask=heart, json text matrix map dot graph svg png pdf",
        "rows=258&cols=257, json text matrix map svg png pdf"
    })
    void theMenuOffersJustTheFormatsThatCanBeSaved(String maze, String formats) {
        String run = "?seed=1&" + maze;
        List<String> offered = html(get("/" + run))
                .select("#export button[name=format]:not([formaction])")
                .eachAttr("value");
        assertThat(offered).containsExactlyInAnyOrder(formats.split(" "));
        for (MazeFormat format : MazeFormat.values()) {
            HttpResponse<String> file = get("/export" + run + "&format=" + format.id());
            assertThat(file.statusCode()).as(format.id()).isEqualTo(offered.contains(format.id()) ? 200 : 400);
            if (file.statusCode() == 400) {
                assertThat(file.body()).contains("These can: " + formats.replace(" ", ", "));
            }
        }
    }

    static List<CSVRecord> table(HttpResponse<String> response) throws IOException {
        assertThat(response.body()).startsWith("\uFEFF");
        CSVFormat headed = CSVFormat.RFC4180.builder().setHeader().get();
        try (CSVParser parser = CSVParser.parse(response.body().substring(1), headed)) {
            return parser.getRecords();
        }
    }
}
