package clew.web.home;

import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.run.address.MazeSource;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.testing.Silhouettes;
import clew.testing.WebTest;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Shapes, masks and graphs in an address, in the form and around the player. */
class ShapesTest extends WebTest {
    /** The edges lead from S by way of the odd name to G, and its estimate is too high. */
    static final String GRAPH = MazeSource.of(Maze.of(
                    new Graph(
                            List.of(
                                    new Graph.Node("S", 0, new Point(1, 1)),
                                    new Graph.Node("<b>&,", 9 * Cost.STRAIGHT, new Point(4, 2)),
                                    new Graph.Node("G", 0, new Point(7, 1))),
                            List.of(new Graph.Edge(0, 1, Cost.STRAIGHT), new Graph.Edge(1, 2, Cost.STRAIGHT)),
                            true),
                    0,
                    List.of(2)))
            .params()
            .query();

    private String target(HttpResponse<String> response) {
        assertThat(response.statusCode())
                .as(html(response).select("#problem").text())
                .isEqualTo(302);
        return response.headers().firstValue("Location").orElseThrow().replace(url(""), "");
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** The hashes hold what a seed means under a mask. */
    @ParameterizedTest
    @CsvSource({
        "mask=heart, 567912347",
        "mask=star&shape=hex&generator=kruskal, 1614524728",
        "mask-text=Clew&shape=triangle&generator=wilson, 1386759763",
        "mask-text=42&shape=round&generator=prim, -777078292"
    })
    void aMaskedMazeIsPerfectAndAlwaysTheSame(String maze, int hash) {
        JsonNode graph = json(get("/api/v1/maze?format=graph&seed=1&" + maze));

        assertThat(graph.get("edges").size()).isEqualTo(graph.get("nodes").size() - 1);
        assertThat(html(get("/?seed=1&" + maze)).select("#facts").text())
                .contains("Cells " + graph.get("nodes").size() + " in ", "Loops 0");
        assertThat(("" + graph.get("start") + graph.get("goals") + graph.get("edges")).hashCode())
                .isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mask-text=Andr%C3%A9",
                "mask-text=TOM&shape=round",
                "mask-text=jay&shape=triangle",
                "mask=ring&shape=hex"
            })
    void theEndsOfAMaskAreMostOfItsWidthApart(String maze) {
        JsonNode graph = json(get("/api/v1/maze?format=graph&seed=1&" + maze));
        Map<JsonNode, Point> centres = graph.get("nodes")
                .valueStream()
                .collect(Collectors.toMap(
                        node -> node.get("id"),
                        node -> new Point(
                                node.get("x").asDouble(), node.get("y").asDouble())));
        var across = centres.values().stream().mapToDouble(Point::x).summaryStatistics();

        assertThat(centres.get(graph.get("start")).distance(centres.get(graph.at("/goals/0"))))
                .isGreaterThan(0.9 * (across.getMax() - across.getMin()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"square", "hex", "triangle", "round"})
    void aSizeTooSmallForAWordIsRefusedWithOneThatDoes(String shape) {
        String word = "/api/v1/solve?seed=1&mask-text=Labyrinth&shape=" + shape;
        String refusal = json(get(word + "&rows=20&cols=20")).get("detail").asString();
        Matcher size = Pattern.compile("at least (\\d+)(?: by (\\d+))?").matcher(refusal);

        assertThat(size.find()).as(refusal).isTrue();
        String cols = size.group(2) == null ? "" : "&cols=" + size.group(2);
        int rows = Integer.parseInt(size.group(1));
        assertThat(get(word + cols + "&rows=" + rows).statusCode()).isEqualTo(200);
        assertThat(get(word + cols + "&rows=" + (rows - 1)).statusCode()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /?mask=heart&mask-text=HI             | both a heart and the word HI
            /?mask=cloud                          | “Mask” takes one of heart, star
            /?mask-picture=AAAA                   | “Picture” is damaged
            /run?mask=word&mask-text=a_b          | “Word” takes up to 12 letters or digits
            /run?mask=word&mask-text=             | Type a word
            /run?mask=picture&mask-picture=       | Choose a picture
            /run?mask=star&generator=eller        | “Generator” is Eller, which needs a whole grid
            /run?shape=round&rows=99              | “Rings” takes 1 to
            """)
    void aBadMaskIsExplainedBesideTheForm(String path, String problem) {
        assertThat(html(get(path)).select("#problem").text()).contains(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shape=hex&walls=block&diagonals=true&order=ldru&heuristic=octile | shape=hex&rows=5&cols=6&seed=1
            shape=round&mask=&mask-text=left&fit=true                        | shape=round&rows=5&seed=1
            mask=ring&mask-text=left&mask-picture=over&fit=true              | rows=5&cols=6&mask=ring&seed=1
            mask=word&mask-text=i&fit=true                                   | rows=20&cols=5&mask-text=I&seed=1
            """)
    void fieldsThatDoNotApplyAreIgnored(String form, String address) {
        assertThat(target(get("/run?rows=5&cols=6&seed=1&" + form)))
                .isEqualTo("/?generator=backtracker&" + address + "&solver=bfs&step=1");
    }

    @Test
    void theMazeOnScreenDecidesWhichRulesApplyToIt() {
        String same = "/run?same=true&diagonals=true&current=";
        assertThat(target(get(same + encoded("shape=hex&seed=1")))).doesNotContain("diagonals");
        assertThat(target(get(same + encoded("seed=1") + "&shape=hex"))).contains("diagonals=true");
    }

    @ParameterizedTest
    @CsvSource({
        "seed=1, '', true",
        "mask=heart&seed=1, sidewinder binary-tree eller division dungeon, false",
        "shape=hex&seed=1, sidewinder binary-tree eller division dungeon jump-point, false",
        "GRAPH, jump-point bidirectional wall-follower tremaux dead-end-filling flood-fill regions, false"
    })
    void onlyWhatWorksIsOffered(String maze, String withheld, boolean drawable) {
        String query = maze.replace("GRAPH", GRAPH);
        Document page = html(get("/?" + query));

        assertThat(String.join(" ", page.select("option[disabled]").eachAttr("value")))
                .isEqualTo(withheld);
        assertThat(page.select("#tools a[href^=/draw]")).hasSize(drawable ? 1 : 0);
        assertThat(html(get("/draw?" + query)).text().contains("Only a maze of square cells with no mask"))
                .isEqualTo(!drawable);
    }

    @Test
    void aPictureBecomesPartOfTheAddressThroughTheApiAndWithoutScripts() {
        byte[] file = Silhouettes.letterL("png", BLACK, WHITE);
        String packed = json(post("/api/v1/mask", file)).get("picture").asString();
        String action = html(get("/?shape=hex&mask=star&seed=1"))
                .expectFirst("#picture-form")
                .attr("action");
        String run = target(get(target(post(action, file))));

        assertThat(run).contains("shape=hex", "mask-picture=" + packed);
        assertThat(html(get(run))
                        .select("[name=mask] [selected], [name=fit][checked]")
                        .eachAttr("value"))
                .containsExactly("picture", "true");
        assertThat(html(post(action, new byte[9])).select("#problem").text()).contains("PNG, JPEG");
        assertThat(post("/api/v1/mask", new byte[9]).statusCode()).isEqualTo(400);
    }

    @Test
    void aGraphIsDescribedAsOneAndItsEndsAreChosenByName() {
        Document page = html(get("/?solver=astar&" + GRAPH));

        assertThat(page.select("#facts").text()).isEqualTo("Nodes 3 One-way edges 2 Fewest moves 2");
        assertThat(page.select(".about").text()).doesNotContain("cell", "maze");
        assertThat(page.select(".stage-head .tabs a").eachText()).containsExactly("Search", "Distances");
        assertThat(page.select("#faults").text()).contains("h overestimates at <b>&,");
        assertThat(html(get("/?solver=bfs&" + GRAPH)).select("#faults")).isEmpty();

        String odd = page.select("#start-node option").get(1).attr("value");
        String moved =
                target(get("/run?same=true&goal-node=&start-node=" + encoded(odd) + "&current=" + encoded(GRAPH)));
        assertThat(html(get(moved)).select(".ends [selected]").eachText()).containsExactly("<b>&,", "G");
    }
}
