package clew.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.env.Environment;
import tools.jackson.databind.JsonNode;

/** What people's links, scripts and settings rely on. Add to it freely; a change to what is here breaks them. */
class ContractTest extends WebTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/contract/links.txt", delimiter = '|')
    void aSavedLinkKeepsItsVisitsAndResult(
            String query, String outcome, int moves, double cost, int visited, long crc) {
        JsonNode answer = json(get("/api/v1/solve?visits=true&" + query));
        CRC32 cells = new CRC32();
        cells.update((answer.get("path").toString() + answer.get("visits")).getBytes(UTF_8));
        assertThat(answer.get("outcome").asString()).isEqualTo(outcome);
        assertThat(answer.get("moves").asInt()).isEqualTo(moves);
        assertThat(answer.get("cost").asDouble()).isEqualTo(cost);
        assertThat(answer.get("visited").asInt()).isEqualTo(visited);
        assertThat(cells.getValue()).isEqualTo(crc);
        for (String page : new String[] {"/", "/embed", "/present"}) {
            assertThat(html(get(page + "?step=7&" + query)).select("#counter").text())
                    .startsWith("7 / ");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    /?seed=42&solver=dfs&step=100&lang=python                   | #listing               | def
                    /?seed=42&watch=generator&step=2                            | #promise               | Backtracker
                    /?seed=42&watch=distances                                   | #caption               | distance 0
                    /compare?seed=42&solver=dfs&solver=bfs&step=9               | #counter               | 9 /
                    /learn                                                      | main                   | Lesson 9
                    /learn/dfs?step=11                                          | #counter               | 11 / 19
                    /learn/dfs?run=detour&step=20                               | #counter               | 20 /
                    /learn/dfs?switch=no-pop&switch=unmark&step=4               | #counter               | 4 /
                    /predict?seed=42&loops=50&solver=bfs                        | main                   | Question 1
                    /check?seed=42&solver=bfs                                   | main                   | 20 × 20
                    /check?maze=AXicY2BgZGBmAAJGIGZiAAAARwAI&solver=dfs&check=visits&cells=AXicY2BgYGJABUwAADgABQ | main | Visit 2, (0, 2)
                    /draw?seed=42                                               | main                   | Step through it
                    /transcript?seed=42&solver=dfs&from=2                       | .transcript li         | Move
                    /print?seed=1&count=6&per-page=6&paper=letter&exercise=bfs&keys=false&name-line=false&title=A | main | 6 different mazes
                    """)
    void aPageKeepsItsAddress(String address, String part, String text) {
        assertThat(html(get(address)).select(part).text()).contains(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/livez",
                "/readyz",
                "/open",
                "/api/v1/openapi",
                "/learn/recursion",
                "/learn/bfs",
                "/learn/dijkstra",
                "/learn/astar",
                "/learn/inside",
                "/learn/generators",
                "/learn/n-queens",
                "/learn/subsets"
            })
    void aRouteStays(String path) {
        assertThat(get(path).statusCode()).isEqualTo(200);
    }

    @Test
    void theAlgorithmsKeepTheirIds() {
        JsonNode catalogue = json(get("/api/v1/algorithms"));
        assertThat(catalogue.get("generators").findValuesAsString("id"))
                .contains(words("backtracker sidewinder binary-tree prim kruskal wilson aldous-broder eller"
                        + " hunt-and-kill growing-tree division scatter"));
        assertThat(catalogue.get("solvers").findValuesAsString("id"))
                .contains(words("dfs dfs-unwind bfs bidirectional dijkstra astar greedy jump-point wall-follower"
                        + " tremaux dead-end-filling flood-fill"));
    }

    @ParameterizedTest
    @CsvSource({
        "algorithms, /generators/0, id name about maxSide",
        "algorithms, /solvers/0, id name about order guarantees needs",
        "solve?visits=true, '', maze solver outcome path moves cost visited visits link notes",
        "solve, /maze, rows cols walls start goals seed",
        "steps, '', total steps link notes",
        "steps, /steps/0, step kind cell caption",
        "maze, '', format version rows cols walls start goals cells sides"
    })
    void anAnswerKeepsItsFields(String route, String part, String fields) {
        assertThat(json(get("/api/v1/" + route)).at(part).propertyNames()).contains(words(fields));
    }

    @Test
    void aCheckKeepsItsFields() {
        byte[] body = "{\"maze\":\"S.G\",\"solver\":\"dfs\",\"visits\":\"(0,0) (0,2)\"}".getBytes(UTF_8);
        assertThat(json(post("/api/v1/check", body)).propertyNames())
                .contains(words("valid firstWrong reason cause cell legal orders solver length link notes"));
    }

    @ParameterizedTest
    @CsvSource({
        "json, application/json",
        "text, text/plain",
        "matrix, application/json",
        "map, text/plain",
        "svg, image/svg+xml",
        "png, image/png",
        "pdf, application/pdf"
    })
    void aFormatKeepsItsId(String format, String type) {
        assertThat(get("/api/v1/maze?seed=1&solution=true&format=" + format)
                        .headers()
                        .firstValue("Content-Type")
                        .orElseThrow())
                .startsWith(type);
    }

    @Test
    void theSettingsKeepTheirNames(@Autowired Environment settings) {
        assertThat(words("steps trace upload heavy.patience sessions.timeout store.size store.timeout"))
                .allMatch(limit -> settings.containsProperty("clew.limits." + limit));
        assertThat(words("data trusted-proxies")).allMatch(name -> settings.containsProperty("clew." + name));
    }

    private static String[] words(String text) {
        return text.split(" ", -1);
    }
}
