package clew.web.share;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.saved.MazeLink;
import clew.learn.Exercises;
import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class ShareBrowserTest extends BrowserTest {
    private static final String RUN =
            "maze=" + MazeLink.encode(Exercises.LESSON).orElseThrow() + "&solver=dfs";

    /** A course page, to be opened as localhost: another site than Clew's 127.0.0.1. */
    private static HttpServer coursePage(String html) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(html.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        return server;
    }

    @Test
    void theEmbedCodeWorksOnAnotherSiteWithoutCookies() throws IOException {
        open("/?" + RUN);
        press("ArrowRight", 6);
        awaitStep(7);
        button("Share").click();
        Axe.assertPasses(page);
        HttpServer course = coursePage(page.locator("#share-embed").inputValue());
        try {
            Page student = newUser(laptop());
            List<Response> responses = new ArrayList<>();
            student.onResponse(responses::add);
            student.navigate("http://localhost:" + course.getAddress().getPort());
            FrameLocator embed = student.frameLocator("iframe");
            assertThat(embed.locator("#counter")).hasText("7 / 19");
            embed.getByLabel("Next step").click();
            assertThat(embed.locator("#counter")).hasText("8 / 19");
            embed.getByText("Python").click();
            assertThat(embed.locator("#listing")).containsText("def ");
            embed.getByText("TypeScript").click();
            assertThat(embed.locator("#listing")).containsText("function ");
            assertThat(embed.locator("#full-page")).hasAttribute("href", url("/?" + RUN + "&lang=typescript&step=8"));
            assertThat(embed.locator("html")
                            .evaluate("e => e.scrollHeight <= innerHeight && e.scrollWidth <= innerWidth"))
                    .isEqualTo(true);
            assertThat(List.copyOf(responses)).isNotEmpty().allMatch(each -> each.headerValue("set-cookie") == null);
        } finally {
            course.stop(0);
        }
    }

    @Test
    void theFullPageRefusesToBeFramed() throws IOException {
        HttpServer course = coursePage("<iframe src='" + url("/?" + RUN) + "'></iframe>");
        // Not one of the pages whose console is watched: here a breach of the policy is what should happen.
        try (Page student = page.context().browser().newPage()) {
            String failure = student.waitForConsoleMessage(
                            new Page.WaitForConsoleMessageOptions()
                                    .setPredicate(message -> message.text().contains("Content Security Policy")),
                            () -> student.navigate(
                                    "http://localhost:" + course.getAddress().getPort()))
                    .text();
            assertThat(failure).contains("frame-ancestors 'none'");
        } finally {
            course.stop(0);
        }
    }

    @Test
    void thePresentationHasThePlayersKeysAndLeadsBack() {
        open("/?" + RUN + "&step=3");
        button("Share").click();
        follow(page.locator("#share a", new Page.LocatorOptions().setHasText("Present")));
        assertThat(page.locator("#show-code")).isVisible();
        assertThat(page.locator("#listing")).isHidden();
        button("Code").click();
        assertThat(page.locator("#listing")).isVisible();
        press("ArrowRight", 1);
        press("PageDown", 1);
        awaitStep(5);
        Axe.assertPasses(page);
        page.getByText("Leave").click();
        assertThat(page).hasURL(url("/?" + RUN + "&step=5"));
    }

    @Test
    void everyLinkOpensInTheLanguageThatWasBeingRead() {
        open("/?" + RUN + "&step=3");
        button("Python").click();
        assertThat(page.locator("#listing")).containsText("def ");
        button("Share").click();
        List<String> links = new ArrayList<>(List.of(page.locator("#share-link").inputValue()));
        links.add(Jsoup.parse(page.locator("#share-embed").inputValue())
                .select("iframe")
                .attr("src"));
        for (String name : List.of("Present", "Predict")) {
            links.add((String) page.locator("#share").getByText(name).evaluate("link => link.href"));
        }
        for (String link : links) {
            Page student = newUser(laptop());
            student.navigate(link);
            assertThat(student.locator("#language-python")).hasAttribute("aria-pressed", "true");
        }
    }
}
