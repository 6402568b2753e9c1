package clew.web.preview;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Recordings;
import clew.testing.WebTest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import javax.imageio.ImageIO;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkPreviewTest extends WebTest {
    private static final String MAZE = "rows=4&cols=5&seed=1&loops=50";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/?" + MAZE + "&step=5",
                "/present?" + MAZE,
                "/compare?" + MAZE,
                "/walk?" + MAZE,
                "/predict",
                "/learn/problems",
                "/code"
            })
    void aCrawlerGetsATitleAndAPictureThatItMayKeep(String path) throws IOException {
        assertPreviews(html(get(path)));
    }

    @Test
    void soItDoesForEveryLesson() throws IOException {
        var lessons = html(get("/learn")).select("main a[href^=/learn/]").eachAttr("href");

        assertThat(lessons).hasSizeGreaterThan(5);
        for (String lesson : lessons) {
            assertPreviews(html(get(lesson)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?solver=bfs&", "/present?solver=bfs&", "/compare?solver=bfs&solver=dfs&"})
    void aLinkPreviewsItsVeryStep(String page) {
        Document fifth = html(get(page + MAZE + "&step=5"));
        Document sixth = html(get(page + MAZE + "&step=6"));

        assertThat(tag(fifth, "description").replace('\u00a0', ' '))
                .startsWith("Step 5 of ")
                .endsWith(fifth.select("#caption").text());
        assertThat(picture(fifth).body()).isNotEqualTo(picture(sixth).body());
    }

    @Test
    void aPuzzlesPictureOwesNothingToItsSearch() {
        assertThat(picture(html(get("/predict?solver=bfs&step=9&" + MAZE))).body())
                .isEqualTo(picture(html(get("/predict?solver=dfs&" + MAZE))).body());
    }

    @Test
    void aMazeUnderFogIsNotShown() {
        assertThat(tag(html(get("/walk?fog=true&" + MAZE)), "image")).endsWith("/preview.png?card=site");
    }

    @Test
    void noCacheKeepsARecordingsPictureOrOneOfAMazeThatWasPicked() {
        String link = json(post("/api/v1/recordings", Recordings.search(4, 200)))
                .get("link")
                .asString();
        HttpResponse<byte[]> recorded = picture(html(get(link.replace(url(""), ""))));

        assertThat(recorded.uri().getQuery()).contains("recording=");
        assertThat(recorded.headers().firstValue("Cache-Control")).contains("private, no-cache");
        assertThat(get("/preview.png?rows=3&cols=3").headers().firstValue("Cache-Control"))
                .contains("private, no-cache");
    }

    @Test
    void behindAProxyTheAddressesAreThePublicOnes() {
        Document page = html(send(
                HttpRequest.newBuilder(URI.create(url("/?" + MAZE)))
                        .header("X-Forwarded-Proto", "https")
                        .header("X-Forwarded-Host", "school.example")
                        .header("X-Forwarded-Prefix", "/mazes"),
                HttpResponse.BodyHandlers.ofString()));

        assertThat(tag(page, "url")).isEqualTo("https://school.example/mazes/?" + MAZE);
        assertThat(tag(page, "image")).startsWith("https://school.example/mazes/preview.png?");
    }

    private static void assertPreviews(Document page) throws IOException {
        HttpResponse<byte[]> picture = picture(page);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.body()));

        assertThat(tag(page, "title")).isNotBlank();
        assertThat(tag(page, "description")).isNotBlank();
        assertThat(new int[] {image.getWidth(), image.getHeight()}).containsExactly(1200, 630);
        assertThat(picture.headers().firstValue("Cache-Control")).contains("public, max-age=86400");
        assertThat(picture.headers().firstValue("Set-Cookie")).isEmpty();
    }

    private static String tag(Document page, String name) {
        return page.expectFirst("meta[property=og:" + name + "]").attr("content");
    }

    private static HttpResponse<byte[]> picture(Document page) {
        HttpResponse<byte[]> picture =
                send(HttpRequest.newBuilder(URI.create(tag(page, "image"))), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(picture.statusCode()).as(tag(page, "image")).isEqualTo(200);
        return picture;
    }
}
