package clew.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.reading.SavedSearch;
import clew.format.saved.MazeLink;
import clew.format.saved.SaveFile;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.run.address.Params;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Point;
import clew.space.Rules;
import clew.testing.WebTest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

/** Every route honours the rules of an address and of its maze, or refuses them in words. */
class RulesEverywhereTest extends WebTest {
    private static final String SMALL = "rows=4&cols=5&seed=3&loops=50";

    /** A corridor: key a, the start, door A, the goal. */
    private static final Maze LOCKED = MazeBuilder.open(new Grid(1, 4), Walls.BLOCK)
            .build(1, List.of(3))
            .withItems(Map.of(0, Item.key(0), 2, Item.door(0)));

    @Autowired
    @Qualifier("requestMappingHandlerMapping")
    RequestMappingHandlerMapping mappings;

    private static String link(Maze maze) {
        return "maze=" + MazeLink.encode(maze).orElseThrow();
    }

    static Stream<String> addresses() {
        Maze open = MazeBuilder.open(new Grid(2, 3), Walls.THIN).build();
        Graph pair = new Graph(
                List.of(new Graph.Node("A", 0, new Point(1, 1)), new Graph.Node("B", 0, new Point(3, 1))),
                List.of(new Graph.Edge(0, 1, Cost.STRAIGHT)),
                false);
        return Stream.of(
                SMALL + "&keys=1&turn=2&goal=0,4&goal=3,0&goals=all&solver=astar",
                SMALL + "&walls=block&breaks=1&start=1,1&start=1,3&solver=dfs",
                link(open.withHeights(cell -> cell).withEnds(List.of(0), List.of())) + "&moves=roll",
                link(open.withEnds(List.of(), List.of(5))),
                link(Maze.of(pair, 0, List.of(1)).withEnds(List.of(), List.of())));
    }

