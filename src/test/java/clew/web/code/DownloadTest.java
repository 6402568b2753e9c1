package clew.web.code;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import clew.trace.listing.Resources;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest extends WebTest {
    private HttpResponse<String> with(String path, String... headers) {
        return send(
                HttpRequest.newBuilder(URI.create(url(path))).headers(headers), HttpResponse.BodyHandlers.ofString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"clew.py", "Clew.java"})
    void aRunnerDiffersFromItsSourceOnlyInTheAddress(String name) {
        HttpResponse<String> runner = with(
                "/" + name,
                "X-Forwarded-Proto",
                "https",
                "X-Forwarded-Host",
                "school.example",
                "X-Forwarded-Prefix",
                "/mazes");
        String address = "SERVER = \"https://school.example/mazes\"";

        assertThat(runner.body()).containsOnlyOnce(address);
        assertThat(runner.body().replace(address, "SERVER = \"http://localhost:8080\""))
                .isEqualTo(Resources.text("runners/" + name));
        assertThat(runner.headers().allValues("Cache-Control")).containsExactly("no-store, private");
        assertThat(runner.headers().allValues("Content-Disposition"))
                .containsExactly("attachment; filename=\"" + name + "\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a\"+b+\"",
                "a\\",
                "a\\u0022",
                "a b",
                "$(b)",
                "a/$(b)'",
                "a`b`",
                "a/\"",
                "a#\"",
                "{a}",
                "a@b",
                "a:b"
            })
    void anOddHostIsRefusedOrStaysText(String host) {
        HttpResponse<String> runner = with("/clew.py", "X-Forwarded-Host", host);
        HttpResponse<String> page = with("/code", "X-Forwarded-Host", host);

        assertThat(page.statusCode()).isIn(200, 400).isEqualTo(runner.statusCode());
        assertThat(runner.body().lines().filter(line -> line.startsWith("SERVER = ")))
                .hasSize(runner.statusCode() == 200 ? 1 : 0)
                .allMatch(line -> line.matches("SERVER = \"[!-~&&[^\"\\\\]]+\""));
        assertThat(html(page).select("#get pre").eachText())
                .allMatch(command -> command.matches("(curl -fO ([\\w:/.%-]+|'[^']+')\\s*)+"));
    }

    @Test
    void anAddressThatAShellWouldExpandIsQuoted() {
        assertThat(html(with("/code", "X-Forwarded-Host", "[::1]:81"))
                        .select("#get pre")
                        .eachText())
                .contains("curl -fO 'http://[::1]:81/clew.py'");
    }
}
