package clew.web.player;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The player's controls, as a student uses them. */
class PlayerBrowserTest extends BrowserTest {
    private static final String RUN = "/?rows=8&cols=8&seed=42&solver=dfs";

    @Test
    void generateAndSolvePlaysANewMazeAndUnwindsItInPurple() {
        open("/");
        String first = page.url();
        button("Generate and solve").click();
        assertThat(button("Pause")).isFocused();
        assertThat(page.url()).doesNotStartWith(first.replace("&step=1", "")).contains("solver=dfs-unwind");
        assertThat(page.locator("#maze.thin [data-state]")).hasCount(400);
        assertThat(page.locator("#maze > div").first()).hasCSS("display", "grid");

        assertThat(page.locator("#caption")).containsText("Done.");
        assertThat(button("Replay")).isVisible();
        assertThat(page.locator("#maze [data-state=route]").first()).hasCSS("--thread", "#4c1d95");
        assertThat(page.locator("#maze [data-state=route]").first()).hasCSS("background-color", "rgb(233, 224, 251)");
        assertThat(page.locator("#maze [data-state=path]")).hasCount(0);
        int total = step();
        assertSameAsFresh(page, total);

        int route = page.locator("#maze [data-state=route]").count();
        press("ArrowLeft", 3);
        awaitStep(total - 3);
        assertThat(page.locator("#maze [data-state=route]")).hasCount(route - 2);
    }

    @Test
    void aTypedSeedIsUsedAndStaysInItsField() {
        open("/");
        openMazeMenu();
        page.getByLabel("Seed").fill("42");
        page.getByLabel("Seed").press("Enter");
        assertThat(page).hasURL(Pattern.compile("seed=42&"));
        assertThat(page.getByLabel("Seed")).hasValue("42");
    }

    @Test
    void everyKeyOfTheContractWorks() {
        open(RUN);
        press("ArrowRight", 3);
        press("ArrowLeft", 1);
        awaitStep(3);
        press("Shift+ArrowRight", 1);
        assertThat(page.locator("#caption")).containsText(Pattern.compile("Dead end|is the goal"));
        press("Shift+ArrowLeft", 1);
        awaitStep(1);
        press("End", 1);
        assertThat(page.locator("#caption")).containsText("Done.");
        assertThat(button("Next step")).isDisabled();
        press("Home", 1);
        assertSameAsFresh(page, 1);

        press("-", 9);
        assertThat(page.locator("#speed")).hasValue("1");
        press("+", 2);
        assertThat(page.locator("#speed")).hasValue("4");
        press("Space", 1);
        assertThat(page.locator("#caption")).hasAttribute("aria-live", "off");
        page.waitForCondition(() -> step() > 2);
        press("ArrowRight", 1);
        assertThat(button("Play")).isVisible();
        assertThat(page.locator("#caption")).hasAttribute("aria-live", "polite");

        press("?", 1);
        assertThat(page.locator("#shortcuts")).isVisible();
        press("Escape", 1);
        assertThat(page.locator("#shortcuts")).isHidden();
        press("g", 1);
        assertThat(page).not().hasURL(Pattern.compile("seed=42&"));
        assertThat(button("Pause")).isFocused();
        press("Space", 1);
        assertThat(button("Play")).isVisible();
    }

    @Test
    void fieldsKeepTheirKeysAndCharacterKeysCanBeTurnedOff() {
        open(RUN);
        openMazeMenu();
        page.getByLabel("Seed").pressSequentially("g-");
        page.getByLabel("Seed").press("End");
        assertThat(page.getByLabel("Seed")).hasValue("g-");
        button("Shortcuts").click();
        page.locator("#single-keys").uncheck();
        page.reload();
        press("+", 1);
        press("ArrowRight", 1);
        awaitStep(2);
        assertThat(page.locator("#speed")).hasValue("0");
    }

    @Test
    void afterAChoiceByPointerTheKeysAreThePlayers() {
        open(RUN);
        Locator solver = page.getByLabel("Solver");
        solver.click();
        // The list is the browser's own, and out of a test's reach: the second click closes it.
        solver.click();
        solver.selectOption("bfs");
        assertThat(page).hasURL(Pattern.compile("solver=bfs"));
        press("ArrowRight", 1);
        awaitStep(2);
        assertThat(solver).hasValue("bfs");

        button("Next step").click();
        awaitStep(3);
        press("Space", 1);
        assertThat(button("Pause")).isVisible();
    }

    @Test
    void controlsReachedByKeyboardKeepTheirKeys() {
        open(RUN);
        page.locator("#new-maze > summary").focus();
        press("Tab", 1);
        press("End", 1);
        assertThat(page).not().hasURL(Pattern.compile("solver=dfs&"));
        assertThat(page.getByLabel("Solver")).isFocused();

        button("Previous step").click(new Locator.ClickOptions().setForce(true));
        press("Tab", 2);
        press("Space", 2);
        awaitStep(3);
        assertThat(button("Next step")).isFocused();
        assertThat(button("Play")).isVisible();
    }

    @Test
    void theListingChangesLanguageAndRunsToALine() {
        open(RUN + "&step=4");
        button("Python").click();
        assertThat(page.locator("#listing")).containsText("def ");
        assertThat(button("Python")).isFocused();
        assertThat(page.locator("#listing [aria-current]")).hasAttribute("data-kinds", Pattern.compile("move"));
        page.locator("#listing [data-kinds~=goal] button").click();
        assertThat(page.locator("#caption")).containsText("is the goal");
        assertThat(page.locator("#listing [aria-current]")).hasAttribute("data-kinds", Pattern.compile("goal"));
        page.locator("#listing [data-kinds~=goal] button").click();
        assertThat(page.locator("#note")).hasText("No later step stops on that line.");
        page.reload();
        assertThat(page.locator("#listing")).containsText("def ");
    }

