package clew.web.walk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.testing.WebTest;
import clew.trace.Budget;
import java.net.http.HttpResponse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkPageTest extends WebTest {
    /** In "S.G/.##": down, back, right, right. Neighbours count down, right, up, left, so the bits are 01 0 10 01. */
    private static final String WITH_A_DEAD_END = "Ug";

    private String query(String grid) {
        return json(post("/api/v1/solve", grid.replace('/', '\n').getBytes(UTF_8)))
                .get("link")
                .asString()
                .substring(2)
                .replace("&solver=bfs", "");
    }

    private Document followed(String path) {
        HttpResponse<String> answer = get(path);
        String next = answer.headers().firstValue("Location").orElse("");
        HttpResponse<String> page = next.isEmpty() ? answer : get(next.substring(next.indexOf("/walk")));
        assertThat(page.statusCode()).as(path).isEqualTo(200);
        return html(page);
    }

    private static int score(Document page) {
        Params address = Params.parse(page.select(".walk").attr("data-query"));
        return WalkMenu.score(MazeSource.Generated.parse(address).load(Budget.DEFAULT));
    }

    @Test
    void aloneItGivesASmallHeartAndEveryMazeThatItOffersOpens() {
        Document page = followed("/walk?utm_source=chat");

        assertThat(page.select(".walk").attr("data-query")).contains("mask=heart", "seed=");
        page.select(".walk-picker .walk-kinds a").forEach(link -> {
            Document offered = followed(link.attr("href"));
            assertThat(offered.select(".walk-picker [aria-current]").eachText()).containsExactly(link.text(), "Small");
            assertThat(offered.select(".unsolvable")).isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            word=+mia+                              | “MIA”
            rows=10&cols=21&mask-text=MIA&seed=1    | “MIA”
            rows=9&cols=20&seed=1                   | Rectangle
            rows=9&cols=9&mask=ring&seed=1          | Ring
            rows=9&cols=9&generator=caves&seed=1    | Caves
            rows=12&cols=12&mask=heart&shape=hex    | Heart, hexagons
            """)
    void aMazeThatIsNoPresetHasItsOwnNameAndKeepsItAtAnotherSize(String query, String name) {
        Document page = followed("/walk?" + query);
        Document resized =
                followed(page.select(".walk-sizes a:contains(Medium)").attr("href"));

        assertThat(page.select(".walk-menu summary b").text()).isEqualTo(name);
        assertThat(page.select(".walk-kinds [aria-current]")).isEmpty();
        assertThat(resized.select(".walk-menu summary b").text()).isEqualTo(name);
    }

    @Test
    void aHarderMazeMeasuresHarder() {
        Document page = followed("/walk?rows=8&cols=8&seed=1&fog=true");
        String harder = page.select(".walk-picker a:contains(Harder)").attr("href");

        assertThat(harder).contains("rows=12", "harder-than=" + score(page), "fog=true");
        assertThat(score(followed(harder))).isGreaterThan(score(page));
    }

    @Test
    void aRunsAddressOpensAsAPuzzleWithoutItsSolver() {
        Document page = followed("/walk?rows=5&cols=5&seed=1&solver=astar&order=ldru&step=99&diagonals=true");

        assertThat(page.select(".walk").attr("data-query"))
                .isEqualTo("generator=backtracker&rows=5&cols=5&seed=1&diagonals=true");
        assertThat(page.select("#maze [data-state]").eachAttr("data-state")).containsOnly("open");
        assertThat(page.select("#walk-rules").text()).contains("diagonally");
    }

    @Test
    void anUnsolvableMazeSaysSoAndOneTooLargeIsRefused() {
        assertThat(followed("/walk?" + query("S#G")).select("h1").text()).contains("cannot be solved");

        HttpResponse<String> large = get("/walk?rows=122&cols=3&seed=1");
        assertThat(large.statusCode()).isEqualTo(400);
        assertThat(html(large).select("#problem").text()).contains("up to 121 cells a side");
    }

    @Test
    void aWalkRacesBreadthFirstAndDepthFirstSearchUnderItsWalkersName() {
        String address = "/compare?" + query("S.G/.##") + "&walker=%3Cb%3EAda&walk=" + WITH_A_DEAD_END;
        Document page = html(get(address + "&step=3"));

        assertThat(page.select(".competitor h2").eachText())
                .containsExactly("<b>Ada’s walk", "Breadth-first search", "Depth-first search");
        assertThat(page.select("#maze [data-state]").eachAttr("data-state"))
                .containsExactly("path", "open", "open", "visited", "wall", "wall");
        assertThat(page.select("#results tbody tr:first-child td span:first-child")
                        .eachText())
                .containsExactly("4", "4", "2");
        assertThat(page.select("#generate, [data-plays]")).isEmpty();
        assertThat(followed(page.select("#next-maze").attr("href")).select("#maze"))
                .hasSize(1);
        assertThat(html(get(address + "&jump=last")).select("#caption").text())
                .isEqualTo("Breadth-first search and Depth-first search tied for first, after 3 steps. "
                        + "<b>Ada’s walk took 4 steps. Every route found is 2 moves long.");
        assertThat(page.select("#current").val()).endsWith("walk=" + WITH_A_DEAD_END);
    }

    @ParameterizedTest
    @CsvSource({
        "walk=U, stops short of the flag",
        "walk=UgA, goes on past the flag",
        "walk=Uh, goes on past the flag",
        "walk=w, a way that is not open",
        "walk=A, goes back from the start",
        "walk=U*, 'letters, digits'",
        "walk=Ug&walker=abcdefghijklmnopqrstuvwxy, up to 24 characters",
        "walk=Ug&solver=bfs&solver=bfs&solver=bfs&solver=bfs, at most 3 solvers"
    })
    void aWalkThatTheMazeDoesNotAllowIsRefused(String walk, String reason) {
        HttpResponse<String> answer = get("/compare?" + query("S.G/.##") + "&" + walk);

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(html(answer).select("#problem").text()).contains(reason);
    }

    @Test
    void theLongestWalkReplaysAndALongerOneIsRefused() {
        // Each "S" is 01 0 01 0: down and back, twice.
        String address = "/compare?" + query("S.G/.##") + "&walk=" + "S".repeat(5998);

        assertThat(html(get(address + WITH_A_DEAD_END)).select("#counter").text())
                .isEqualTo("1 / 23997");
        assertThat(html(get(address + "S" + WITH_A_DEAD_END)).select("#problem").text())
                .contains("at most 6,000");
    }
}
