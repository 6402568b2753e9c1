package clew.web.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableExerciseTest extends WebTest {
    /** The text of each page, on one line. */
    private List<String> pages(String path) throws IOException {
        HttpResponse<byte[]> pdf =
                send(HttpRequest.newBuilder(URI.create(url(path))), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(pdf.statusCode()).isEqualTo(200);
        try (PDDocument document = Loader.loadPDF(pdf.body())) {
            List<String> pages = new ArrayList<>();
            PDFTextStripper stripper = new PDFTextStripper();
            for (int page = 1; page <= document.getNumberOfPages(); page++) {
                stripper.setStartPage(page);
                stripper.setEndPage(page);
                pages.add(stripper.getText(document).replaceAll("\\s+", " "));
            }
            return pages;
        }
    }

    private String query(String options, byte[] file) {
        return json(post("/api/v1/solve?" + options, file))
                .get("link")
                .asString()
                .substring(1);
    }

    @Test
    void theExerciseGivesOneRowAndItsKeyAllSix() throws IOException {
        byte[] romania = Files.readAllBytes(Path.of("src/main/resources/lessons/romania.dot"));
        List<String> pages = pages("/export/exercise" + query("start=Arad&goal=Bucharest&solver=astar", romania));
        assertThat(pages).hasSize(2);
        assertThat(pages.get(0))
                .contains("from Arad to Bucharest", "the lower h goes first", "alphabetical order", "h 253")
                .contains("1 Arad 0 366 366 – Sibiu f=393; Timisoara f=447; Zerind f=449 2 3 4 5 6 7 8 9 10 ")
                .doesNotContain("418");
        assertThat(pages.get(1))
                .contains("Answer key", "takes 6 rows", "costs 418")
                .contains("5 Pitesti 317 100 417 Rimnicu Bucharest f=418;", "6 Bucharest 418 0 418 Pitesti");
    }

    @Test
    void aGraphsOwnOrderOfNeighboursIsPrintedAndAnyNameIsSafe() throws IOException {
        byte[] graph = "digraph { S -> Z; S -> \"<b>\"; S -> \"北\"; Z -> G }".getBytes(UTF_8);
        String run = query("start=S&goal=G&solver=bfs", graph);
        assertThat(pages("/export/exercise" + run).get(0)).contains("From S try Z, <b>, ");
        assertThat(html(get("/" + run + "&tab=table&step=99"))
                        .select("#trace-table tbody th + td")
                        .eachText())
                .containsExactly("S", "Z", "<b>", "北", "G");
    }

    @Test
    void spareRowsMakeNoPageOfTheirOwn() throws IOException {
        for (int rows = 3; rows <= 14; rows++) {
            List<String> pages = pages("/export/exercise?seed=1&cols=4&loops=60&terrain=40&solver=astar&rows=" + rows);
            assertThat(pages.get(pages.size() - 1))
                    .as("the key's last page, for %d rows", rows)
                    .contains("f=");
        }
    }

    @Test
    void aLongSearchIsCutWhereTheTableIsFull() throws IOException {
        List<String> pages = pages("/export/exercise?seed=1&rows=28&cols=27&solver=dijkstra&paper=letter");
        assertThat(pages).hasSize(4);
        assertThat(pages.get(2)).contains("of which the table holds the first");
    }

    @ParameterizedTest
    @CsvSource({
        "rows=29&cols=5, about 28 cells high and 27 wide",
        "solver=tremaux, An exercise is for",
        "watch=distances, only a search",
        "breaks=1&mark=cells, Marking cells is a mistake",
        "'goals=all&goal=1,1&goal=2,2', every goal"
    })
    void whatMakesNoExerciseIsRefusedWithItsReason(String run, String reason) {
        HttpResponse<String> refused = get("/export/exercise?seed=1&" + run);
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "table-dfs, Path stack, square",
        "table-bfs, Queue, round",
        "table-dijkstra, least g first, triangle",
        "table-astar, least f first, hex"
    })
    void aClassSetHasAPageForEachMazeAndKey(String exercise, String frontier, String shape) throws IOException {
        List<String> pages =
                pages("/print/mazes.pdf?seed=1&count=2&per-page=4&shape=" + shape + "&exercise=" + exercise);
        assertThat(pages).hasSize(4).doesNotHaveDuplicates().allMatch(page -> page.contains(frontier));
        assertThat(pages.get(1)).contains("Maze 2").doesNotContain("Answer key");
        assertThat(pages.get(3)).contains("Maze 2", "Answer key");
        assertThat(pages.get(0).contains("costs the number at its top")).isEqualTo(frontier.startsWith("least"));
    }

    @Test
    void aClassSetsAddressKeepsItsTerrainEvenIfThereIsNone() {
        assertThat(get("/print?exercise=table-astar&terrain=0").headers().firstValue("Location"))
                .hasValueSatisfying(address -> assertThat(address).contains("terrain=0"));
        assertThat(get("/print?exercise=bfs&terrain=40").headers().firstValue("Location"))
                .hasValueSatisfying(address -> assertThat(address).doesNotContain("terrain"));
    }
}