    @ParameterizedTest
    @MethodSource("addresses")
    void noRouteFailsAndOnlyTheExercisesRefuse(String address) {
        List<String> refusing = new ArrayList<>();
        List<String> routes = mappings.getHandlerMethods().keySet().stream()
                .filter(mapping -> mapping.getMethodsCondition().getMethods().contains(RequestMethod.GET))
                .flatMap(mapping -> mapping.getPatternValues().stream())
                .filter(path -> !path.contains("{") && !path.matches("/api/v1/openapi.*|/learn.*|/print.*"))
                .toList();
        assertThat(routes).contains("/", "/draw", "/export/step", "/api/v1/steps");
        for (String route : routes) {
            HttpResponse<String> answer = get(route + "?" + address + "&step=3&shown=2");
            assertThat(answer.statusCode()).as(route).isLessThan(500);
            if (answer.statusCode() == 400) {
                refusing.add(route);
            }
        }
        assertThat(refusing)
                .contains("/predict", "/check", "/check/starter")
                .doesNotContain("/", "/draw", "/embed", "/present", "/open", "/step", "/transcript", "/export")
                .doesNotContain("/export/step", "/api/v1/solve", "/api/v1/steps", "/api/v1/maze");
        for (String format : List.of("graph", "dot", "svg")) {
            assertThat(get("/api/v1/maze?solution=true&format=" + format + "&" + address)
                            .statusCode())
                    .as(format)
                    .isEqualTo(200);
        }
        assertThat(get("/?watch=distances&" + address).statusCode()).isIn(200, 400);
        byte[] saved = get("/export?" + address).body().getBytes(UTF_8);
        assertThat(post("/open", saved).statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/predict?", "/check?"})
    void anExerciseOffersTheSameMazeWithoutTheRules(String page) {
        Document refused = html(get(page + SMALL + "&keys=1&breaks=1&start=0,0&start=1,1"));
        assertThat(refused.select("#problem").text()).contains("This run has 1 wall break.");
        String onward = refused.select("#plain").attr("href");
        assertThat(onward).contains("seed=3").doesNotContain("keys", "breaks", "1,1");
        assertThat(get(onward).statusCode()).isEqualTo(200);
        assertThat(get(html(get(page + link(LOCKED))).select("#plain").attr("href"))
                        .statusCode())
                .isEqualTo(200);
        assertThat(get(page + SMALL + "&solver=astar&weight=2").statusCode()).isEqualTo(400);
    }

    @Test
    void checkRefusesRulesThatComeInAFileAndPrintThoseInItsAddress() {
        String file = SaveFile.write(LOCKED.withItems(Map.of()), SavedSearch.of(Rules.NONE.rolling()), List.of());
        HttpResponse<String> checked =
                post("/api/v1/check", ("{\"path\": \"0,1\", \"maze\": " + file + "}").getBytes(UTF_8));
        assertThat(json(checked).get("detail").asString()).contains("This run has rolling.");
        String form = Params.NONE.and("maze-text", file).and("output", "0,1").query();
        assertThat(post("/check", form.getBytes(UTF_8)).body()).contains("no key, height or rule");
        for (String stray : List.of("moves=roll", "keys=2")) {
            assertThat(html(get("/print?seed=1&" + stray)).select("#problem").text())
                    .contains("plain mazes");
        }
    }

    @Test
    void theApiSaysTheRulesAndWhatIsHeld() {
        JsonNode solved = json(get("/api/v1/solve?" + link(LOCKED)));
        assertThat(solved.get("path").toString()).isEqualTo("[[0,1],[0,0],[0,1],[0,2],[0,3]]");
        assertThat(solved.get("held").toString()).isEqualTo("[{\"from\":0,\"keys\":[]},{\"from\":1,\"keys\":[\"a\"]}]");
        assertThat(solved.get("rules").get(0).asString()).contains("door");
        assertThat(json(get("/api/v1/steps?" + link(LOCKED))).findValuesAsString("state"))
                .contains("(0, 1) [no key]", "(0, 1) [key a]");

        JsonNode several = json(get("/api/v1/solve?start=0,0&start=0,1&" + link(LOCKED)));
        assertThat(several.get("maze").get("starts").toString()).isEqualTo("[[0,0],[0,1]]");
        assertThat(several.get("held").toString()).isEqualTo("[{\"from\":0,\"keys\":[\"a\"]}]");
        assertThat(json(get("/api/v1/solve?" + SMALL)).propertyNames()).doesNotContain("rules", "held");
    }

    @Test
    void theDistancesFollowTheRulesAndTheFactsSayThatTheyDoNot() {
        Document page = html(get("/?watch=distances&step=99&" + link(LOCKED)));
        assertThat(page.select("#caption").text()).contains("(0, 3) [key a], 4 moves");
        assertThat(page.select("#maze .start").attr("class")).contains("shade1");
        assertThat(page.select("#facts").text()).contains("Length without the rules 3 cells");
    }

    @Test
    void aSaveFileOpensWithItsRulesAndOtherFormatsSayThatTheyLoseThem() {
        String run = SMALL + "&keys=1&turn=2.5&facing=d&solver=dijkstra";
        byte[] file = get("/export?" + run).body().getBytes(UTF_8);
        assertThat(html(post("/open?breaks=3", file)).select("#to-player").attr("href"))
                .endsWith("&turn=2.5&facing=d");
        assertThat(json(post("/api/v1/solve?solver=dijkstra", file)).get("cost"))
                .isEqualTo(json(get("/api/v1/solve?" + run)).get("cost"));
        assertThat(json(post("/api/v1/solve?turn=7", file)).get("link").asString())
                .contains("turn=7&facing=d");
        assertThat(get("/api/v1/maze?format=text&" + run)
                        .headers()
                        .firstValue("Clew-Losses")
                        .orElseThrow())
                .contains("rules are lost", "keys and doors are lost");
    }

    @Test
    void openKeepsTypedEndsApartFromTheRuleForGoals() {
        Document opened = html(post("/open?goals=all&start=0,0+0,1&goal-cells=0,2+0,3", "S..G".getBytes(UTF_8)));
        assertThat(opened.select("#to-player").attr("href"))
                .endsWith("start=0,0&start=0,1&goal=0,2&goal=0,3&solver=bfs&goals=all");
    }

    @Test
    void theFormCarriesTheRulesAndKeepsWhatWasRefused() {
        String same = "/run?same=true&" + Params.NONE.and("current", SMALL).query();
        String run = get(same + "&keys=1&breaks=2&turn=&moves=step&start-cells=0,0+(1,+1)&goal-cells=")
                .headers()
                .firstValue("Location")
                .orElseThrow();
        assertThat(run).endsWith("keys=1&start=0,0&start=1,1&solver=bfs&breaks=2&step=1");
        Document page = html(get(run.substring(run.indexOf("/?"))));
        assertThat(page.select("[name=start-cells]").val()).isEqualTo("0,0 1,1");
        assertThat(page.select("a[href^=/draw?], a[href^=/open?], a[href^=/compare?], a[href^=/embed?]")
                        .eachAttr("href"))
                .hasSizeGreaterThanOrEqualTo(4)
                .allMatch(link -> link.contains("breaks=2"));

        Document refused = html(get(same + "&moves=roll&breaks=2&start-cells=2,2"));
        assertThat(refused.select("#problem").text()).startsWith("“Walls to break” does not go with");
        assertThat(refused.select("[name=breaks]").val()).isEqualTo("2");
        assertThat(refused.select("[name=moves] [selected]").val()).isEqualTo("roll");
        assertThat(refused.select("[name=start-cells]").val()).isEqualTo("2,2");
        assertThat(html(get(same + "&breaks=1&solver=tremaux"))
                        .select("#problem")
                        .text())
                .contains("One wall may be broken", "take the rule away");
    }
}
