package clew.web.player;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

class LegendBrowserTest extends BrowserTest {
    @Test
    void theKeysFollowWhatTheBoardShows() {
        open("/?rows=30&cols=30&seed=1&solver=astar");
        Locator start = page.locator(".legend .start");
        Locator numbers = page.locator(".legend").getByText("Estimated total");
        page.setViewportSize(1366, 768);
        assertThat(numbers).isHidden();
        assertThat(start).hasAttribute("data-state", "open");

        page.keyboard().press("End");
        assertThat(start).hasAttribute("data-state", "route");
        page.setViewportSize(2200, 1400);
        assertThat(numbers).isVisible();
    }
}
