package clew.testing;

import static org.assertj.core.api.Assertions.assertThat;

import clew.format.TextFormat;
import clew.maze.Maze;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;

/** A browser without scripts: it keeps its cookie, whatever the port, and follows redirects. */
public final class User {
    private final CookieManager cookies = new CookieManager();
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(cookies)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    public User withSession(String id) throws IOException {
        cookies.put(URI.create("http://127.0.0.1/"), Map.of("Set-Cookie", List.of("clew-session=" + id + "; Path=/")));
        return this;
    }

    public HttpResponse<String> get(int port, String path) throws Exception {
        return client.send(request(port, path).build(), HttpResponse.BodyHandlers.ofString());
    }

    public HttpResponse<String> post(int port, String path, String body) throws Exception {
        return client.send(
                request(port, path)
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** Sends a maze from the Open page. */
    public HttpResponse<String> open(int port, Maze maze) throws Exception {
        get(port, "/open");
        return post(port, "/open", TextFormat.JSON.write(maze, List.of()));
    }

    /** The text of a part of a page. */
    public static String text(HttpResponse<String> page, String selector) {
        return Jsoup.parse(page.body()).select(selector).text();
    }

    /** Where the Open page leads for a maze that it has read. */
    public static String link(HttpResponse<String> opened) {
        assertThat(opened.statusCode()).as(text(opened, "#problem")).isEqualTo(200);
        return Jsoup.parse(opened.body()).select("#to-player").attr("href");
    }

    private static HttpRequest.Builder request(int port, String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
    }
}
