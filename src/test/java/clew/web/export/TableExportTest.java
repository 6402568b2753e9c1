package clew.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class TableExportTest extends WebTest {
    private String query(String options, byte[] file) {
        return json(post("/api/v1/solve?" + options, file))
                .get("link")
                .asString()
                .substring(1);
    }

    private String romania(String solver) throws IOException {
        return query(
                "start=Arad&goal=Bucharest&solver=" + solver,
                Files.readAllBytes(Path.of("src/main/resources/lessons/romania.dot")));
    }

    private List<CSVRecord> table(String query) throws IOException {
        return ExportTest.table(get("/export/table" + query));
    }

    @Test
    void aStarFromAradHasTheFiguresOfTheTextbook() throws IOException {
        String run = romania("astar");
        List<CSVRecord> rows = table(run);
        assertThat(rows.stream()
                        .map(row -> String.join(
                                " ", row.get("Node"), row.get("g"), row.get("h"), row.get("f"), row.get("Parent"))))
                .containsExactly(
                        "Arad 0 366 366 –",
                        "Sibiu 140 253 393 Arad",
                        "Rimnicu 220 193 413 Sibiu",
                        "Fagaras 239 176 415 Sibiu",
                        "Pitesti 317 100 417 Rimnicu",
                        "Bucharest 418 0 418 Pitesti");
        assertThat(rows.get(3).get("Heap, least f first"))
                .isEqualTo(
                        "Pitesti f=417; Timisoara f=447; Zerind f=449; Bucharest f=450; Craiova f=526; Oradea f=671");
        assertThat(rows.get(4).get("Heap, least f first")).startsWith("Bucharest f=418; Timisoara f=447");
        assertThat(rows.get(4).get("Heap, size")).isEqualTo("5");
        assertThat(html(get("/" + run + "&step=" + rows.get(3).get("Step")))
                        .select("#caption")
                        .text())
                .contains("Fagaras");
    }

    @Test
    void aTieInFShowsTheEstimatesThatBreakIt() throws IOException {
        List<CSVRecord> rows = table(query("solver=astar", "....\n.S..\n...G".getBytes(UTF_8)));
        assertThat(rows.get(1).get("Heap, least f first"))
                .isEqualTo("(2, 2) f=3 (h=1); (1, 2) f=3 (h=2); (2, 0) f=5 (h=3); (0, 1) f=5 (h=4); (1, 0) f=5 (h=4)");
    }

    @Test
    void underRulesBothTablesNameTheStateAndKnowItsCell() throws IOException {
        String run = query("solver=bfs", "S#G".getBytes(UTF_8)) + "&breaks=1";
        assertThat(table(run).stream().map(row -> row.get("State")))
                .containsExactly("(0, 0) [1 break left]", "(0, 1) [no break left]", "(0, 2) [no break left]");
        assertThat(ExportTest.table(get("/export/steps" + run)))
                .allMatch(step ->
                        step.get("State").startsWith("(" + step.get("Row") + ", " + step.get("Column") + ") ["));
    }

    @Test
    void namesAreNeverFormulas() throws IOException {
        String run = query("solver=bfs", "digraph { \"=1+1\" -> \"@a\"; \"@a\" -> \"+b\" }".getBytes(UTF_8));
        assertThat(table(run).get(0).toList()).containsExactly("1", "2", "'=1+1", "0", "–", "'@a", "1");
    }

    @Test
    void aLongTableIsRefusedUnlessAPartIsAskedFor() throws IOException {
        String run = "?generator=scatter&density=0&rows=11&cols=2000&seed=1&solver=bfs";
        HttpResponse<String> refused = get("/export/table" + run);
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).contains("22,000 rows", "up to 20,000", "first-row");
        assertThat(table(run + "&first-row=20801").stream()
                        .map(row -> Integer.valueOf(row.get("Expansion")))
                        .toList())
                .isEqualTo(IntStream.rangeClosed(20_801, 22_000).boxed().toList());
        assertThat(get("/export/table" + run + "&first-row=22001").statusCode()).isEqualTo(400);
        assertThat(get("/export/table?seed=1&watch=generator").body()).contains("only a search");
    }
}
