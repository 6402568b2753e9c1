package clew.web.animation;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import clew.testing.GifFrames;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AnimationBrowserTest extends BrowserTest {
    private static final Pattern FILE = Pattern.compile("/export/animation\\?");
    private static final Page.RouteOptions ONCE = new Page.RouteOptions().setTimes(1);

    @Test
    void theStepsUpToTheOneOnScreenAreSaved() throws IOException {
        open("/?rows=4&cols=5&seed=1&solver=bfs");
        press("ArrowRight", 3);
        awaitStep(4);
        page.locator("#export > summary").click();
        page.locator("a[data-animation]").click();
        button("Up to step 4").click();
        assertThat(page.locator("#animation-plan")).hasText("4 frames, one for every step.");
        Axe.assertPasses(page);

        Download gif =
                page.waitForDownload(() -> page.locator("#animation .primary").click());

        assertThat(GifFrames.of(Files.readAllBytes(gif.path()))).hasSize(4);
        assertThat(page.locator("#animation-outcome")).containsText("Saved bfs-steps-1-4.gif");
        page.keyboard().press("Escape");
        assertThat(page.locator("#export > summary")).isFocused();
    }

    @Test
    void aComparisonCanBeCancelledAndItsFailuresAreExplained() {
        prepareToIntercept();
        open("/compare?rows=3&cols=3&seed=1&solver=bfs&solver=dfs");
        page.locator("a[data-animation]").click();
        page.locator("#animation [value=pdf]").check();

        page.route(
                FILE, route -> route.fulfill(new Route.FulfillOptions().setBody("0/9\nfailed: No turn came.\n")), ONCE);
        page.locator("#animation .primary").click();
        assertThat(page.locator("#animation-outcome")).hasText("No turn came.");

        page.route(FILE, route -> route.fulfill(new Route.FulfillOptions().setBody("0/9\n1/9\n")), ONCE);
        page.locator("#animation .primary").click();
        assertThat(page.locator("#animation-outcome")).hasText("The server could not finish the file.");

        page.route(FILE, unanswered -> {});
        page.locator("#animation .primary").click();
        assertThat(page.locator("#animation-count")).hasText("Waiting for the server…");
        button("Cancel").click();
        assertThat(page.locator("#animation .primary")).isEnabled();
        assertThat(page.locator("#animation-outcome")).hasText("Cancelled. Nothing was saved.");
    }
}
