package clew.web.print;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintTest extends WebTest {
    private static final String SET =
            "generator=wilson&rows=8&cols=9&loops=20&seed=7&count=7&per-page=6&paper=letter&exercise=dfs&order=ldru";

    /** The code beside the first maze of a page, as a camera would see it on paper. */
    private static String scan(byte[] pdf, int page) throws Exception {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            BufferedImage image = new PDFRenderer(document).renderImage(page - 1, 2.5f);
            int width = image.getWidth() / 2;
            int height = image.getHeight() * 2 / 5;
            int[] pixels = image.getRGB(0, 0, width + 10, height, null, 0, width + 10);
            return new QRCodeReader()
                    .decode(
                            new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width + 10, height, pixels))),
                            Map.of(DecodeHintType.TRY_HARDER, true))
                    .getText();
        }
    }

    private HttpResponse<byte[]> download(String query) {
        return send(
                HttpRequest.newBuilder(URI.create(url("/print/mazes.pdf?" + query))),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    @Test
    void aKeysCodeLeadsToTheRunThatItShows() throws Exception {
        HttpResponse<byte[]> response = download(SET + "&public-url=192.168.1.20:8080/");
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/pdf");
        String link = scan(response.body(), 4);
        assertThat(link)
                .startsWith("http://192.168.1.20:8080/?generator=wilson&rows=8&cols=9&seed=")
                .endsWith("&loops=20&solver=dfs&order=ldru");
        String query = URI.create(link).getRawQuery();
        assertThat(get("/?" + query).statusCode()).isEqualTo(200);
        var run = json(get("/api/v1/solve?" + query));
        try (PDDocument document = Loader.loadPDF(response.body())) {
            assertThat(document.getPage(0).getMediaBox().getWidth()).isEqualTo(612);
            assertThat(new PDFTextStripper().getText(document))
                    .contains("Maze 7 · " + run.get("moves") + " moves, " + run.get("visited") + " cells numbered");
        }
    }

    @Test
    void whereNoPhoneCouldFollowACodeNoneIsPrintedAndTheFormAsks() throws Exception {
        try (PDDocument document = Loader.loadPDF(download(SET).body())) {
            assertThat(document.getPage(3).getAnnotations()).isEmpty();
            assertThat(new PDFTextStripper().getText(document))
                    .contains("Answer key")
                    .doesNotContain("Scan");
        }
        Document page = html(get("/print?" + SET));
        assertThat(page.select("[name=public-url]")).hasSize(1);
        assertThat(page.select("#summary").text()).contains("no QR codes");
        assertThat(html(get("/print?" + SET + "&public-url=school.example"))
                        .select("#preview img")
                        .eachAttr("src"))
                .allMatch(image -> image.contains("public-url=http%3A%2F%2Fschool.example"));
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:8080, No phone",
        "http://[::1]/, No phone",
        "127.0.0.1, No phone",
        "javascript://x, must look like",
        "a+b, must look like"
    })
    void anAddressThatCannotWorkIsRefused(String typed, String refusal) {
        String query = "&public-url=" + typed.replace("[", "%5B").replace("]", "%5D");
        assertThat(html(get("/print?" + SET + query)).select("#problem").text()).contains(refusal);
    }

    @Test
    void behindAProxyTheCodeHasThePublicAddress() throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url("/print/mazes.pdf?" + SET)))
                .headers(
                        "X-Forwarded-Proto",
                        "https",
                        "X-Forwarded-Host",
                        "school.example",
                        "X-Forwarded-Prefix",
                        "/mazes");
        assertThat(scan(send(request, HttpResponse.BodyHandlers.ofByteArray()).body(), 4))
                .startsWith("https://school.example/mazes/?generator=wilson&");
    }

    @ParameterizedTest
    @CsvSource({
        "shape=hex&mask=heart&exercise=bfs&rows=12&cols=12, shape=hex&rows=12&cols=12&mask=heart",
        "shape=round&order=ldru&exercise=dfs&rows=5, shape=round&rows=5",
        "mask=word&mask-text=7B&rows=12&cols=20, rows=12&cols=20&mask-text=7B"
    })
    void aKeysCodeKeepsTheShapeAndTheMask(String set, String maze) throws Exception {
        byte[] pdf = download(set + "&seed=3&count=1&per-page=6&public-url=school.example")
                .body();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            var link = (PDAnnotationLink) document.getPage(1).getAnnotations().get(0);
            String query = URI.create(((PDActionURI) link.getAction()).getURI()).getRawQuery();
            assertThat(query).contains(maze).doesNotContain("order");
            assertThat(new PDFTextStripper().getText(document))
                    .contains("Maze 1 · " + json(get("/api/v1/solve?" + query)).get("moves") + " moves");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', 12 by 12 cells",
        "rows=5, 5 by 12 cells",
        "shape=round, 7 rings",
        "shape=triangle, 9 by 15 triangles",
        "mask=star, 20 by 20 cells",
        "shape=round&exercise=dfs&per-page=6, 6 rings"
    })
    void aSizeThatIsNotGivenSuitsTheShape(String set, String size) {
        assertThat(html(get("/print?seed=1&count=1&" + set)).select("#summary").text())
                .contains(size);
    }

    @Test
    void generatorsThatNeedASquareAreNotOfferedElsewhere() {
        String offered = "[name=generator] option:not([disabled])";
        assertThat(html(get("/print?seed=1&count=1")).select(offered).eachAttr("value"))
                .contains("eller");
        assertThat(html(get("/print?seed=1&count=1&shape=hex")).select(offered).eachAttr("value"))
                .contains("wilson")
                .doesNotContain("eller", "sidewinder", "binary-tree", "division");
    }

    @Test
    void withoutASeedOneIsPickedAndPutInTheAddress() {
        assertThat(get("/print?count=3").headers().firstValue("Location").orElseThrow())
                .containsPattern("seed=[0-9]+&count=3");
        assertThat(get("/print?seed=-5&another=true")
                        .headers()
                        .firstValue("Location")
                        .orElseThrow())
                .containsPattern("seed=[0-9]+&");
    }

    @ParameterizedTest
    @CsvSource({
        "count=101, “How many” takes",
        "per-page=3, “To a page” takes",
        "shape=round&rows=61, “Rings” takes",
        "shape=hex&generator=eller, needs a whole grid of square cells",
        "mask=word, Type a word",
        "paper=a3, “Paper” takes",
        "rows=61, “Rows” takes",
        "exercise=astar, “Exercise” takes",
        "order=dd, The order of directions takes",
        "keys=maybe, “Answer keys” takes",
        "rows=40&per-page=6, too small",
        "generator=scatter&density=100, way through"
    })
    void aBadParameterGetsTheFormAsItWasFilled(String bad, String named) {
        for (String path : List.of("/print", "/print/mazes.pdf")) {
            HttpResponse<String> response = get(path + "?seed=1&title=%3Cb%3E%227B&" + bad);
            Document page = html(response);
            assertThat(response.statusCode()).isEqualTo(400);
            assertThat(page.select("#problem").text()).contains(named);
            assertThat(page.select("[name=title]").val()).isEqualTo("<b>\"7B");
        }
    }
}