    @Test
    void theScrubberSeeksAndLoopStartsAgain() {
        open(RUN);
        page.locator("#scrubber").fill("17");
        assertSameAsFresh(page, 17);
        button("Loop").click();
        page.evaluate("""
                document.addEventListener('clew:frame', e => {
                  if (e.detail.step === 1) document.documentElement.dataset.restarted = 'yes';
                })""");
        page.locator("#speed").selectOption("15");
        button("Play").click();
        assertThat(page.locator("html")).hasAttribute("data-restarted", "yes");
        assertThat(button("Pause")).isVisible();
    }

    @Test
    void choosingACellTellsWhenItWasReached() {
        open("/?rows=1&cols=9&seed=1&solver=bfs");
        page.locator("#maze [data-state]").nth(3).click();
        assertThat(page.locator("#note")).hasText("(0, 3) was first reached at step 7, from (0, 2).");
        press("ArrowRight", 1);
        awaitStep(8);

        page.locator("#maze").focus();
        press("ArrowRight", 2);
        assertThat(page.locator("#note")).hasText("(0, 5): open. Walls: up, down.");
        press("Enter", 1);
        awaitStep(11);
    }

    @Test
    void anotherSolverRunsOnTheSameMazeAndBackReturns() {
        open(RUN + "&step=9");
        page.getByLabel("Solver").selectOption("bfs");
        assertThat(page).hasURL(Pattern.compile("seed=42&solver=bfs&step=1$"));
        assertThat(page.locator("#panels")).containsText("Queue");
        page.goBack();
        assertThat(page.locator("#panels")).containsText("Path stack");
        assertThat(page.getByLabel("Solver")).hasValue("dfs");
        assertSameAsFresh(page, 9);
    }

    @Test
    void comingBackResumesTheRunAtItsStepAndSpeed() {
        open(RUN);
        page.locator("#speed").selectOption("2");
        button("Next step").click(new Locator.ClickOptions().setClickCount(4));
        awaitStep(5);
        open("/");
        assertThat(page).hasURL(Pattern.compile("seed=42&solver=dfs&step=5$"));
        assertThat(page.locator("#speed")).hasValue("2");
    }

    @Test
    void copyLinkGivesTheStepOnScreen() {
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        open(RUN);
        press("ArrowRight", 6);
        awaitStep(7);
        button("Share").click();
        copyWith(button("Copy link"));
        assertThat((String) page.evaluate("navigator.clipboard.readText()")).endsWith("seed=42&solver=dfs&step=7");
    }

    @Test
    void aBadFormIsExplainedAndLosesNothing() {
        open(RUN + "&step=5");
        openMazeMenu();
        page.getByLabel("Rows").fill("many");
        button("Generate and solve").click();
        assertThat(page.locator("#problem")).containsText("(rows) takes a whole number from 1 to 2049");
        assertThat(page.getByLabel("Rows")).hasValue("many");
        awaitStep(5);
    }

    @Test
    void anExamplePlaysAtOnceOrWithReducedMotionShowsItsPicturedStep() {
        open(RUN);
        follow(page.locator("#gallery a").first());
        assertThat(button("Pause")).isVisible();
        assertThat(page).not().hasURL(Pattern.compile("#"));

        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        follow(page.locator("#gallery a").getByText("Keys and doors"));
        awaitStep(8);
        assertThat(button("Play")).isVisible();
    }

    @Test
    void withReducedMotionANewMazeWaitsForPlay() {
        page = newUser(laptop().setReducedMotion(ReducedMotion.REDUCE));
        open(RUN);
        button("Generate and solve").click();
        assertThat(button("Play")).isFocused();
        awaitStep(1);
    }

    @Test
    void steppingWorksWithoutJavaScript() {
        page = newUser(laptop().setJavaScriptEnabled(false));
        open(RUN);
        for (int step = 2; step <= 4; step++) {
            button("Next step").click();
            awaitStep(step);
        }
        button("Python").click();
        assertThat(page.locator("#listing")).containsText("def ");
        button("Previous step").click();
        awaitStep(3);
        assertThat(page.locator("#play")).isHidden();
        button("Generate and solve").click();
        awaitStep(1);
    }

    @Test
    void everythingFitsALaptopAndNothingMovesFromStepToStep() {
        open("/?rows=40&cols=40&seed=42&solver=astar&loops=30");
        for (String part : List.of("#maze", "#caption", "#transport", "#code", "#variables", "#panels", ".legend")) {
            BoundingBox box = page.locator(part).boundingBox();
            assertThat(box.y + box.height).as(part).isLessThanOrEqualTo(768);
        }
        assertNothingMoves();
    }

    @Test
    void theWholeMazeFitsAPhone() {
        page = newUser(phone());
        open("/?rows=40&cols=40&seed=42&solver=dfs-unwind");
        BoundingBox maze = page.locator("#maze").boundingBox();
        assertThat(maze.x).isPositive();
        assertThat(maze.x + maze.width).isBetween(300.0, 390.0);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
        assertNothingMoves();
    }

    private void assertNothingMoves() {
        Set<Object> layouts = new HashSet<>();
        for (int step : List.of(1, 2, 9, 10, 100, 101, 400)) {
            page.locator("#scrubber").fill(String.valueOf(step));
            awaitStep(step);
            layouts.add(page.evaluate("""
                    ['#maze', '#scrubber', '#play', '#code', '#variables', '#panels', '.legend']
                        .map(part => JSON.stringify(document.querySelector(part).getBoundingClientRect())).join()"""));
        }
        assertThat(layouts).hasSize(1);
    }
}
