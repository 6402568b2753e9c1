package clew.web.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.net.http.HttpResponse;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest extends WebTest {
    private Document compare(String grid, String query) {
        String link = json(post("/api/v1/solve", grid.replace('/', '\n').getBytes(UTF_8)))
                .get("link")
                .asString();
        return html(get("/compare" + link.substring(1).replace("&solver=bfs", "") + query));
    }

    private static List<String> column(Document page, int number) {
        return page.select("#results tbody td:nth-of-type(" + number + ") span:first-child")
                .eachText();
    }

    @Test
    void solversRunInLockstepByCellsExpanded() {
        Document page = compare("S.G/.../...", "&solver=dfs&solver=bfs&step=4");
        assertThat(page.select("#counter").text()).isEqualTo("4 / 7");
        assertThat(page.select("#maze [data-state=path]")).hasSize(4);
        assertThat(page.select("#maze-2 [data-state=visited]")).hasSize(4);
        assertThat(column(page, 1)).containsExactly("7", "6");
        assertThat(column(page, 2)).containsExactly("6", "2");
        assertThat(column(page, 3)).containsExactly("7", "3");
    }

    @Test
    void theFirstDifferenceIsTheFirstCellOnWhichTheyDisagree() {
        Document page = compare("S.G/.../...", "&solver=dfs&solver=bfs&jump=difference");
        assertThat(page.select("#counter").text()).isEqualTo("3 / 7");
        assertThat(page.select("#caption").text())
                .isEqualTo("The first difference. Depth-first search takes (2, 0), Breadth-first search takes (0, 1).");
        assertThat(compare("S..G", "&solver=dfs&solver=bfs&jump=difference")
                        .select("#note")
                        .text())
                .contains("the same cells in the same order");
    }

    @Test
    void aSolverWithoutARouteSaysSo() {
        assertThat(column(compare("S.#./..#G", "&solver=bfs&solver=astar"), 2)).containsExactly("no path", "no path");
    }

    @Test
    void aSolverThatGaveUpIsNotTheBestAtAnything() {
        Document page =
                compare("S....../......./......./...G.../......./......./.......", "&solver=bfs&solver=wall-follower");

        assertThat(column(page, 2)).containsExactly("6", "gave up");
        assertThat(page.select("tr:contains(gave up) .least")).isEmpty();
    }

    @Test
    void itOpensOnAMazeWhereTheDifferencesArePlain() {
        String address = get("/compare").headers().firstValue("Location").orElseThrow();
        Document page = html(get(address.replace(url(""), "")));
        assertThat(column(page, 1)).hasSize(4).doesNotHaveDuplicates();
        assertThat(column(page, 2).stream().distinct()).hasSize(3);
    }

    @Test
    void anOrderThatIsOneSolversDefaultStillBindsTheOther() {
        assertThat(get("/compare/run?seed=1&solver=dfs&solver=dfs-unwind&solver=&order=drul")
                        .headers()
                        .firstValue("Location")
                        .orElseThrow())
                .endsWith("solver=dfs&solver=dfs-unwind&order=drul&step=1");
    }

    @ParameterizedTest
    @CsvSource({
        "solver=bfs, 2 to 4 times",
        "rows=102, up to 101 cells a side",
        "terrain=50&solver=bfs&solver=jump-point, needs"
    })
    void whatCannotBeComparedIsExplained(String query, String cause) {
        HttpResponse<String> response = get("/compare?seed=1&" + query);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(html(response).select("#problem").text()).contains(cause);
    }
}
