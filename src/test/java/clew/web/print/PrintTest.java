package clew.web.print;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.level.MeasuredMaze;
import clew.learn.worksheet.ClassSet;
import clew.learn.worksheet.Worksheet;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.space.Difficulty;
import clew.testing.WebTest;
import clew.trace.Budget;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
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
import org.junit.jupiter.params.provider.ValueSource;

class PrintTest extends WebTest {
    private static final float SCALE = 150f / 72;
    private static final String SET =
            "generator=wilson&rows=8&cols=9&loops=20&seed=7&count=7&per-page=6&paper=letter&exercise=dfs&order=ldru";

    /** The codes on a page, as a camera would see them on paper, at 150 dots to the inch. */
    private static List<String> scanAll(byte[] pdf, int page) throws Exception {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            BufferedImage image = new PDFRenderer(document).renderImage(page - 1, SCALE);
            List<String> links = new ArrayList<>();
            for (var code : document.getPage(page - 1).getAnnotations()) {
                // With some of what stands around it.
                int side = (int) (SCALE * (code.getRectangle().getWidth() + 30));
                int left = (int) (SCALE * (code.getRectangle().getLowerLeftX() - 15));
                int top =
                        image.getHeight() - (int) (SCALE * (code.getRectangle().getUpperRightY() + 15));
                int[] pixels = image.getRGB(left, top, side, side, null, 0, side);
                links.add(new QRCodeReader()
                        .decode(
                                new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, pixels))),
                                Map.of(DecodeHintType.TRY_HARDER, true))
                        .getText());
            }
            return links;
        }
    }

    private static String scan(byte[] pdf, int page) throws Exception {
        return scanAll(pdf, page).get(0);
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

    @ParameterizedTest
    @ValueSource(strings = {"level=easy&shape=round", "level=medium&mask=heart&walls=block", "rows=9&loops=20"})
    void aPuzzlesCodeOpensWalkOnThatMazeAndTheKeyGivesItsMeasures(String settings) throws Exception {
        String query = settings + "&seed=3&count=2&per-page=6&public-url=school.example";
        Worksheet sheet = new PrintForm(Params.parse(query)).worksheet();
        List<MeasuredMaze> printed = ClassSet.first(2, sheet);
        byte[] pdf = download(query).body();
        List<String> links = scanAll(pdf, 1);
        assertThat(links).hasSize(2).allMatch(link -> link.startsWith("http://school.example/walk?"));
        for (int i = 0; i < links.size(); i++) {
            Params address = Params.parse(URI.create(links.get(i)).getRawQuery());
            MazeAddress opened = MazeAddress.parse(address, MazeSource.Generated.parse(address));
            assertThat(opened.params()).as("nothing but the maze").isEqualTo(address);
            assertThat(opened.load(Budget.DEFAULT)).isEqualTo(printed.get(i).make());
        }
        Difficulty second = printed.get(1).difficulty();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            assertThat(new PDFTextStripper().getText(document))
                    .contains("Maze 2 · " + second.level().title() + ", score " + second.score())
                    .contains(second.moves() + " moves, " + second.decisions() + " decisions, dead-end depth "
                            + second.depth());
        }
    }

    @Test
    void aMazeTooWideToWalkHasACodeOnlyOnItsKey() throws Exception {
        String set = "mask-text=MAZE&rows=20&cols=125&per-page=1&seed=1&count=1&public-url=school.example";
        try (PDDocument document = Loader.loadPDF(download(set).body())) {
            assertThat(document.getPage(0).getAnnotations()).isEmpty();
            assertThat(document.getPage(1).getAnnotations()).hasSize(1);
        }
    }

    @Test
    void codesCanBeLeftOut() throws Exception {
        try (PDDocument document = Loader.loadPDF(
                download("seed=1&count=1&codes=false&public-url=school.example").body())) {
            for (var page : document.getPages()) {
                assertThat(page.getAnnotations()).isEmpty();
            }
        }
    }

    @Test
    void onlyTheBareAddressBeginsWithALevel() {
        assertThat(get("/print").headers().firstValue("Location").orElseThrow()).contains("level=medium");
        assertThat(get("/print?count=3").headers().firstValue("Location").orElseThrow())
                .doesNotContain("level");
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
                    .containsPattern("\\s" + json(get("/api/v1/solve?" + query)).get("moves") + " moves");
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
        "count=301, “How many” takes",
        "level=impossible, “How hard” takes",
        "level=fiendish&mask=star&per-page=6, fewer to a page",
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
