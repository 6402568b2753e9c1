package clew.testing.driver;

import clew.testing.Instance;
import clew.testing.Needs;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** WebKitGTK, which has Safari's engine, driven by WebDriver over HTTP. It has no headless mode, so Xvfb is its screen. */
public final class WebKit implements Driver {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Programs programs;
    private final String session;

    /** Starts it, with an empty folder for its files. */
    public WebKit(Path home) {
        Path driver = Needs.program("WebKitWebDriver");
        Path xvfb = Needs.program("Xvfb");
        programs = new Programs(home);
        // Xvfb takes a free display, and prints its number.
        programs.start(Map.of(), xvfb, "-displayfd", 1, "-screen", 0, "1400x900x24", "-nolisten", "tcp");
        String display = ":" + programs.awaitOutput("^(\\d+)\\n");
        int port = Instance.freePort();
        // Without a graphics card, compositing is very slow.
        programs.start(
                Map.of("DISPLAY", display, "GDK_BACKEND", "x11", "WEBKIT_DISABLE_COMPOSITING_MODE", "1"),
                driver,
                "--host=127.0.0.1",
                "--port=" + port);
        Driver.patiently().until(() -> Instance.listens(port));
        String sessions = "http://127.0.0.1:" + port + "/session";
        session = sessions + "/"
                + post(sessions, Map.of("capabilities", Map.of()))
                        .path("sessionId")
                        .asString();
        post(session + "/window/rect", Map.of("width", 1366, "height", 806));
    }

    @Override
    public void navigate(String url) {
        post(session + "/url", Map.of("url", url));
    }

    @Override
    public String evaluate(String expression) {
        return post(session + "/execute/sync", Map.of("script", "return String(" + expression + ")", "args", List.of()))
                .asString();
    }

    @Override
    public void perform(Map<String, Object> sequence) {
        post(session + "/actions", Map.of("actions", List.of(sequence)));
    }

    @Override
    public void close() {
        programs.close();
    }

    private JsonNode post(String url, Map<String, Object> body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(body)))
                .build();
        HttpResponse<String> response =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        if (response.statusCode() != 200) {
            throw new IllegalStateException(url + " " + body + ": " + response.body());
        }
        return JsonMapper.shared().readTree(response.body()).path("value");
    }
}
