package clew.web.predict;

import static org.assertj.core.api.Assertions.assertThat;

import clew.format.saved.MazeLink;
import clew.learn.Exercises;
import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Collections;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictTest extends WebTest {
    static final String LESSON =
            "/predict?maze=" + MazeLink.encode(Exercises.LESSON).orElseThrow() + "&solver=dfs";

    private String onward(String path) {
        URI next = URI.create(get(path).headers().firstValue("Location").orElseThrow());
        return next.getRawPath() + "?" + next.getRawQuery();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,1", "(0,+1)", "0+1", "0.1", "%5B0;1%5D"})
    void aTypedAnswerNeedsNoScript(String typed) {
        HttpResponse<String> response = get(onward(LESSON + "&cell=" + typed));
        assertThat(html(response).select("#caption").text())
                .isEqualTo("(0, 1) is open and unvisited, but down is tried before right.");
        assertThat(html(response).select("#score").text()).isEqualTo("0 of 1 right");
        assertThat(response.headers().firstValue("Set-Cookie")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "down", "5,0"})
    void whatIsNoCellCostsNothing(String typed) {
        HttpResponse<String> response = get(LESSON + "&answers=5&cell=" + typed);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(html(response).select("#problem").text()).isNotEmpty();
        assertThat(html(response).select("#progress, #score").text()).isEqualTo("Question 2 of 5 1 of 1 right");
    }

    /** In an empty room the direction order alone decides the first choice, so it alone may differ between the pages. */
    @Test
    void aDepthFirstQuestionIsTheSameWhicheverCellIsRight() {
        String room = "/predict?maze="
                + MazeLink.encode(Exercises.drawn("S../.../..G")).orElseThrow() + "&solver=dfs";
        String down = get(room + "&order=dlur").body().replace("dlur", "").replace("down, left, up, right", "");
        String right = get(room + "&order=rlud").body().replace("rlud", "").replace("right, left, up, down", "");
        assertThat(down).isEqualTo(right);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dijkstra", "astar"})
    void aFrontierIsShownWithoutItsOrder(String solver) {
        Document page = html(get("/predict?solver=" + solver + "&answers=0.0.0"));
        assertThat(page.select("#panels li").eachText())
                .hasSameSizeAs(page.select("#maze [data-state=frontier]"))
                .hasSizeGreaterThan(1)
                .isSorted()
                .allMatch(item -> item.matches("\\(\\d, \\d\\)"));
        assertThat(page.select("#maze [data-state=frontier]").text()).isBlank();
        assertThat(page.select("#lead-in").html())
                .contains("|frontier|")
                .doesNotContainPattern("frontier\\|[^|]*\\|\\d");
        assertThat(page.select("[name=jump], [href*=step=], [href*=transcript]"))
                .isEmpty();
    }

    @Test
    void aLongRunIsAskedInRounds() {
        String run = "/predict?seed=1&loops=50&solver=bfs";
        Document review = html(get(run + "&answers=" + String.join(".", Collections.nCopies(100, "0"))));
        assertThat(review.select("#score").text()).isEqualTo("0 of 100 right");
        assertThat(review.select("#mistakes li")).hasSize(100);
        Document next = html(get(review.select("a:contains(Keep going)").attr("href")));
        assertThat(next.select("#progress").text()).isEqualTo("Question 1 of 100");
        assertThat(next.select("#maze [data-state=visited]")).hasSizeGreaterThan(100);
        assertThat(get(LESSON + "&answers=1.1.1.1.1.1").statusCode()).isEqualTo(400);
        assertThat(get(LESSON + "&answers=25").statusCode()).isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dijkstra", "astar", "dfs"})
    void inALargeMazeTheNextCellIsAlwaysInThePartShown(String solver) {
        for (int step = 3000; step <= 9000; step += 1000) {
            String round = "/predict?rows=300&cols=300&seed=3&loops=20&solver=" + solver + "&step=" + step;
            Document asked = html(get(round));
            Document corrected = html(get(onward(round + "&cell=0,0")));

            assertThat(corrected.select("#maze .taken")).as(round).hasSize(1);
            assertThat(asked.select("#maze").attr("data-corner"))
                    .isEqualTo(corrected.select("#maze").attr("data-corner"));
        }
    }

    @Test
    void everyAddressLeadsSomewhere() {
        HttpResponse<String> walker = get("/predict?seed=9&solver=tremaux");
        assertThat(walker.statusCode()).isEqualTo(400);
        assertThat(html(walker).select("main a").eachAttr("href")).hasSize(6).allMatch(link -> link.contains("seed=9"));
        assertThat(onward("/predict?rows=5&cols=5")).contains("seed=");
        assertThat(html(get(LESSON + "&step=99")).select("#progress").text()).isEqualTo("Nothing to predict");
        assertThat(html(get("/predict?rows=120&cols=120&seed=1&solver=astar&step=9000"))
                        .select("#progress")
                        .text())
                .startsWith("Question 1 of");
    }

    @Test
    void aNodeIsAnsweredByItsNameWhichStaysText() {
        String graph = "/predict?solver=astar&maze="
                + MazeLink.encode(Exercises.graph(true, "S <b>New~York 2/S B 1/B G 5/<b>New~York G 1/B 4"))
                        .orElseThrow();

        Document right = html(get(onward(graph + "&cell=%3Cb%3Enew+york")));
        Document wrong = html(get(onward(graph + "&cell=B")));

        assertThat(right.select("#score").text()).isEqualTo("1 of 1 right");
        assertThat(right.select("#nodes tbody tr").eachText()).startsWith("S 0 <b>New York (2), B (1)");
        assertThat(wrong.select("#caption").text())
                .isEqualTo("B has f = 1 + 4 = 5, but <b>New York has only f = 2 + 0 = 2.");
        assertThat(wrong.select("#maze .chosen, #maze .taken")).hasSize(2);
        assertThat(wrong.select("main b")).isEmpty();
        assertThat(html(get(graph + "&cell=0,1")).select("#problem").text()).contains("type its name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shape=hex", "shape=triangle", "shape=round", "mask=heart"})
    void everyShapeIsAskedAboutAndReviewed(String shape) {
        String run = "rows=8&cols=9&seed=3&loops=60&solver=bfs&" + shape;
        String start =
                json(get("/api/v1/solve?" + run)).at("/maze/start").toString().replaceAll("[\\[\\]]", "");

        Document review = html(get(onward("/predict?" + run + "&cell=" + start).replace("mistake", "review")));

        assertThat(review.select("#mistakes").text()).contains("is already visited");
        assertThat(get(review.select("#mistakes a").attr("href")).statusCode()).isEqualTo(200);
        assertThat(html(get("/predict?" + run + "&cell=0,99"))
                        .select("#problem")
                        .text())
                .contains("outside the maze");
    }
}
