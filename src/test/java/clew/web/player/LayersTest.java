package clew.web.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpResponse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class LayersTest extends WebTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wall-breaks&breaks=1              | 00101/10010                        | -1   | 5
            wall-breaks&breaks=1              | 011111/001111/101000/100010/010100 | 11   | 9
            keys-and-doors                    | a.@.Ab/#####B                      | -1   | 7
            turn-costs&solver=bfs&order=urdl  | #.E/.../S.#                        | 4004 | 2004
            turn-costs                        | E.#./#.../..#./#.S.                | 4007 | 4005
            collect-all                       | %%%%%%%%/%. P  .%/%%%%%%%%         | -1   | 7
            """)
    void markingCellsGivesTheUsualWrongAnswerAndSaysTheRightOne(String problem, String grid, int wrong, int right) {
        JsonNode solved = json(post(
                "/api/v1/solve?mark=cells&problem=" + problem,
                grid.replace('/', '\n').getBytes(UTF_8)));
        assertThat(solved.get("answer").asInt()).isEqualTo(wrong);
        assertThat(solved.get("exact").asBoolean()).isFalse();
        assertThat(solved.get("outcome").asString()).isEqualTo(wrong < 0 ? "gave-up" : "found");

        Document end = html(get("/?" + URI.create(solved.get("link").asString()).getRawQuery() + "&step=9999"));
        assertThat(end.select("#caption").text())
                .containsPattern("best (route )?(takes|costs) " + right + "\\b.* threw away");
        assertThat(end.select("#maze .ringed")).hasSize(1);
        assertThat(end.select("#listing .changed")).isNotEmpty();
        assertThat(end.select("#mark-cells").attr("href")).doesNotContain("mark=");
    }

    @Test
    void aPlainMazeHasNoLayersWhateverIsAsked() {
        assertThat(html(get("/?seed=1&layer=3&mark=cells")).select("#layers, #rules, .with-layers"))
                .isEmpty();
        assertThat(get("/step?seed=1&step=9&layer=3").body())
                .isEqualTo(get("/step?seed=1&step=9").body());
    }

    @ParameterizedTest
    @CsvSource({"0", "3", "two", "99999999999"})
    void aLayerThatThereIsNotIsRefused(String layer) {
        HttpResponse<String> response = get("/?seed=1&rows=5&cols=5&breaks=1&layer=" + layer);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).contains("all, current, or a number from 1 to 2");
    }

    @ParameterizedTest
    @CsvSource({
        "rows=20&cols=20&walls=block&breaks=40",
        "rows=130&cols=130&breaks=9&solver=dfs",
        "shape=hex&rows=40&cols=40&breaks=9",
        "rows=9&cols=9&loops=90&goals=all&turn=1&goal=0%2C8&goal=8%2C0&goal=4%2C4&goal=2%2C6&goal=6%2C2&goal=8%2C8"
    })
    void aStripStaysSmallAndHasTheCurrentLayer(String run) {
        Document page = html(get("/?seed=1&step=9000&layers-from=5&" + run));
        assertThat(page.select("#layers .copies button")).hasSize(LayerStrip.SLOTS);
        assertThat(page.select("#layers .copies").outerHtml().length()).isLessThan(30_000);
        String name =
                page.select("#layers .copies [aria-current]").attr("title").replaceFirst(":.*", "");
        assertThat(page.select("#variables").text()).contains("[" + name + "]");
    }
}
