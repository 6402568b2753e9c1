package clew.web.open;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.Samples;
import clew.format.TextFormat;
import clew.testing.Instance;
import clew.testing.User;
import clew.testing.WebTest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Mazes and outputs that are too large for a link. */
class KeptMazesTest extends WebTest {
    private final User user = new User();

    @Test
    void aKeptMazeOpensForAnyoneOnEveryRoute() throws Exception {
        String query = User.link(user.open(port, Samples.perfect(200, 200, 1))).substring(1);

        assertThat(query).matches("\\?kept=[0-9a-f]{32}&solver=bfs");
        for (String route : List.of(
                "/", "/embed", "/export", "/export/step", "/export/steps", "/api/v1/maze", "/open/preview.png")) {
            assertThat(get(route + query).statusCode()).as(route).isEqualTo(200);
        }
        assertThat(html(get("/" + query)).select("#kept").text()).contains("works for anyone", "180 days");
        assertThat(html(get("/draw" + query)).select("#problem").text()).contains("up to 101 × 101", "200 × 200");
    }

    @Test
    void aMazePostedToTheApiGetsALink() {
        byte[] file =
                TextFormat.JSON.write(Samples.perfect(200, 200, 9), List.of()).getBytes(UTF_8);
        JsonNode posted = json(post("/api/v1/solve", file));
        String link = posted.get("link").asString();

        assertThat(json(get("/api/v1/solve" + link.substring(1))).get("path")).isEqualTo(posted.get("path"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0123456789abcdef0123456789abcdef", "..%2Fshares%2Fanonymous", "cells-0"})
    void anUnknownMazeIsExplained(String id) {
        HttpResponse<String> page = get("/?kept=" + id);

        assertThat(page.statusCode()).isEqualTo(410);
        assertThat(html(page).select("#problem").text()).contains("does not have it", "Open its file again.");
        assertThat(get("/api/v1/solve?kept=" + id).statusCode()).isEqualTo(400);
    }

    @Test
    void aDraftGoesWhenTheNextReplacesItUnlessItWasOpened() throws Exception {
        user.get(port, "/draw");
        String opened = draw(1, "");
        assertThat(get("/draw?kept=" + opened).statusCode()).isEqualTo(200);
        String passing = draw(2, opened);
        String last = draw(3, passing);

        assertThat(Stream.of(opened, passing, last)
                        .map(id -> get("/?kept=" + id).statusCode()))
                .containsExactly(200, 410, 200);
    }

    private String draw(int seed, String replaces) throws Exception {
        String file = TextFormat.JSON.write(Samples.rugged(101, seed), List.of());
        return json(user.post(port, "/draw/result?replaces=" + replaces, file))
                .get("kept")
                .asString();
    }

    @Test
    void aMazeThatFitsInALinkIsNotKept() throws Exception {
        assertThat(User.link(user.open(port, Samples.perfect(101, 101, 1)))).startsWith("/?maze=");
    }

    @Test
    void aMazeOutlivesOthersUploadsAndAKill(@TempDir Path data) throws Exception {
        String[] options = {"-XX:TieredStopAtLevel=1", "-Dclew.data=" + data, "-Dclew.limits.store.size=40MB"};
        String link;
        String file;
        try (Instance first = new Instance(options).awaitStart()) {
            link = User.link(user.open(first.port(), Samples.perfect(800, 800, 1)));
            file = user.get(first.port(), "/export" + link.substring(1)).body();
            User greedy = new User();
            List<HttpResponse<String>> answers = new ArrayList<>();
            for (int seed = 0; seed < 2; seed++) {
                answers.add(greedy.open(first.port(), Samples.rugged(1500, seed)));
            }
            assertThat(answers).extracting(HttpResponse::statusCode).containsExactly(200, 400);
            assertThat(User.text(answers.get(1), "#problem")).contains("you have used your share");
            assertThat(user.open(first.port(), Samples.perfect(300, 300, 1)).statusCode())
                    .isEqualTo(200);
        }
        try (Instance second = new Instance(options).awaitStart()) {
            assertThat(new User()
                            .get(second.port(), "/export" + link.substring(1))
                            .body())
                    .isEqualTo(file)
                    .contains("\"rows\": 800");
        }
    }
}
