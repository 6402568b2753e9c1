package clew.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.LargestRequests;
import clew.testing.WebTest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TestApiTest extends WebTest {
    private HttpResponse<String> ask(String body) {
        return post("/api/v1/tests", body.getBytes(UTF_8));
    }

    /** @param run what is reported of every maze */
    private JsonNode result(String run) {
        JsonNode answer = json(ask("{\"solver\": \"bfs\"}"));
        while (answer.has("state")) {
            answer = json(ask("{\"solver\": \"bfs\", \"state\": " + answer.get("state") + ", \"run\": " + run + "}"));
        }
        assertThat(answer.propertyNames()).as("%s", answer).containsExactly("result");
        return answer.get("result");
    }

    @Test
    void theFirstAnswerNamesAMazeAndItsLimits() {
        JsonNode answer = json(
                ask("{\"solver\": \"astar\", \"symbols\": \"10AB\", \"seconds\": 2.5, \"seed\": 7, \"later\": []}"));

        assertThat(answer.propertyNames()).containsExactlyInAnyOrder("state", "progress", "maze", "seconds", "bytes");
        assertThat(answer.get("progress").asString()).isEqualTo("Maze 1 of 30: walled in");
        assertThat(answer.get("maze").asString()).matches("(?:[10AB]{9}\n){9}");
        assertThat(answer.get("seconds").asInt()).isEqualTo(3);
    }

    @Test
    void theLinkReplaysTheCellsWithTheSameVerdict() {
        JsonNode result = result("{\"ended\": \"exit\", \"output\": \"(0, 0) (7, 7) (8, 8)\"}");

        String link = result.get("link").asString().substring(url("").length());
        assertThat(link).startsWith("/check?");
        assertThat(html(get(link)).text()).contains(result.get("reason").asString());
    }

    @Test
    void withNoCellsTheLinkShowsTheRightSearch() {
        JsonNode result = result(
                "{\"ended\": \"exit\", \"status\": 3221225477, \"output\": \"\\ud83d\\u0000\", \"errors\": \"\\udc00\"}");

        assertThat(result.get("maze").asString()).isEqualTo("SG");
        assertThat(result.get("link").asString()).startsWith(url("/?")).contains("solver=bfs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                      | solver must be one of
            {"solver": "tremaux"}                                   | not “tremaux”
            {"solver": "bfs", "prints": "all"}                      | visits, path
            {"solver": "bfs", "symbols": "#."}                      | four different characters
            {"solver": "bfs", "seconds": 0}                         | from 1 to 120
            {"solver": "bfs", "all": []}                            | The field all is wrong
            {"solver": "bfs", "state": "x"}                         | both the field state and the field run
            {"solver": "bfs", "state": "x", "run": {}}              | run.ended
            {"solver": "bfs", "state": "x", "run": {"ended": "time"}} | state is damaged
            [                                                       | must be a JSON object
            null                                                    | must be a JSON object
            """)
    void aBadBodyIsRefusedInPlainWords(String body, String words) {
        HttpResponse<String> refused = ask(body);

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(json(refused).get("detail").asString()).contains(words);
    }

    @Test
    void theLargestBodiesAreServed() {
        assertThat(post("/api/v1/tests", LargestRequests.testedRun()).statusCode())
                .isEqualTo(200);
        assertThat(post("/api/v1/marks", LargestRequests.marks()).statusCode()).isEqualTo(200);
    }
}
