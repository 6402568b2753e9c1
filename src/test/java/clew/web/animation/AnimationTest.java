package clew.web.animation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.GifFrames;
import clew.testing.GifFrames.Shown;
import clew.testing.WebTest;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationTest extends WebTest {
    private static final String RUN = "rows=4&cols=5&seed=1&loops=50&solver=bfs";

    @ParameterizedTest
    @CsvSource({"/, " + RUN, "/, shape=hex&rows=3&cols=3&seed=2&watch=generator", "/compare, " + RUN + "&solver=dfs"})
    void eachPageSaysWhatTheScreenSaysAtItsStep(String page, String run) throws IOException {
        try (PDDocument pdf =
                Loader.loadPDF(file(run + "&format=pdf&from=3&to=5").body())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(3);
            for (int step = 3; step <= 5; step++) {
                Document screen = html(get(page + "?" + run + "&step=" + step));
                PDFTextStripper text = new PDFTextStripper();
                text.setStartPage(step - 2);
                text.setEndPage(step - 2);
                assertThat(text.getText(pdf).replaceAll("\\s+", " "))
                        .contains("Step " + screen.select("#counter").text().replace("/", "of"))
                        .contains(screen.select("#caption").text());
                assertThat(pdf.getPage(step - 3).getResources().getXObjectNames())
                        .isEmpty();
            }
            assertThat(pdf.getDocument().getObjectsByType(COSName.FONT_DESC)).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {RUN, RUN + "&slides=true", RUN + "&solver=astar", "shape=round&rows=3&seed=1"})
    void aFrameLooksTheSameWhateverCameBeforeIt(String run) throws IOException {
        List<Shown> frames = GifFrames.of(file(run + "&from=2&to=6&speed=4").body());
        Shown alone = GifFrames.of(file(run + "&from=6&to=6").body()).get(0);

        assertThat(frames).extracting(Shown::delay).containsExactly(25, 25, 25, 25, 250);
        assertThat(GifFrames.difference(frames.get(4).image(), alone.image())).isLessThan(42);
        assertThat(GifFrames.difference(frames.get(3).image(), alone.image())).isGreaterThan(100);
    }

    @Test
    void aLargeMazeIsShownWholeWhenItsWindowWouldJumpAbout() throws IOException {
        List<Shown> frames =
                GifFrames.of(file("generator=scatter&density=0&rows=150&cols=150&seed=1&solver=bfs&every=9999999")
                        .body());
        BufferedImage first = frames.get(0).image();
        BufferedImage last = frames.get(1).image();
        int middle = first.getWidth() / 2;

        // The wave has passed the middle of the maze, and changes its shade from corner to corner.
        assertThat(last.getRGB(middle, middle)).isNotEqualTo(first.getRGB(middle, middle));
        assertThat(last.getRGB(middle / 2, middle / 2)).isNotEqualTo(last.getRGB(3 * middle / 2, 3 * middle / 2));
    }

    @ParameterizedTest
    @CsvSource({
        RUN + ", 0 1 2 3 4 0 1 2 3",
        "shape=hex&rows=3&cols=4&seed=2&solver=dfs, 0 1 2 3 0 1 2",
        "shape=round&rows=2&seed=2&solver=dfs, 0 1 2 3 4 5 1",
        RUN + ", Moves from the start 0",
        RUN + "&solver=dfs, In the queue",
        RUN + "&solver=dfs, Path being tried"
    })
    void aSlideHasAxesAndALegendAndNoCountThatIsStillUnknown(String run, String words) throws IOException {
        try (PDDocument pdf =
                Loader.loadPDF(file(run + "&format=pdf&from=2&to=2").body())) {
            assertThat(new PDFTextStripper().getText(pdf).replaceAll("\\s", ""))
                    .contains(words.replace(" ", ""))
                    .doesNotContain("…");
        }
    }

    @ParameterizedTest
    @CsvSource({"astar, 'variables, heap and legend'", "dfs, 'variables, stack and legend'", "bfs&solver=dfs, legends"})
    void theFormNamesWhatSlidesAdd(String solvers, String extras) {
        assertThat(html(get("/export/animation/form?rows=3&cols=3&seed=1&solver=" + solvers))
                        .select("#animation-form label.check")
                        .text())
                .isEqualTo("With the " + extras);
    }

    @Test
    void skippedStepsAreMentioned() throws IOException {
        HttpResponse<byte[]> gif = file(RUN + "&to=8&every=3");

        assertThat(GifFrames.of(gif.body())).hasSize(4);
        assertThat(gif.headers().firstValue("Content-Type")).contains("image/gif");
        assertThat(gif.headers().firstValue("Content-Disposition"))
                .contains("attachment; filename=\"bfs-steps-1-8.gif\"");
        assertThat(gif.headers().firstValue("Clew-Warnings")).contains("It shows one step in 3, and the last.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gif", "pdf"})
    void progressGoesAheadOfTheSameFile(String format) {
        String query = RUN + "&to=3&format=" + format;

        assertThat(new String(file(query + "&progress=true").body(), ISO_8859_1))
                .isEqualTo("0/3\n1/3\n2/3\n3/3\ndone\n" + new String(file(query).body(), ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource({
        "rows=20&cols=20&seed=804&solver=dfs-unwind&to=301, up to 300 frames",
        RUN + "&format=mp4, 'one of gif, pdf'",
        RUN + "&speed=0, from 1 to 50",
        RUN + "&every=0, parameter every",
        RUN + "&from=x, a whole number",
        RUN + "&keys=1&layer=99&progress=true, parameter layer"
    })
    void aRefusalIsAPageThatSaysWhy(String query, String reason) {
        HttpResponse<String> refused = get("/export/animation?" + query);

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.headers().firstValue("Content-Disposition")).isEmpty();
        assertThat(html(refused).select("#problem").text()).contains(reason);
    }

    @Test
    void theFormWorksWithoutScripts() throws IOException {
        String link = html(get("/?rows=2&cols=2&seed=1&step=2"))
                .select("a[data-animation]")
                .attr("href");
        var form = html(get(link)).expectForm("#animation-form");
        String query =
                String.join("&", form.formData().stream().map(Object::toString).toList());

        assertThat(GifFrames.of(file(query).body()))
                .hasSize(Integer.parseInt(form.select("[name=to]").attr("max")));
    }

    private HttpResponse<byte[]> file(String query) {
        HttpResponse<byte[]> file = send(
                HttpRequest.newBuilder(URI.create(url("/export/animation?" + query))),
                HttpResponse.BodyHandlers.ofByteArray());
        assertThat(file.statusCode()).isEqualTo(200);
        return file;
    }
}
