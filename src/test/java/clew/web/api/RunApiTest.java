package clew.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.solve.catalogue.Solver;
import clew.testing.WebTest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class RunApiTest extends WebTest {
    private static final byte[] LESSON = "S....\n.#.#.\n#...#\n..##.\n....G\n".getBytes(UTF_8);

    @Test
    void solvesAPostedMazeAndLinksToIt() {
        HttpResponse<String> response = post("/api/v1/solve?solver=dfs&visits=true", LESSON);
        JsonNode answer = json(response);
        assertThat(answer.get("maze").toString())
                .isEqualTo("{\"rows\":5,\"cols\":5,\"walls\":\"block\",\"start\":[0,0],\"goals\":[[4,4]]}");
        assertThat(answer.get("outcome").asString()).isEqualTo("found");
        assertThat(answer.get("path").toString())
                .isEqualTo("[[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4]]");
        assertThat(response.body()).contains("\"moves\":10,\"cost\":10,\"visited\":13,\"visits\":[[0,0],[1,0],[0,1],");
        assertThat(response.headers().firstValue("Set-Cookie")).isEmpty();
        assertThat(html(get(answer.get("link").asString())).select("#counter").text())
                .isEqualTo("1 / 19");
    }

    @Test
    void aMatrixIsReadEitherWayRound() {
        byte[] matrix = "[[0,1],[0,0]]".getBytes(UTF_8);
        assertThat(json(post("/api/v1/solve", matrix)).get("moves").asInt()).isEqualTo(2);
        assertThat(json(post("/api/v1/solve?ones=open", matrix)).get("path").toString())
                .isEqualTo("[[0,1]]");
    }

    @Test
    void withoutAPathTheFiguresAreNull() {
        assertThat(post("/api/v1/solve", "S.#.\n..#G".getBytes(UTF_8)).body())
                .contains("\"outcome\":\"no-path\",\"path\":[],\"moves\":null,\"cost\":null,\"visited\":4,\"link\"");
    }

    @Test
    void aPickedSeedIsInTheLinkAndGivesTheSameRun() {
        JsonNode first = json(get("/api/v1/solve"));
        String query = first.get("link").asString().substring(1);
        assertThat(query).contains("seed=" + first.at("/maze/seed").asString(), "solver=bfs");
        assertThat(json(get("/api/v1/solve" + query))).isEqualTo(first);
    }

    @Test
    void stepsComeInPages() {
        JsonNode answer = json(post("/api/v1/steps?solver=dfs&from=10&limit=2", LESSON));
        assertThat(answer.get("total").asInt()).isEqualTo(19);
        assertThat(answer.get("steps")).hasSize(2);
        assertThat(answer.at("/steps/0").toString())
                .startsWith("{\"step\":10,\"kind\":\"dead-end\",\"cell\":[2,3],\"caption\":\"Dead end at (2, 3)");
        assertThat(json(post("/api/v1/steps?solver=dfs&from=20", LESSON)).get("steps"))
                .isEmpty();
    }

    @Test
    void takesTheLargestMaze() {
        JsonNode answer = json(get("/api/v1/solve?generator=binary-tree&rows=1024&cols=1024&walls=block&seed=1"));
        assertThat(answer.at("/maze/rows").asInt()).isEqualTo(2049);
        assertThat(answer.get("outcome").asString()).isEqualTo("found");
    }

    private static List<String> sample(List<String> kinds, String pair) {
        int left = Math.floorMod(pair.hashCode(), kinds.size());
        return kinds.stream().filter(kind -> !kind.equals(kinds.get(left))).toList();
    }

    @ParameterizedTest
    @EnumSource(Generator.class)
    void everyGeneratorGoesWithEverySolver(Generator generator) {
        for (Solver solver : Solver.values()) {
            // To save time, each pair meets two of the three kinds of maze.
            for (String extra :
                    sample(List.of("", "&loops=50", "&loops=50&walls=block"), generator.id() + solver.id())) {
                String run = "?rows=5&cols=6&seed=3&generator=" + generator.id() + "&solver=" + solver.id() + extra;
                HttpResponse<String> page = get("/" + run + "&step=99999999");
                assertThat(page.statusCode()).as(run).isIn(200, 400);
                assertThat(html(page)
                                .select(page.statusCode() == 200 ? "#caption" : "#problem")
                                .text())
                        .as(run)
                        .containsPattern(page.statusCode() == 200 ? "\\w\\.$" : "needs");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/solve?solver=magic, 400, 'solver takes one of dfs, dfs-unwind, bfs'",
        "/api/v1/solve?rows=2050, 400, rows takes a whole number from 1 to 2049",
        "/api/v1/solve?rows=1025&walls=block, 400, rows takes a whole number from 1 to 1024",
        "/api/v1/solve?seed=9223372036854775808, 400, seed takes a whole number",
        "'/api/v1/solve?walls=block&start=0,0', 400, 'start takes an open cell, and 0,0 is a wall'",
        "'/api/v1/solve?goal=20,0', 400, 'goal takes a cell from 0,0 to 19,19'",
        "/api/v1/solve?order=dddd, 400, order takes the letters",
        "/api/v1/steps?limit=0, 400, limit takes a whole number",
        "/api/v1/nothing, 404, nothing at this address"
    })
    void errorsAreProblemDetailsThatNameTheCause(String path, int status, String detail) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        assertThat(json(response).get("detail").asString()).contains(detail);
    }

    @Test
    void openApiDescribesTheRoutes() {
        JsonNode solve = json(get("/api/v1/openapi")).at("/paths/~1api~1v1~1solve");
        assertThat(solve.at("/get/parameters").findValuesAsString("name"))
                .contains("seed", "solver", "visits")
                .doesNotContain("params", "session");
        assertThat(solve.at("/post/requestBody/required").asBoolean()).isTrue();
    }
}
