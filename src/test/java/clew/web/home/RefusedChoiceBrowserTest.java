package clew.web.home;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The form names the run on screen, also when a change to it does not go through. */
class RefusedChoiceBrowserTest extends BrowserTest {
    private static final String MAZE = "rows=8&cols=8&seed=42&terrain=30";
    private static final Pattern RUNS = Pattern.compile("/run\\?");

    private Locator solver() {
        return page.locator("[name=solver]").first();
    }

    private void chooseJumpPointSearchOnTerrain(String path) {
        open(path);
        page.locator("#solvers > summary").all().forEach(Locator::click);
        solver().selectOption("jump-point");
        assertThat(page.locator("#problem")).containsText("Jump point search” again");
        assertThat(solver()).hasValue("bfs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?" + MAZE + "&solver=bfs", "/compare?" + MAZE + "&solver=bfs&solver=dfs"})
    void followingTheAdviceEndsWithTheRefusedSolverRunning(String path) {
        chooseJumpPointSearchOnTerrain(path);
        Axe.assertPasses(page);
        openMazeMenu();
        page.locator("#run-form [name=terrain]").fill("0");

        page.locator("#same-maze").click();
        assertThat(page).hasURL(Pattern.compile("seed=42&solver=jump-point"));
        assertThat(solver()).hasValue("jump-point");
        assertThat(page.locator("#problem")).isEmpty();
    }

    @Test
    void rulesApplyToTheMazeOnScreenAndOneThatIsRefusedWaits() {
        open("/?" + MAZE + "&solver=bfs");
        openMazeMenu();
        page.selectOption("[name=keys]", "2");
        assertThat(page.locator("#maze .key")).hasCount(2);
        page.locator("#start-cells").fill("0,0 1,0");
        page.locator("#start-cells").press("Enter");
        assertThat(page.locator("#maze .start")).hasCount(2);
        page.selectOption("[name=moves]", "roll");
        assertThat(page).hasURL(Pattern.compile("moves=roll"));

        page.locator("[name=breaks]").fill("2");
        page.locator("[name=breaks]").press("Enter");
        assertThat(page.locator("#problem")).containsText("“Walls to break: 2” again");
        openMazeMenu();
        page.selectOption("[name=moves]", "step");
        assertThat(page).hasURL(Pattern.compile("seed=42.*&keys=2&start=0,0&start=1,0&solver=bfs&breaks=2"));
        assertThat(page.locator("#run-form [name=breaks]")).hasValue("2");
        solver().selectOption("astar");
        assertThat(page).hasURL(Pattern.compile("keys=2&start=0,0&start=1,0&solver=astar&breaks=2"));
    }

    @Test
    void aChoiceMadeBeforeTheScriptsArriveIsApplied() {
        prepareToIntercept();
        open("/?" + MAZE + "&solver=bfs");
        reloadAndBefore("main.js", () -> solver().selectOption("dfs"));

        assertThat(page).hasURL(Pattern.compile("seed=42.*solver=dfs&"));
        assertThat(solver()).hasValue("dfs");
    }

    @Test
    void aRefusedChoiceCanBeGivenUp() {
        chooseJumpPointSearchOnTerrain("/?" + MAZE + "&solver=bfs");
        button("Cancel").click();
        assertThat(page.locator("#problem")).isEmpty();
        button("Generate and solve").click();
        assertThat(page).not().hasURL(Pattern.compile("seed=42&"));
        assertThat(page).hasURL(Pattern.compile("solver=bfs"));
    }

    @Test
    void anotherChoiceReplacesARefusedOne() {
        chooseJumpPointSearchOnTerrain("/?" + MAZE + "&solver=bfs");
        solver().selectOption("astar");
        assertThat(page).hasURL(Pattern.compile("solver=astar"));
        assertThat(solver()).hasValue("astar");
    }

    @Test
    void aChoiceThatDidNotArriveIsTakenBackUntilItDoes() {
        prepareToIntercept();
        open("/?" + MAZE + "&solver=bfs");
        page.route(RUNS, Route::abort, new Page.RouteOptions().setTimes(1));
        solver().selectOption("dfs");
        assertThat(page.locator("#notice")).isVisible();
        assertThat(solver()).hasValue("bfs");
        button("Retry").click();
        assertThat(page).hasURL(Pattern.compile("solver=dfs"));
        assertThat(solver()).hasValue("dfs");
    }
}
