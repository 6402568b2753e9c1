package clew.web.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.run.problem.Inputs;
import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ProblemsApiTest extends WebTest {

    private HttpResponse<String> send(String route, String query, String grid) {
        return post(
                "/api/v1/" + route + "?problem=" + query,
                grid.replace('/', '\n').getBytes(UTF_8));
    }

    private JsonNode solve(String query, String grid) {
        HttpResponse<String> response = send("solve", query, grid);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return json(response);
    }

    @Test
    void everyCaseHasItsAnswerFromItsInputFromItsLinkAndInItsLastCaption() {
        for (Inputs.Case each : Inputs.CASES) {
            JsonNode solved = solve(each.input().problem(), each.input().text());
            assertThat(solved.get("answer")).as("%s", each).hasToString(each.answer());
            assertThat(solved.get("exact").asBoolean()).isTrue();

            String query = URI.create(solved.get("link").asString()).getRawQuery();
            assertThat(json(get("/api/v1/solve?" + query)).get("answer")).hasToString(each.answer());
            JsonNode steps = json(get("/api/v1/steps?" + query)).get("steps");
            String spoken =
                    each.answer().replace("-", "−").replaceAll("[\\[\\]\"]", "").replace(",", ", ");
            assertThat(steps.get(steps.size() - 1).get("caption").asString()).contains("The answer is " + spoken);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wall-breaks&breaks=1                | 00101/10010                | 5    | true
            wall-breaks&breaks=0                | [[0,1],[1,0]], k = 1       | -1   | true
            wall-breaks                         | [[0,1],[1,0]], k = 1       | 2    | true
            wall-breaks&breaks=5                | 00/01                      | -1   | true
            rolling-ball&start=2,3&goal=0,3     | 0000/0101/0000/1100        | 6    | true
            rolling-ball&start=1,1&goal=0,3     | 0000/0101/0000/1100        | -1   | true
            eight-way                           | [[0]]                      | 1    | true
            eight-way                           | [[1]]                      | -1   | true
            eight-way&solver=jump-point         | 11/11                      | -1   | true
            eight-way&ones=open                 | 100/010/001                | 3    | true
            islands                             | [["0"]]                    | 0    | true
            islands&floor=L&wall=W              | LWL/WWL                    | 2    | true
            spread                              | [[0]]                      | 0    | true
            spread                              | [[1]]                      | -1   | true
            spread                              | [[0,2]]                    | 0    | true
            all-routes                          | [[1]]                      | [""] | true
            all-routes                          | [[1,0],[0,1]]              | []   | true
            all-routes                          | [[0,1],[1,1]]              | []   | true
            all-routes&order=urdl               | 11/11                      | ["DR","RD"] | true
            keys-and-doors                      | ["@..#"]                   | 0    | true
            keys-and-doors                      | ["@Aa"]                    | -1   | true
            keys-and-doors&solver=astar         | a.@.Ab/#####B              | 7    | true
            collect-all                         | %%%%%/%PoG%/%%%%%          | 0    | true
            collect-all                         | %%%%%%/%P.%.%/%%%%%%       | -1   | true
            rolling-ball&solver=bfs&start=2,3&goal=0,3 | 0000/0101/0000/1100 | 8    | false
            eight-way&corners=keep              | 011/101/110                | -1   | false
            eight-way&diagonals=false           | 00/00                      | 3    | false
            islands&diagonals=true&corners=cut  | 101/010/101                | 1    | false
            keys-and-doors&mark=cells           | a.@.Ab/#####B              | -1   | false
            turn-costs&turn=1                   | #.E/.../S.#                | 6    | false
            spread&solver=bfs                   | 211                        | null | false
            all-routes&solver=bfs               | 11/11                      | null | false
            eight-way&solver=regions            | 00/00                      | null | false
            all-routes                          | 111111/111111/111111/111111/111111/111111 | null | false
            """)
    void otherParametersCountAndTheAnswerSaysWhetherItIsSure(String query, String grid, String answer, boolean exact) {
        JsonNode solved = solve(query, grid);
        assertThat(solved.get("answer")).hasToString(answer);
        assertThat(solved.get("exact").asBoolean()).isEqualTo(exact);

        String link = URI.create(solved.get("link").asString()).getRawQuery();
        assertThat(json(get("/api/v1/solve?" + link)).get("answer")).hasToString(answer);
    }

    @Test
    void thirtyDotsAreCollected() {
        String layout = """
                %%%%%%%%%%%%%
                %.....%.....%
                %.%%% % %%%.%
                %..  .P.  ..%
                %.%% %%% %%.%
                %..... .....%
                %%%%%%%%%%%%%
                """;
        assertThat(layout.chars().filter(symbol -> symbol == '.')).hasSize(30);
        JsonNode solved = solve("collect-all", layout);
        assertThat(solved.get("exact").asBoolean()).isTrue();
        assertThat(solved.get("answer").asInt())
                .isEqualTo(solved.get("path").size() - 1)
                .isGreaterThan(30);
        assertThat(solved.get("path")).containsAll(solved.get("maze").get("goals"));
    }

    @Test
    void aRunWithoutAProblemHasNoAnswerAndAMazeIsWrittenAsTheProblemReadsIt() {
        assertThat(json(get("/api/v1/solve?seed=1&rows=3&cols=3")).propertyNames())
                .doesNotContain("problem", "answer", "exact");
        assertThat(send("maze", "all-routes&format=text", "110/011").body()).isEqualTo("S.#\n#.G\n");
        assertThat(json(send("solve", "islands", "12/01")).get("detail").asString())
                .contains("“2”");
    }
}
