package clew.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Shapes and graphs as a program sees them, with JGraphT as the judge of what the API says. */
class ShapesApiTest extends WebTest {
    private static final byte[] INCONSISTENT = """
            digraph { A [h=4]; S -> A [weight=1]; S -> B [weight=2]; A -> C [weight=1]; B -> C [weight=2]; C -> G [weight=3] }
            """.getBytes(UTF_8);

    private static Graph<String, DefaultWeightedEdge> graph(JsonNode file) {
        Graph<String, DefaultWeightedEdge> graph = file.get("directed").asBoolean()
                ? new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class)
                : new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        file.get("nodes").forEach(node -> graph.addVertex(node.get("id").toString()));
        file.get("edges")
                .forEach(edge -> graph.setEdgeWeight(
                        graph.addEdge(
                                edge.get("from").toString(), edge.get("to").toString()),
                        edge.get("cost").asDouble()));
        return graph;
    }

    @ParameterizedTest
    @CsvSource({"shape=square, 120", "shape=hex, 120", "shape=triangle, 120", "shape=round, 283"})
    void aPerfectMazeIsATreeOfAllItsCells(String shape, int cells) {
        Graph<String, DefaultWeightedEdge> graph =
                graph(json(get("/api/v1/maze?format=graph&rows=10&cols=12&seed=5&" + shape)));

        assertThat(graph.vertexSet()).hasSize(cells);
        assertThat(GraphTests.isTree(graph)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shape=square",
                "shape=hex",
                "shape=triangle&mask=heart",
                "shape=round",
                "mask=ring",
                "shape=hex&generator=caves",
                "generator=dungeon"
            })
    void aStarFindsTheLeastCostOfTheGraphThatIsExported(String shape) {
        String maze = "rows=16&cols=18&seed=5&loops=60&terrain=40&" + shape;
        JsonNode file = json(get("/api/v1/maze?format=graph&" + maze));
        JsonNode solved = json(get("/api/v1/solve?solver=astar&" + maze));
        double least = new DijkstraShortestPath<>(graph(file))
                .getPathWeight(file.get("start").toString(), file.at("/goals/0").toString());

        assertThat(solved.get("cost").asDouble()).isEqualTo(least);
        assertThat(json(post(
                                "/api/v1/solve?solver=astar",
                                get("/api/v1/maze?" + maze).body().getBytes(UTF_8)))
                        .get("path"))
                .isEqualTo(solved.get("path"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bfs      | Sibiu Fagaras         | 450 | Sibiu Timisoara Zerind Fagaras Oradea Rimnicu Lugoj
            dijkstra | Sibiu Rimnicu Pitesti | 418 | Zerind Timisoara Sibiu Oradea Rimnicu Lugoj Fagaras Mehadia Pitesti Craiova Drobeta
            greedy   | Sibiu Fagaras         | 450 | Sibiu Fagaras
            astar    | Sibiu Rimnicu Pitesti | 418 | Sibiu Rimnicu Fagaras Pitesti
            """)
    void fromAradToBucharest(String solver, String route, int cost, String visits) throws IOException {
        JsonNode solved = json(post("/api/v1/solve?start=Arad&goal=Bucharest&visits=true&solver=" + solver, romania()));

        assertThat(names(solved.get("path"))).isEqualTo("Arad " + route + " Bucharest");
        assertThat(solved.get("cost").asInt()).isEqualTo(cost);
        assertThat(names(solved.get("visits"))).isEqualTo("Arad " + visits + " Bucharest");
        assertThat(solved.get("notes").toString()).doesNotContain("overestimates", "inconsistent");
    }

    @Test
    void captionsNameTheNodesAndTheirEstimates() throws IOException {
        JsonNode steps = json(post("/api/v1/steps?start=Arad&goal=Bucharest&solver=astar", romania()))
                .get("steps");

        assertThat(steps.valueStream()
                        .filter(step -> step.get("kind").asString().equals("pop"))
                        .map(step -> step.get("caption")
                                .asString()
                                .replaceAll("Take (\\w+) .* no waiting node has an f below (\\d+).*", "$1 $2")))
                .containsExactly("Arad 366", "Sibiu 393", "Rimnicu 413", "Fagaras 415", "Pitesti 417", "Bucharest 418");
    }

    @Test
    void anInconsistentEstimateIsPointedOutAndCostsTheGuarantee() {
        JsonNode solved = json(post("/api/v1/solve?start=S&goal=G&solver=astar", INCONSISTENT));
        Document page = html(get(solved.get("link").asString() + "&step=999"));

        assertThat(solved.get("cost").asInt()).isEqualTo(7);
        assertThat(solved.get("notes").toString())
                .contains("inconsistent from A to C")
                .doesNotContain("overestimates");
        assertThat(page.select("#caption").text()).contains("costs 7; the cheapest costs 5");
        assertThat(page.text())
                .contains("maybe not the cheapest", "inconsistent from A to C")
                .doesNotContain("at the least cost");
    }

    @Test
    void decimalCostsTieExactly() {
        byte[] edges = "S G 0.3\nS A 0.1\nA B 0.1\nB G 0.1\n".getBytes(UTF_8);

        assertThat(post("/api/v1/steps?start=S&goal=G&solver=dijkstra", edges).body())
                .contains("at cost 0.3.")
                .doesNotContain("\"cheaper\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dot", "graph", "json"})
    void anyNameComesBackFromAFileAsItWas(String format) {
        List<String> names = List.of("a \"b\"", "<i>&amp;", "back\\", "x\\n -> y;", "Iași 東京", "{cell}");
        String dictionary = JsonMapper.shared()
                .writeValueAsString(IntStream.range(1, names.size())
                        .boxed()
                        .collect(Collectors.toMap(i -> names.get(i - 1), i -> Map.of(names.get(i), i))));
        String ends =
                "start=" + URLEncoder.encode(names.get(0), UTF_8) + "&goal=" + URLEncoder.encode(names.get(5), UTF_8);
        String file = post("/api/v1/maze?" + ends + "&format=" + format, dictionary.getBytes(UTF_8))
                .body();
        JsonNode solved = json(post("/api/v1/solve", file.getBytes(UTF_8)));

        assertThat(solved.get("path").valueStream().map(JsonNode::asString)).containsExactlyElementsOf(names);
        assertThat(solved.get("cost").asInt()).isEqualTo(15);
        assertThat(html(get(solved.get("link").asString() + "&step=999"))
                        .select("#maze")
                        .text())
                .contains(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve?shape=hex&solver=jump-point     | needs square cells
            solve?shape=hex&generator=sidewinder  | square
            solve?shape=hex&diagonals=true        | needs a maze of square cells
            solve?shape=triangle&rows=3&cols=1    | one column
            solve?shape=round&rows=4&goal=1,6     | 1,0 to 1,5 in that ring
            solve?mask=ring&start=10,10           | outside its mask
            solve?shape=hex&rows=200&cols=200     | 12,000 cells
            maze?shape=round&format=matrix        | cannot hold a maze of 20 rings
            maze?rows=258&cols=258&format=graph   | cannot hold a maze of 258 by 258
            """)
    void whatCannotBeDoneOnAShapeSaysWhy(String request, String reason) {
        HttpResponse<String> response = get("/api/v1/" + request);

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(json(response).get("detail").asString()).contains(reason);
    }

    private static byte[] romania() throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/inputs/romania.dot"));
    }

    private static String names(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).collect(Collectors.joining(" "));
    }
}
