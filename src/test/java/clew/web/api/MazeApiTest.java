package clew.web.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import clew.web.export.MazeFormat;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MazeApiTest extends WebTest {
    private static final String MAZE = "/api/v1/maze?rows=6&cols=7&seed=3&loops=100";

    @ParameterizedTest
    @CsvSource({
        "json, application/json, {, false",
        "text, text/plain, +---+, false",
        "matrix, application/json, [, true",
        "map, text/plain, type octile, true",
        "svg, image/svg+xml, <svg, false",
        "png, image/png, PNG, false",
        "pdf, application/pdf, %PDF, true"
    })
    void eachFormatHasItsTypeAndOwnsUpToItsLosses(String format, String type, String opening, boolean loses) {
        HttpResponse<byte[]> file = file(MAZE + "&format=" + format);
        assertThat(file.headers().firstValue("Content-Type").orElseThrow()).startsWith(type);
        assertThat(new String(file.body(), 0, 100, ISO_8859_1)).contains(opening);
        assertThat(file.headers().firstValue("Clew-Losses").isPresent()).isEqualTo(loses);
        assertThat(file.headers().firstValue("Set-Cookie")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "text", "png"})
    void theSolutionChangesNoWallAndThePuzzleHidesNoAnswer(String format) {
        String address = MAZE + "&format=" + format;
        byte[] puzzle = file(address + "&solver=bfs").body();
        byte[] solved = file(address + "&solver=bfs&solution=true").body();
        assertThat(solved).isNotEqualTo(puzzle);
        assertThat(puzzle).isEqualTo(file(address + "&solver=dfs").body());
        String walls = get(MAZE + "&format=matrix").body();
        assertThat(post("/api/v1/maze?format=matrix", puzzle).body()).isEqualTo(walls);
        assertThat(post("/api/v1/maze?format=matrix", solved).body()).isEqualTo(walls);
    }

    @Test
    void aPickedSeedIsNamed() {
        HttpResponse<String> picked = get("/api/v1/maze");
        String seed = picked.headers().firstValue("Clew-Seed").orElseThrow();
        assertThat(get("/api/v1/maze?seed=" + seed).body()).isEqualTo(picked.body());
    }

    @Test
    void headersSayHowAFileWasReadAndThatThereIsNoRoute() {
        byte[] file = "Λαβύρινθος 100%\n0,1,0\n0,1,0\n".getBytes(UTF_8);
        HttpResponse<String> response = post("/api/v1/maze?format=text&solution=true", file);
        assertThat(response.body()).isEqualTo("S#.\n.#G\n");
        assertThat(response.headers().firstValue("Clew-Losses"))
                .contains("The solver found no route, so none is drawn.");
        String notes = response.headers().firstValue("Clew-Notes").orElseThrow();
        assertThat(notes).isASCII();
        assertThat(URLDecoder.decode(notes, UTF_8))
                .isEqualTo(String.join(
                        " ",
                        json(post("/api/v1/solve", file))
                                .get("notes")
                                .valueStream()
                                .map(JsonNode::asString)
                                .toList()));
    }

    @Test
    void anUnknownFormatIsRefusedAndOpenApiListsTheKnownOnes() {
        HttpResponse<String> refused = get(MAZE + "&format=gif");
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(json(refused).get("detail").asString())
                .contains("format", "json, text, matrix, map, dot, graph, svg, png, pdf");
        JsonNode route = json(get("/api/v1/openapi")).at("/paths/~1api~1v1~1maze");
        JsonNode format = route.at("/post/parameters")
                .valueStream()
                .filter(parameter -> parameter.get("name").asString().equals("format"))
                .findFirst()
                .orElseThrow();
        assertThat(format.at("/schema/enum").valueStream().map(JsonNode::asString))
                .containsExactlyElementsOf(
                        Arrays.stream(MazeFormat.values()).map(MazeFormat::id).toList());
        assertThat(route.at("/get/responses/200/headers").has("Clew-Losses")).isTrue();
    }

    private HttpResponse<byte[]> file(String path) {
        return send(HttpRequest.newBuilder(URI.create(url(path))), HttpResponse.BodyHandlers.ofByteArray());
    }
}
