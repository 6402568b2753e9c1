package clew.web.open;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.User;
import clew.testing.WebTest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Graphs and other shapes, on the Open page and posted to the API. */
class OpenGraphTest extends WebTest {
    private final User user = new User();

    private HttpResponse<String> open(String query, String text) throws Exception {
        user.get(port, "/open");
        return user.post(port, "/open?" + query, text);
    }

    @Test
    void aGraphOffersItsNodesAndDirectionAndNothingOfAGrid() throws Exception {
        HttpResponse<String> page = open("directed=true&start=a,+b&goal=%3Ci%3E", "<i>\ta, b\t3\na, b\tc\t1\n");

        assertThat(User.text(page, "#size")).isEqualTo("3 nodes and 2 edges, directed");
        assertThat(User.text(page, "#start [selected], #goal [selected], #directed [selected]"))
                .isEqualTo("a, b <i> One way (directed)");
        assertThat(html(page).select("#maze [data-state]")).hasSize(3);
        assertThat(html(page).select("#to-editor, #goal-cells, #legend, #layout"))
                .isEmpty();
        assertThat(get(User.link(page)).statusCode()).isEqualTo(200);
    }

    @Test
    void anUnknownStartIsNamedAndTheGraphStaysInView() throws Exception {
        HttpResponse<String> page = open("start=Z", "A -> B");

        assertThat(User.text(page, "#problem"))
                .startsWith("Start takes the name of a node")
                .contains("Z");
        assertThat(html(page).select("#maze [data-state]")).hasSize(2);
        assertThat(html(page).select("#directed")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"shape=hex", "shape=triangle", "shape=round", "mask=heart", "shape=hex&mask=ring"})
    void aSaveFileOrPictureOfAnyShapeOpensAsTheSameMaze(String shape) throws Exception {
        String maze = "/api/v1/maze?seed=1&rows=12&cols=12&" + shape;
        String saved = get(maze).body();
        for (String file : new String[] {saved, get(maze + "&format=svg").body()}) {
            assertThat(get("/api/v1/maze" + User.link(open("", file)).substring(1))
                            .body())
                    .isEqualTo(saved);
        }
    }

    @Test
    void theApiSolvesRomaniaByName() throws Exception {
        byte[] romania = Files.readAllBytes(Path.of("src/test/resources/inputs/romania.dot"));
        JsonNode answer = json(post("/api/v1/solve?solver=astar&start=Arad&goal=Bucharest", romania));

        assertThat(answer.get("path").values().stream().map(JsonNode::asString))
                .containsExactly("Arad", "Sibiu", "Rimnicu", "Pitesti", "Bucharest");
        assertThat(answer.get("cost").asInt()).isEqualTo(418);
    }

    @Test
    void theApiTakesAListAsUndirectedUnlessTold() {
        byte[] list = "A B 1\nC B 1\n".getBytes(UTF_8);
        JsonNode undirected = json(post("/api/v1/solve", list));

        assertThat(undirected.get("path")).hasSize(3);
        assertThat(undirected.get("notes").toString()).contains("read as undirected");
        assertThat(json(post("/api/v1/solve?directed=true&goal=C", list)).get("path"))
                .isEmpty();
    }
}
