package clew.web.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.bench.load.FirstPage;
import clew.testing.WebTest;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

class HostingTest extends WebTest {
    private static final String[] PROXY = {
        "X-Forwarded-Prefix", "/mazes", "X-Forwarded-Host", "school.example", "X-Forwarded-Proto", "https"
    };

    @Autowired
    ApplicationContext context;

    private HttpResponse<String> with(String path, String... headers) {
        return send(
                HttpRequest.newBuilder(URI.create(url(path))).headers(headers), HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> proxied(String path) {
        return with(path, PROXY);
    }

    private static List<String> header(HttpResponse<?> response, String name) {
        return response.headers().allValues(name);
    }

    @Test
    void theProbesAnswerAndNothingOfTheActuatorOrRedisIsThere() {
        assertThat(List.of("/livez", "/readyz")).allMatch(path -> get(path).statusCode() == 200);
        assertThat(List.of("/actuator", "/actuator/health", "/health", "/metrics"))
                .allMatch(path -> get(path).statusCode() == 404);
        assertThat(context.getBeanNamesForType(RedisConnectionFactory.class)).isEmpty();
    }

    @Test
    void theFirstPageIsSmallAndItsAssetsAreCachedForGood() throws IOException {
        Map<String, Integer> bytes = FirstPage.load(port);
        int fonts = FirstPage.fonts(bytes);
        assertThat(fonts).isBetween(1, 99_999);
        assertThat(bytes.values().stream().mapToInt(size -> size).sum() - fonts).isLessThan(100_000);
        assertThat(bytes.keySet()).anyMatch(path -> path.endsWith("/js/dom.js"));
        bytes.keySet().stream().skip(1).forEach(path -> {
            assertThat(path).matches("/assets/[0-9a-f]{12}/.*");
            assertThat(header(get(path), "Cache-Control")).containsExactly("max-age=31536000, public, immutable");
        });
        assertThat(get("/assets/000000000000/js/dom.js").statusCode()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/?seed=1",
                "/api/v1/solve?rows=60&cols=60&seed=1&visits=true",
                "/api/v1/maze?format=svg&rows=40",
                "/css/site.css",
                "/js/player.js"
            })
    void textIsCompressed(String path) {
        assertThat(header(with(path, "Accept-Encoding", "gzip"), "Content-Encoding"))
                .containsExactly("gzip");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/?seed=1", "/step?seed=1&step=2", "/api/v1/solve", "/nowhere", "/?rows=0"})
    void noSharedCacheMayKeepAnAnswer(String path) {
        HttpResponse<String> response = get(path);
        assertThat(header(response, "Cache-Control")).containsExactly("private, no-cache");
        assertThat(header(response, "X-Content-Type-Options")).containsExactly("nosniff");
    }

    @Test
    void theSessionIsInACookieAlone() {
        HttpResponse<String> page = get("/?seed=1");
        String cookie = header(page, "Set-Cookie").get(0);
        assertThat(cookie).matches("clew-session=[-0-9a-f]{36}; Path=/; HttpOnly; SameSite=Lax");
        assertThat(page.body()).doesNotContain(cookie.substring(13, 49));
        assertThat(header(get("/api/v1/solve"), "Set-Cookie")).isEmpty();
        assertThat(header(post("/check?seed=1", "output=(0,0)".getBytes(UTF_8)), "Set-Cookie"))
                .singleElement()
                .asString()
                .startsWith("clew-session=");
        assertThat(header(with("/?seed=1", "Cookie", "clew-session=chosen"), "Set-Cookie")
                        .get(0))
                .doesNotContain("chosen");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/?seed=1",
                "/?seed=1&rows=120",
                "/compare?seed=1&solver=bfs&solver=dfs",
                "/learn",
                "/learn/dfs",
                "/print?seed=1",
                "/draw",
                "/open",
                "/nowhere"
            })
    void behindAProxyEveryLinkHasThePrefix(String path) {
        List<String> links = html(proxied(path)).getAllElements().stream()
                .flatMap(element -> element.attributes().asList().stream())
                .map(Map.Entry::getValue)
                .filter(value -> value.startsWith("/"))
                .toList();
        assertThat(links).isNotEmpty().allMatch(link -> link.startsWith("/mazes/"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//other.example",
                "/\\other.example",
                "https://other.example",
                "/a, //other.example",
                "/a/../..//other.example"
            })
    void aPrefixCannotLeadToAnotherHost(String prefix) {
        assertThat(with("/?seed=1", "X-Forwarded-Prefix", prefix).body())
                .contains("src=\"/assets/")
                .doesNotContain("other.example");
    }

    @ParameterizedTest
    @CsvSource({
        "10.1.2.3, /mazes",
        "0:0:0:0:0:0:0:1, /mazes",
        "fe80:0:0:0:0:0:0:1%1, /mazes",
        "203.0.113.9, ''",
        "2001:db8:0:0:0:0:0:1, ''"
    })
    void onlyAProxysHeadersAreBelieved(String sender, String prefix, @Autowired TrustedProxies filter)
            throws Exception {
        MockHttpServletRequest request = new MockHttpServletRequest("GET", "/");
        request.setRemoteAddr(sender);
        request.addHeader("X-Forwarded-Prefix", "/mazes");
        MockFilterChain chain = new MockFilterChain();

        filter.doFilter(request, new MockHttpServletResponse(), chain);

        assertThat(((HttpServletRequest) chain.getRequest()).getContextPath()).isEqualTo(prefix);
    }

    @Test
    void behindAProxyAPostedMazeHasThePrefixToo() {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url("/api/v1/solve")))
                .headers(PROXY)
                .POST(HttpRequest.BodyPublishers.ofString("S.G"));
        HttpResponse<String> answer = send(request, HttpResponse.BodyHandlers.ofString());

        assertThat(json(answer).get("link").asString()).startsWith("/mazes/?");
        assertThat(header(answer, "X-Content-Type-Options")).containsExactly("nosniff");
    }

    @Test
    void behindAProxySoDoRedirectsCookiesAndPrintedLinks() throws IOException {
        assertThat(header(proxied("/"), "Location").get(0)).startsWith("/mazes/?generator=");
        assertThat(header(proxied("/?seed=1"), "Set-Cookie").get(0)).contains("; Path=/mazes; Secure;");
        assertThat(json(proxied("/api/v1/solve")).get("link").asString()).startsWith("/mazes/?");
        assertThat(header(proxied("/api/v1/nowhere"), "Content-Type")).containsExactly("application/problem+json");
        HttpRequest.Builder print = HttpRequest.newBuilder(URI.create(url("/print/mazes.pdf?seed=1&count=1")))
                .headers(PROXY);
        try (PDDocument pdf = Loader.loadPDF(
                send(print, HttpResponse.BodyHandlers.ofByteArray()).body())) {
            PDAnnotationLink code =
                    (PDAnnotationLink) pdf.getPage(1).getAnnotations().get(0);
            assertThat(((PDActionURI) code.getAction()).getURI()).startsWith("https://school.example/mazes/?");
        }
    }
}
