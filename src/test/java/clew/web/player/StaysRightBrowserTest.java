package clew.web.player;

import static clew.web.player.StepRequests.AHEAD;
import static clew.web.player.StepRequests.ASKED;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.ClewApplication;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Whatever happens between the page and the server, the page shows what its address would. */
class StaysRightBrowserTest extends BrowserTest {
    private static final String RUN = "/?seed=42&solver=dfs-unwind";

    private final List<Route> held = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows=9&cols=12&solver=dfs",
                "rows=6&cols=6&walls=block&solver=dfs-unwind",
                "loops=50&terrain=30&diagonals=true&solver=astar",
                "rows=9&cols=9&watch=generator",
                "rows=150&cols=120&solver=bfs"
            })
    void aPageUpdatedByFragmentsEqualsThatStepLoadedFresh(String run) {
        open("/?seed=7&" + run);
        int total = Integer.parseInt(page.locator("#scrubber").getAttribute("max"));
        Random random = new Random(1);
        for (int step : List.of(total - 1, 1 + random.nextInt(total - 1), 1 + random.nextInt(total - 1))) {
            page.locator("#scrubber").fill(String.valueOf(step));
            awaitStep(step);
            press("ArrowRight", 1);
            assertSameAsFresh(page, step + 1);
        }
    }

    @Test
    void twoTabsDoNotAffectEachOther() {
        open(RUN);
        Page other = page.context().newPage();
        other.navigate(url(RUN + "&step=100"));
        for (int i = 1; i <= 5; i++) {
            page.keyboard().press("ArrowRight");
            other.keyboard().press("ArrowLeft");
            awaitStep(page, 1 + i);
            awaitStep(other, 100 - i);
        }
        assertSameAsFresh(page, 6);
        assertSameAsFresh(other, 95);
    }

    @Test
    void aHeldKeyOnASlowConnectionLandsEveryPressInTwoRequests() {
        openWithoutNeighbours();
        page.route(ASKED, held::add);
        press("ArrowRight", 1);
        page.waitForCondition(() -> held.size() == 1);
        press("ArrowRight", 59);
        press("ArrowLeft", 5);
        release(0);
        release(1);
        assertSameAsFresh(page, 56);
        assertThat(held).hasSize(2);
    }

    @Test
    void keyMomentsPressedOnASlowConnectionAreAllMade() {
        prepareToIntercept();
        open(RUN);
        page.route(ASKED, held::add);
        press("Shift+ArrowRight", 3);
        press("ArrowRight", 1);
        release(0);
        release(1);
        String expected = html(get(RUN + "&jump=next-key&jump=next-key&jump=next-key&jump=next"))
                .select("#counter")
                .text();
        assertThat(page.locator("#counter")).hasText(expected);
    }

    @Test
    void theLastSpeedChosenOnASlowConnectionIsRemembered() {
        prepareToIntercept();
        open(RUN);
        page.locator("#speed").selectOption("8");
        // Once this step is shown, no request is on its way, and the next press is sent by itself.
        press("ArrowRight", 1);
        awaitStep(2);
        page.route(ASKED, held::add);
        press("+", 1);
        press("-", 2);
        release(0);
        page.waitForResponse(response -> response.url().contains("speed=4"), () -> release(1));
        open("/");
        assertThat(page.locator("#speed")).hasValue("4");
    }

    @Test
    void theLastLanguageChosenOnASlowConnectionIsShown() {
        prepareToIntercept();
        open(RUN);
        page.route(Pattern.compile("/listing\\?"), held::add);
        button("Python").click();
        button("TypeScript").click();
        release(0);
        release(1);
        assertThat(page.locator("#listing")).containsText("function ");
        assertThat(page.locator("#notice")).isHidden();
    }

    @Test
    void theAddressCatchesUpAfterTheBrowserRefusesToWriteIt() {
        open(RUN);
        // As Safari and Firefox do when it is written too often.
        page.evaluate("""
                () => {
                  history.replaceState = (state, title, address) => {
                    window.refused = address;
                    throw new DOMException("Too often", "SecurityError");
                  };
                }""");
        press("ArrowRight", 2);
        page.waitForCondition(
                () -> String.valueOf(page.evaluate("window.refused")).endsWith("step=3"));
        page.evaluate("delete history.replaceState");
        assertSameAsFresh(page, 3);
    }

    @Test
    void anExpiredSessionGoesUnnoticed() {
        open(RUN + "&step=20");
        page.context().clearCookies();
        press("ArrowRight", 2);
        assertSameAsFresh(page, 22);
    }

    @Test
    void oldFramesNeverReachANewMaze() {
        prepareToIntercept();
        open(RUN);
        page.route(ASKED, held::add);
        press("End", 1);
        page.waitForCondition(() -> held.size() == 1);
        page.getByLabel("Solver").selectOption("bfs");
        assertThat(page).hasURL(Pattern.compile("solver=bfs"));
        button("Play").click();
        page.waitForCondition(() -> held.size() == 2);
        page.getByLabel("Solver").selectOption("dfs");
        assertThat(page).hasURL(Pattern.compile("solver=dfs&"));
        page.unroute(ASKED);
        button("Next step").click();
        assertSameAsFresh(page, 2);
    }

    @Test
    void aFailedStepShowsAMessageAndCanBeRetried() {
        openWithoutNeighbours();
        page.route(ASKED, Route::abort);
        press("ArrowRight", 1);
        assertThat(page.locator("#notice")).containsText("could not reach the server");
        page.unroute(ASKED);
        button("Retry").click();
        assertThat(page.locator("#notice")).isHidden();
        assertSameAsFresh(page, 2);
    }

    @Test
    void aBusyServerIsAskedAgainAfterTheWaitThatItNames() {
        openWithoutNeighbours();
        page.route(
                ASKED,
                route ->
                        route.fulfill(new Route.FulfillOptions().setStatus(503).setHeaders(Map.of("Retry-After", "1"))),
                new Page.RouteOptions().setTimes(1));
        press("ArrowRight", 1);
        assertThat(page.locator("#notice")).containsText("busy");
        assertSameAsFresh(page, 2);
    }

    @Test
    void playGoesOnAfterTheServerRestarts() {
        try (ConfigurableApplicationContext first = start(0)) {
            port = first.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
            open(RUN);
            page.locator("#speed").selectOption("4");
            button("Play").click();
            page.waitForCondition(() -> step() > 2);
        }
        assertThat(page.locator("#notice")).isVisible();
        int stoppedAt = step();
        try (ConfigurableApplicationContext unused = start(port)) {
            button("Retry").click();
            page.waitForCondition(() -> step() > stoppedAt + 2);
            button("Pause").click();
            assertSameAsFresh(page, step());
        }
    }

    private static ConfigurableApplicationContext start(int port) {
        return SpringApplication.run(ClewApplication.class, "--server.address=127.0.0.1", "--server.port=" + port);
    }

    /** Every request for steps ahead of time fails, of which the user is not told, so each press goes to the server. */
    private void openWithoutNeighbours() {
        List<Route> failed = new ArrayList<>();
        page.route(AHEAD, route -> {
            route.abort();
            failed.add(route);
        });
        open(RUN);
        page.waitForCondition(() -> !failed.isEmpty());
        awaitTrue("!document.querySelector('.htmx-request')");
        assertThat(page.locator("#notice")).isHidden();
    }

    private void release(int request) {
        page.waitForCondition(() -> held.size() > request);
        held.get(request).resume();
    }
}
