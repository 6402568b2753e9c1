package clew.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NeighbourFramesTest extends WebTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "/step?rows=8&cols=8&seed=3&solver=dfs-unwind&unfold=true&tab=tree",
                "/step?rows=8&cols=8&seed=3&keys=2&solver=bfs&layer=current&shown-layer=current&tab=table",
                "/step?shape=hex&rows=5&cols=5&seed=3&solver=astar",
                "/compare/step?rows=6&cols=6&seed=3&solver=bfs&solver=dfs"
            })
    void aFrameFetchedAheadIsTheOneThatAPressWouldFetch(String run) {
        List<Integer> tour = List.of(40, 41, 42, 41, 40, 39, 38, 39, 40);
        List<Element> frames = frames(run, 40, "41&then=42&then=41&then=40&then=39&then=38&then=39&then=40");
        assertThat(frames).hasSize(tour.size() - 1);
        for (int i = 0; i < frames.size(); i++) {
            Element alone = frames(run, tour.get(i), tour.get(i + 1).toString()).get(0);
            assertThat(frames.get(i).outerHtml()).isEqualTo(alone.outerHtml());
        }
    }

    @Test
    void tooManyStepsOrOneThatIsNoNumberAreRefused() {
        for (String wanted : List.of("&then=2".repeat(9), "&then=2&count=5", "&then=next")) {
            assertThat(get("/step?seed=1" + wanted).statusCode()).isEqualTo(400);
        }
    }

    @Test
    void aPairOfFramesIsSentAsItIsAndABatchCompressed() {
        assertThat(encodingOf("&then=50")).isEqualTo("identity");
        assertThat(encodingOf("&count=20")).isEqualTo("gzip");
    }

    private String encodingOf(String wanted) {
        URI step = URI.create(url("/step?seed=1&solver=dfs-unwind&shown=50&step=51" + wanted));
        return send(HttpRequest.newBuilder(step).header("Accept-Encoding", "gzip"), BodyHandlers.discarding())
                .headers()
                .firstValue("Content-Encoding")
                .orElseThrow();
    }

    private List<Element> frames(String run, int shown, String steps) {
        return html(get(run + "&shown=" + shown + "&tab-shown=" + shown + "&step=" + steps))
                .select("template");
    }
}
