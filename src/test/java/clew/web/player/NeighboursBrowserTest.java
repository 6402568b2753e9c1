package clew.web.player;

import static clew.web.player.StepRequests.AHEAD;
import static clew.web.player.StepRequests.ASKED;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The steps around the one on screen are fetched before they are asked for. */
class NeighboursBrowserTest extends BrowserTest {
    private static final String RUN = "/?rows=8&cols=8&seed=42&solver=bfs&step=20";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/?rows=8&cols=8&seed=3&keys=2&solver=bfs&tab=tree&layer=current",
                "/compare?rows=6&cols=6&seed=3&solver=bfs&solver=dfs"
            })
    void noStepEitherWayWaitsForTheServerAndEachCostsOneRequestAtMost(String run) {
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));
        open(run + "&step=10");
        for (int step : List.of(9, 8, 7, 8, 9, 10, 11, 12, 13, 12)) {
            awaitNeighbours();
            press(step > step() ? "ArrowRight" : "ArrowLeft", 1);
            assertThat(step()).isEqualTo(step);
        }
        assertThat(requests).noneMatch(ASKED.asPredicate());
        assertThat(requests).filteredOn(AHEAD.asPredicate()).hasSizeLessThanOrEqualTo(11);
        assertSameAsFresh(page, 12);
    }

    @Test
    void aJumpAndAPauseAreFollowedByTheirNeighboursAndTheSessionKeepsTheStepSeen() {
        open(RUN);
        press("Home", 1);
        awaitStep(1);
        awaitNeighbours();
        press("ArrowRight", 1);
        assertThat(step()).isEqualTo(2);

        page.locator("#speed").selectOption("4");
        button("Play").click();
        page.waitForCondition(() -> step() > 3);
        page.evaluate(
                "document.querySelector('#play').textContent === 'Pause' && document.querySelector('#play').click()");
        awaitNeighbours();
        int paused = step();
        press("ArrowLeft", 1);
        assertThat(step()).isEqualTo(paused - 1);
        awaitNeighbours();
        press("ArrowRight", 1); // its neighbours are here already, and the session must be told all the same
        awaitNeighbours();
        open("/");
        assertThat(step()).isEqualTo(paused);
    }

    @Test
    void aPressWaitsForTheRequestThatIsBringingItsStep() {
        List<Route> held = new ArrayList<>();
        page.route(ASKED, Route::abort);
        page.route(AHEAD, held::add);
        open(RUN);
        page.waitForCondition(() -> held.size() == 1);
        press("ArrowLeft", 1);
        held.get(0).resume();
        assertSameAsFresh(page, 19);
    }

    @Test
    void framesFetchedBeforeASettingChangedAreNeverShown() {
        List<Route> held = new ArrayList<>();
        page.route(AHEAD, held::add);
        open("/?rows=200&cols=200&seed=11&solver=bfs&step=20");
        page.waitForCondition(() -> held.size() == 1);
        button("Window down").click();
        assertThat(page.locator("#corner")).hasText("(13, 0)");
        page.unroute(AHEAD);
        awaitNeighbours();
        press("ArrowRight", 1);
        assertSameAsFresh(page, 21);
        assertThat(page.locator("#corner")).hasText("(13, 0)");
    }

    /** Waits until the page has asked for all that it means to, which it does after the paint. */
    private void awaitNeighbours() {
        awaitTrue("""
                (async () => {
                  for (let i = 0; i < 3; i++) {
                    await new Promise(done => setTimeout(done));
                    if (document.querySelector('.htmx-request')) return false;
                  }
                  return true;
                })()""");
    }
}
