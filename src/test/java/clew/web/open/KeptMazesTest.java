package clew.web.open;

import static org.assertj.core.api.Assertions.assertThat;

import clew.format.Samples;
import clew.format.TextFormat;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.play.SolverSession;
import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Mazes that are too large for a link, as one user with a cookie meets them. */
class KeptMazesTest extends WebTest {
    private String cookie = "none=yet";

    @Test
    void aKeptMazeIsExportedInEveryWay() {
        String query = openLarge(1).substring(1);
        for (String route : List.of("/export", "/export/step", "/export/steps", "/api/v1/maze", "/open/preview.png")) {
            assertThat(visit(route + query).statusCode()).as(route).isEqualTo(200);
            assertThat(get(route + query).body()).as(route).contains("Open its file again.");
        }
        assertThat(html(visit("/draw" + query)).select("#problem").text()).contains("up to 101 × 101", "200 × 200");
    }

    @Test
    void resumingALostMazeExplainsOnceAndThenStartsAfresh() {
        String link = openLarge(0);
        assertThat(html(visit(link)).select("#kept")).hasSize(1);
        for (int seed = 1; seed <= 4; seed++) {
            openLarge(seed);
        }
        HttpResponse<String> resumed = resume();
        assertThat(resumed.statusCode()).isEqualTo(410);
        assertThat(html(resumed).select("main a").eachAttr("href")).contains("/open");
        assertThat(html(resume()).select("#counter").text()).startsWith("1 / ");
    }

    @Test
    void draftsOfADrawingDoNotCrowdOutOtherMazes() {
        String opened = openLarge(1);
        String draft = "";
        for (int seed = 0; seed <= 4; seed++) {
            draft = json(upload("/draw/result?replaces=" + draft, rugged(seed)))
                    .get("kept")
                    .asString();
            assertThat(visit("/draw?kept=" + draft).statusCode()).isEqualTo(200);
        }
        assertThat(html(visit("/?kept=" + draft)).select("#kept")).hasSize(1);
        assertThat(visit(opened).statusCode()).isEqualTo(200);
    }

    @Test
    void aMazeThatFitsInALinkNeedsNoCookie() {
        assertThat(json(upload("/draw/result", Samples.perfect(101, 101, 1)))
                        .get("maze")
                        .asString())
                .startsWith("maze=");
        assertThat(html(upload("/open", Samples.perfect(101, 101, 1)))
                        .select("#to-player")
                        .attr("href"))
                .startsWith("/?maze=");
        assertThat(cookie).isEqualTo("none=yet");
    }

    private static Maze rugged(int seed) {
        Maze flat = Samples.perfect(101, 101, 1);
        MazeBuilder builder = MazeBuilder.from(flat);
        Random random = new Random(seed);
        for (int cell = 0; cell < flat.size(); cell++) {
            builder.terrain(cell, 1 + random.nextInt(9));
        }
        return builder.build();
    }

    private String openLarge(int seed) {
        return html(upload("/open", Samples.perfect(200, 200, seed)))
                .select("#to-player")
                .attr("href");
    }

    private HttpResponse<String> resume() {
        URI place = URI.create(visit("/").headers().firstValue("Location").orElseThrow());
        return visit("/?" + place.getRawQuery());
    }

    private HttpResponse<String> visit(String path) {
        return exchange(HttpRequest.newBuilder(URI.create(url(path))));
    }

    private HttpResponse<String> upload(String path, Maze maze) {
        return exchange(HttpRequest.newBuilder(URI.create(url(path)))
                .POST(HttpRequest.BodyPublishers.ofString(TextFormat.JSON.write(maze, List.of()))));
    }

    private HttpResponse<String> exchange(HttpRequest.Builder request) {
        HttpResponse<String> response = send(request.header("Cookie", cookie), HttpResponse.BodyHandlers.ofString());
        response.headers().firstValue("Set-Cookie").ifPresent(set -> cookie = set.split(";", 2)[0]);
        return response;
    }
}
