package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import clew.trace.listing.Resources;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CheckApiTest extends WebTest {
    private static final String ROOM = "S..\n...\n..G";

    private HttpResponse<String> check(String query, Map<String, Object> body) {
        return post("/api/v1/check" + query, JsonMapper.shared().writeValueAsBytes(body));
    }

    @Test
    void aLegalRunHasItsOrdersNamed() {
        HttpResponse<String> response =
                check("", Map.of("maze", ROOM, "solver", "dfs", "visits", "100% done: (0,0) (0,1) (0,2) (1,2) (2,2)"));
        assertThat(json(response).path("valid").asBoolean()).isTrue();
        assertThat(json(response).path("firstWrong").isNull()).isTrue();
        assertThat(json(response).path("orders").toString()).contains("rdul").doesNotContain("drul");
        assertThat(response.headers().firstValue("Set-Cookie")).isEmpty();
    }

    @Test
    void aWrongRunIsExplainedAndLinked() {
        JsonNode verdict = json(check("", Map.of("maze", ROOM, "solver", "bfs", "visits", "0 0\n0 1\n0 2\n1 2\n2 2")));
        assertThat(verdict.path("valid").asBoolean()).isFalse();
        assertThat(verdict.path("firstWrong").asInt()).isEqualTo(3);
        assertThat(verdict.path("cell")).hasToString("[0,2]");
        assertThat(verdict.path("legal")).hasToString("[[1,0]]");
        assertThat(verdict.path("cause").asString()).isEqualTo("stack-for-queue");
        assertThat(html(get(verdict.path("link").asString())).select("#counter").text())
                .isEqualTo("3 / 3");
    }

    @Test
    void aRunThatStopsEarlyIsWrongAtItsLengthPlusOne() {
        assertThat(json(check("", Map.of("maze", ROOM, "solver", "dfs", "visits", "(0,0) (0,1)")))
                        .path("firstWrong")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void theAddressMayNameTheMazeAndArraysStandForText() {
        String run = "?rows=9&cols=9&seed=4&loops=50&terrain=40&diagonals=true&solver=dijkstra";
        JsonNode solved = json(get("/api/v1/solve" + run + "&visits=true"));
        assertThat(json(check(run, Map.of("visits", solved.path("visits"))))
                        .path("valid")
                        .asBoolean())
                .isTrue();
        assertThat(json(check(run, Map.of("path", solved.path("path"))))
                        .path("reason")
                        .asString())
                .endsWith("none is cheaper.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                | must be a JSON object
            {"maze":                                          | not valid JSON
            {"maze":"S.G"}                                    | neither
            {"maze":"S.G","visits":"0,0","path":"0,0"}        | both
            {"visits":"0,0"}                                  | needs the field maze
            {"maze":"S.G","solver":"tremaux","visits":"0,0"}  | astar and greedy
            {"maze":"S.G","solver":"quick","visits":"0,0"}    | parameter solver
            {"maze":"S.G","solver":"dfs","visits":"hello"}    | no cells
            """)
    void aBadBodyGetsProblemDetails(String body, String cause) {
        HttpResponse<String> response = post("/api/v1/check", body.getBytes(UTF_8));
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        assertThat(json(response).path("detail").asString()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "astar,, true",
        "backtracking-unmarks, unmarks, false",
        "bfs-early-goal, early-goal-test, false",
        "dfs-marks-on-push, marks-on-push, false",
        "directions,, true",
        "drawn-path,, true",
        "visits-then-path,, true"
    })
    void everySampleIsRight(String name, String variant, boolean textbook) throws IOException {
        byte[] body = Files.readAllBytes(Path.of("src/test/resources/inputs/check-" + name + ".json"));
        JsonNode verdict = json(post("/api/v1/check", body));
        assertThat(verdict.path("valid").asBoolean()).as(verdict.toString()).isTrue();
        assertThat(verdict.path("variant").stringValue(null)).isEqualTo(variant);
        assertThat(verdict.path("reason").asString().contains("textbook")).isNotEqualTo(textbook);
        assertThat(html(get(verdict.path("link").asString())).select("#verdict.valid"))
                .hasSize(1);
        JsonNode strictly = json(post("/api/v1/check?strict=true", body));
        assertThat(strictly.path("valid").asBoolean()).isEqualTo(textbook);
        assertThat(html(get(strictly.path("link").asString())).select("#verdict.valid"))
                .hasSize(textbook ? 1 : 0);
    }

    @Test
    void aNamedHeuristicStaysInTheLinkEvenIfItIsTheDefault() {
        String byChebyshev = "0,0 0,1 1,0 1,1 0,2 2,0 1,2 2,2";
        Map<String, Object> any = Map.of("maze", ROOM, "solver", "astar", "visits", "0,0 0,1 0,2 1,2 2,2");
        assertThat(json(check("", any)).path("reason").asString()).contains("Manhattan");
        assertThat(json(check("?heuristic=euclidean", any)).path("valid").asBoolean())
                .isFalse();
        Map<String, Object> named =
                Map.of("maze", ROOM, "solver", "astar", "heuristic", "manhattan", "visits", byChebyshev);
        assertThat(json(check("", named)).path("link").asString()).contains("heuristic=manhattan");
    }

    @Test
    void otherNamesForCellsAreOfferedAndTaken() {
        Map<String, Object> body = Map.of("maze", "S..\n##G", "path", "1,1 2,1 3,1 3,2");
        JsonNode verdict = json(check("", body));
        assertThat(verdict.path("cause").asString()).isEqualTo("swapped-and-from-one");
        assertThat(verdict.path("notes").toString()).contains("coordinates=x-y-from-1");
        assertThat(json(check("?coordinates=x-y-from-1", body)).path("valid").asBoolean())
                .isTrue();
    }

    @Test
    void doubtIsA400ThatSaysHowToGoOn() {
        String output = "a: (0,0) (1,0) (0,2) (1,2)\nb: (0,0) (0,1) (2,0) (2,1)";
        HttpResponse<String> asked = check("", Map.of("maze", ROOM, "visits", output));
        assertThat(asked.statusCode()).isEqualTo(400);
        assertThat(json(asked).path("detail").asString()).contains("cannot tell", "lines=2 for “b:");
        JsonNode chosen = json(check("", Map.of("maze", ROOM, "visits", output, "lines", List.of(2))));
        assertThat(chosen.path("cell")).hasToString("[2,0]");
        assertThat(chosen.at("/lines/1/taken").asBoolean()).isTrue();
    }

    @Test
    void aPostedGridHasItsLegend() {
        JsonNode verdict = json(check("?wall=b&floor=a", Map.of("maze", "Sa\nbG", "path", "RD")));
        assertThat(verdict.path("valid").asBoolean()).isTrue();
        assertThat(verdict.path("legend").toString()).contains("{\"symbol\":\"b\",\"role\":\"wall\",\"count\":1}");
    }

    @Test
    void aRoundedDiagonalIsNamed() {
        Map<String, Object> body = Map.of(
                "maze",
                "S3..5#\n.#59..\n#5..25\n.2#225\n2...5.\n9.3#.G",
                "visits",
                "0,0 1,0 0,1 0,2 0,3 1,4 1,5 2,3 2,1 2,4 2,2 1,2 "
                        + "3,0 3,3 0,4 3,1 3,4 4,1 4,3 4,2 4,0 4,5 5,1 5,4 2,5 5,5");
        assertThat(json(check("?solver=dijkstra&diagonals=true&corners=cut", body))
                        .path("cause")
                        .asString())
                .isEqualTo("diagonal-rounded");
    }

    @Test
    void cornersAreCutOnlyIfAsked() {
        Map<String, Object> body = Map.of("maze", "S#\n.G", "diagonals", true, "path", "(0,0) (1,1)");
        assertThat(json(check("", body)).path("cause").asString()).isEqualTo("corners-cut");
        assertThat(json(check("?corners=cut", body)).path("valid").asBoolean()).isTrue();
    }

    @Test
    void openApiDescribesIt() {
        JsonNode api = json(get("/api/v1/openapi"));
        assertThat(api.path("paths")
                        .path("/api/v1/check")
                        .path("post")
                        .path("requestBody")
                        .toString())
                .contains("CheckRequest");
        assertThat(api.at("/components/schemas/CheckRequest/properties").propertyNames())
                .contains("maze", "solver", "visits", "path");
        assertThat(api.at("/components/schemas/Checked/properties").propertyNames())
                .contains("valid", "firstWrong", "reason");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shape=hex",
                "shape=triangle",
                "shape=round",
                "mask=heart",
                "shape=hex&mask=ring",
                "generator=caves&shape=hex"
            })
    void clewsOwnRunsPassOnEveryShapeAndTheirReverseDoesNot(String shape) {
        for (String solver : List.of("dfs", "bfs", "dijkstra", "astar", "greedy")) {
            String run = "?rows=9&cols=11&seed=4&loops=50&terrain=40&" + shape + "&solver=" + solver;
            JsonNode solved = json(get("/api/v1/solve" + run + "&visits=true"));
            for (String subject : List.of("visits", "path")) {
                List<JsonNode> cells = new ArrayList<>(solved.path(subject).values());
                assertThat(json(check(run, Map.of(subject, cells)))
                                .path("valid")
                                .asBoolean())
                        .as(run)
                        .isTrue();
                Collections.reverse(cells);
                JsonNode wrong = json(check(run, Map.of(subject, cells)));
                assertThat(wrong.path("reason").asString()).as(run).contains("backwards");
            }
        }
    }

    @Test
    void aPostedGraphIsCheckedByItsNames() {
        String romania = Resources.text("lessons/romania.dot");
        String ends = "?start=Arad&goal=Bucharest";
        List<String> greedy = List.of("Arad", "Sibiu", "Fagaras", "Bucharest");

        JsonNode wrong = json(check(
                ends,
                Map.of(
                        "maze",
                        romania,
                        "solver",
                        "astar",
                        "visits",
                        "Visiting " + String.join("\nVisiting ", "Arad", "Zerind", "Sibiu"))));
        HttpResponse<String> misspelt =
                check(ends, Map.of("maze", romania, "path", "Arad -> Sibui -> Fagaras -> Bucharest"));

        assertThat(json(check(ends, Map.of("maze", romania, "solver", "greedy", "visits", greedy)))
                        .path("valid")
                        .asBoolean())
                .isTrue();
        assertThat(wrong.path("cell")).hasToString("\"Zerind\"");
        assertThat(wrong.path("legal")).hasToString("[\"Sibiu\"]");
        Document page = html(get(wrong.path("link").asString()));
        assertThat(page.select("#caption").text()).contains("Zerind, has g + h = 75 + 374");
        assertThat(page.select("#output").text()).isEqualTo("Arad\nZerind\nSibiu");
        assertThat(page.select("#check-form [name=diagonals], #check-form [name=coordinates], #starter-label"))
                .isEmpty();
        assertThat(misspelt.statusCode()).isEqualTo(400);
        assertThat(misspelt.body()).contains("Did you mean Sibiu?");
    }

    @Test
    void whatNeedsASquareIsRefusedElsewhere() {
        String hex = "?shape=hex&rows=4&cols=4&seed=1";

        assertThat(get("/check/starter" + hex).statusCode()).isEqualTo(400);
        assertThat(check(hex, Map.of("path", "DDDRRR")).body()).contains("found no cells");
        assertThat(check(hex, Map.of("path", "(0,0)", "diagonals", true)).statusCode())
                .isEqualTo(400);
    }
}
