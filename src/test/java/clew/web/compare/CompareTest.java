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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S.G/.../... | dfs | bfs           | Breadth-first search was first, after 6 cells. Breadth-first search has the cheapest route, which costs 2.
            S..G        | dfs | bfs           | It is a tie, after 4 cells. Every route found costs 3.
            S.#G        | dfs | bfs           | It is a tie, after 2 cells. There is no path.
            S.G#.       | bfs | regions       | Breadth-first search was first, after 3 cells. Its route costs 2. Count regions is done: 2 regions.
            """)
    void theLastCaptionSaysWhoWasFirstAndWhoseRouteIsCheapest(String grid, String one, String other, String caption) {
        Document page = compare(grid, "&solver=" + one + "&solver=" + other + "&jump=last");

        assertThat(page.select("#caption").text()).isEqualTo(caption);
        assertThat(page.select("meta[property=og:title]").attr("content"))
                .isEqualTo(String.join(" vs ", page.select(".competitor h2").eachText()));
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

    private String linkFrom(String form) {
        String link = get("/compare/run?rows=4&cols=4&seed=1&" + form)
                .headers()
                .firstValue("Location")
                .orElseThrow();
        return link.substring(link.indexOf("solver=")).replace("&step=1", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solver=astar&solver=astar&weight-2=2.50                | solver=astar&solver=astar&weight-2=2.5               | A* search (weight 1); A* search (weight 2.5)
            solver=astar&solver=astar&weight-1=2&weight-2=2        | solver=astar&solver=astar&weight=2                   | A* search; A* search
            solver=astar&solver=bfs&weight=3&weight-2=1            | solver=astar&solver=bfs&weight-1=3                   | A* search; Breadth-first search
            solver=dfs&solver=dfs&solver=&solver=dfs&order-4=ulrd  | solver=dfs&solver=dfs&solver=dfs&order-3=ulrd        | Depth-first search (order drul); Depth-first search (order drul); Depth-first search (order ulrd)
            solver=dfs&solver=dfs-unwind                           | solver=dfs&solver=dfs-unwind                         | Depth-first search; Depth-first, unwinding
            solver=bfs&solver=bfs&diagonals=true&diagonals-1=false | solver=bfs&solver=bfs&diagonals-2=true               | Breadth-first search (no diagonals); Breadth-first search (diagonals)
            solver=greedy&solver=greedy&heuristic-1=euclidean      | solver=greedy&solver=greedy&heuristic-1=euclidean    | Greedy best-first search (Euclidean); Greedy best-first search (Manhattan)
            solver=bfs&solver=bfs&weight-2=3                       | solver=bfs&solver=bfs&weight-2=3                     | Breadth-first search; Breadth-first search (has no h to weight)
            """)
    void aSolversOwnSettingsAreInItsTitleAndTheLink(String form, String link, String titles) {
        assertThat(linkFrom(form)).isEqualTo(link);
        assertThat(linkFrom(link)).isEqualTo(link);
        Document page = html(get("/compare?rows=4&cols=4&seed=1&" + link));
        assertThat(page.select(".competitor h2").eachText()).containsExactly(titles.split("; "));
    }

    @Test
    void underRulesItComparesStates() {
        Document page = compare("S#G/.#./...", "&breaks=1&solver=bfs&solver=dfs&jump=difference");
        assertThat(page.select("#caption").text())
                .startsWith("The first difference.")
                .contains("break");
        assertThat(page.select("#results thead").text()).contains("States visited");
        assertThat(compare("S#G/.#./...", "&breaks=1&solver=bfs&solver=dijkstra&jump=difference")
                        .select("#note")
                        .text())
                .contains("the same states in the same order");
    }

    @Test
    void aSolverThatSeeksNoRouteGivesItsOwnAnswer() {
        Document page = compare("S.G#.", "&solver=bfs&solver=regions&solver=spread&step=99");
        assertThat(column(page, 2)).containsExactly("2", "2 regions", "2 rounds, 1 unreached");
        assertThat(page.select("#caption").text()).contains("Count regions is done: 2 regions");
    }

    @ParameterizedTest
    @CsvSource({
        "solver=bfs, 2 to 4 times",
        "solver=astar&solver=astar&weight-2=11, from 0 to 10",
        "rows=102, up to 101 cells a side",
        "terrain=50&solver=bfs&solver=jump-point, needs"
    })
    void whatCannotBeComparedIsExplained(String query, String cause) {
        HttpResponse<String> response = get("/compare?seed=1&" + query);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(html(response).select("#problem").text()).contains(cause);
    }
}
