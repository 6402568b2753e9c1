package clew.web.export;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportBrowserTest extends BrowserTest {
    private static final Pattern EXPORTS = Pattern.compile("/export\\?");

    @Test
    void theMenuExportsWhatIsOnScreen() throws IOException {
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        open("/?rows=4&cols=5&seed=1&solver=bfs");
        page.selectOption("[name=solver]", "dfs");
        page.waitForURL(address -> address.contains("solver=dfs"));
        press("ArrowRight", 6);
        awaitStep(7);
        page.locator("#export > summary").click();
        assertThat(page.locator("#export .export-item:visible")).hasCount(6);
        page.getByText("More formats").click();
        Axe.assertPasses(page);

        Download slide = download("[formaction$='/step'][value=svg]");
        assertThat(slide.suggestedFilename()).isEqualTo("dfs-step-7.svg");
        assertThat(Files.readString(slide.path())).contains("Step 7 of");
        assertThat(Files.readString(download("[value=text]").path()))
                .contains("+---+")
                .doesNotContain("*");
        assertThat(page.locator("#loses-matrix").innerText())
                .contains("become blocks")
                .doesNotContain("solution");

        page.getByLabel("With the solution").check();
        assertThat(page.locator("#loses-matrix").innerText()).contains("The solution is left out.");
        String solved = Files.readString(download("[value=text]").path());
        assertThat(solved).contains("*");
        copyWith(page.locator("[data-copy-format=text]"));
        assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo(solved);

        int steps = Integer.parseInt(page.locator("#scrubber").getAttribute("max"));
        assertThat(Files.readAllLines(download("[formaction$='/steps']").path()))
                .hasSize(1 + steps);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#export [value=text]", "[data-copy-format=text]"})
    void aSolutionThatDoesNotExistIsMentioned(String button) {
        String sentence = "The solver found no route, so none is drawn.";
        prepareToIntercept();
        open("/?rows=4&cols=5&seed=1");
        page.route(
                EXPORTS,
                route -> route.fulfill(new Route.FulfillOptions()
                        .setBody("S#G")
                        .setHeaders(Map.of("Clew-Warnings", sentence.replace(",", "%2C")))));
        page.locator("#export > summary").click();
        page.getByLabel("With the solution").check();
        page.locator(button).click();
        assertThat(page.locator("#notice")).containsText(sentence);
        assertThat(button("Retry")).isHidden();
    }

    @Test
    void theSaveFileOfAMazeThatIsGoneIsExplained() {
        prepareToIntercept();
        open("/draw?rows=4&cols=5&seed=1");
        assertThat(page.locator("#maze")).hasAttribute("aria-busy", "false");
        page.route(
                EXPORTS,
                route -> route.fulfill(
                        new Route.FulfillOptions().setStatus(410).setBody("<p id=problem>The maze is gone.</p>")));
        page.locator("a[download]").click();
        assertThat(page.locator("#notice")).containsText("The maze is gone.");
    }

    @Test
    void aDownloadThatFailsLeavesThePageAndIsTriedAgain() {
        prepareToIntercept();
        open("/?rows=4&cols=5&seed=1");
        page.route(EXPORTS, Route::abort, new Page.RouteOptions().setTimes(1));
        page.locator("#export > summary").click();
        page.locator("#export [value=text]").click();
        assertThat(page.locator("#notice")).containsText("could not reach the server");
        page.route(
                EXPORTS,
                route ->
                        route.fulfill(new Route.FulfillOptions().setStatus(503).setHeaders(Map.of("Retry-After", "1"))),
                new Page.RouteOptions().setTimes(1));
        assertThat(page.waitForDownload(() -> button("Retry").click()).suggestedFilename())
                .endsWith(".txt");
        assertThat(page.locator("#notice")).isHidden();
    }

    @Test
    void theLargestMazeIsDownloadedWhole() throws IOException {
        open("/?generator=binary-tree&rows=2049&cols=2049&seed=1&solver=dfs");
        page.locator("#export > summary").click();
        // Two lines for each row and four characters for each column, then the last wall and the line break.
        assertThat(Files.size(download("[value=text]").path())).isGreaterThanOrEqualTo((2 * 2049 + 1) * (4 * 2049 + 2));
    }

    @Test
    void theToolsKeepToOneRow() {
        String rows = "selector => new Set([...document.querySelectorAll(selector)].filter(tool => tool.offsetHeight)"
                + ".map(tool => Math.round(tool.getBoundingClientRect().bottom))).size";
        open("/?seed=1");
        assertThat(page.evaluate(rows, "#generate, #tools > *")).isEqualTo(1);
        Page small = newUser(phone());
        small.navigate(page.url());
        assertThat(small.evaluate(rows, "#tools > *")).isEqualTo(1);
        small.locator("#export > summary").click();
        assertThat(small.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    }

    private Download download(String button) {
        return page.waitForDownload(() -> page.locator("#export " + button).click());
    }
}
