package clew.web.player;

import static clew.web.player.StepRequests.ASKED;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LargeMazeBrowserTest extends BrowserTest {
    private static final String LARGE = "/?rows=200&cols=200&seed=11&solver=bfs";

    @Test
    void theWindowFollowsTheSearchAndCanBeMoved() {
        Response overview =
                page.waitForResponse("**/overview.png?*", () -> open("/?rows=300&cols=400&seed=1&solver=dfs"));
        assertThat(overview.headerValue("Content-Type")).isEqualTo("image/png");
        assertThat(page.locator("#maze [data-state]")).hasCount(625);
        press("End", 1);
        assertThat(page.locator("#corner")).hasText("(275, 375)");
        assertThat(page.locator("#maze .goal.here")).hasCount(1);

        button("Window up").click();
        assertThat(page.locator("#corner")).hasText("(262, 375)");
        assertThat(page.locator("#overview .frame")).hasAttribute("y", "262");
        press("Home", 1);
        awaitStep(1);
        assertThat(page.locator("#maze .here")).hasCount(0);

        button("Follow").click();
        assertThat(page.locator("#corner")).hasText("(0, 0)");
        // The address follows a moment later, and already names this step.
        page.waitForURL(address -> !address.contains("window="));
        assertSameAsFresh(page, 1);
    }

    @Test
    void theLastMoveOnASlowConnectionIsMade() {
        prepareToIntercept();
        open(LARGE);
        List<Route> held = new ArrayList<>();
        page.route(ASKED, held::add);
        button("Window right").dblclick();
        release(held);
        assertThat(page.locator("#corner")).hasText("(0, 26)");

        page.route(ASKED, held::add);
        BoundingBox map = page.locator("#overview .whole").boundingBox();
        page.mouse().move(map.x + map.width / 2, map.y + map.height / 2);
        page.mouse().down();
        page.mouse().move(map.x + map.width - 2, map.y + map.height - 2, new Mouse.MoveOptions().setSteps(5));
        page.mouse().up();
        release(held);
        assertThat(page.locator("#corner")).hasText("(175, 175)");
    }

    @Test
    void aMovedWindowIsInTheAddress() {
        open(LARGE);
        button("Window down").click();
        assertThat(page).hasURL(Pattern.compile("&window=13,0&step=1$"));
        page.reload();
        assertThat(button("Follow")).hasAttribute("aria-pressed", "false");
        press("ArrowRight", 1);
        assertSameAsFresh(page, 2);
        assertThat(page.locator("#corner")).hasText("(13, 0)");
        button("Follow").click();
        assertThat(page).hasURL(Pattern.compile("solver=bfs&step=2$"));
    }

    /** Lets the one request that was held go on, and all that follow it. */
    private void release(List<Route> held) {
        page.waitForCondition(() -> held.size() == 1);
        page.unroute(ASKED);
        held.remove(0).resume();
    }
}
