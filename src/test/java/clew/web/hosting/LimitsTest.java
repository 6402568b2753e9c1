package clew.web.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LimitsTest extends WebTest {

    private static void assertRefused(HttpResponse<String> response, String limit) {
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).contains(limit);
    }

    @Test
    void aRefusalNamesItsLimit() {
        byte[] tooMuch = new byte[(20 << 20) + 1];
        HttpRequest.Builder unstated = HttpRequest.newBuilder(URI.create(url("/api/v1/solve")))
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooMuch)));
        assertRefused(get("/?rows=2050"), "2049");
        assertRefused(get("/api/v1/solve?maze=" + "A".repeat(6001)), "6,000");
        assertRefused(get("/?maze=" + "A".repeat(20_000)), "16 KB");
        assertRefused(post("/api/v1/solve", tooMuch), "20 MB");
        assertRefused(send(unstated, HttpResponse.BodyHandlers.ofString()), "20 MB");
        assertThat(send(unstated, HttpResponse.BodyHandlers.ofString()).statusCode())
                .as("its room was given back")
                .isEqualTo(400);
    }

    @Test
    void aSearchTooLongToRecordStillHasAPage() {
        HttpResponse<String> page = get("/?rows=2049&cols=2049&seed=1&solver=bfs");
        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(html(page).select("#counter").text()).isEqualTo("1 / 1");
    }

    @Test
    void everyLimitIsDocumentedWithItsDefault() throws IOException {
        String doc = Files.readString(Path.of("docs/deploying.md"));
        assertThat(Files.readAllLines(Path.of("src/main/resources/application.properties")))
                .filteredOn(line -> line.startsWith("clew.limits."))
                .isNotEmpty()
                .allSatisfy(line -> {
                    String[] setting = line.split("=", 2);
                    String name = setting[0].toUpperCase(Locale.ROOT).replace('.', '_');
                    assertThat(doc).contains("| `" + name + "` | `" + setting[1] + "` |");
                });
    }
}
