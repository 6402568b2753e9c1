package clew.web.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A lesson, as a student reads it. */
class LessonBrowserTest extends BrowserTest {
    private static final IsInViewportOptions WHOLLY = new IsInViewportOptions().setRatio(0.99);

    private static final String RECORD_ANNOUNCEMENTS = """
            () => {
                window.announced = [];
                const caption = document.querySelector('#caption[aria-live=polite]');
                new MutationObserver(() => announced.push(caption.textContent))
                    .observe(caption, { childList: true, characterData: true, subtree: true });
            }""";

    /** What is drawn on a cell, whatever its colour. */
    private static final String MARK = """
            cell => {
                const dotted = getComputedStyle(cell).backgroundImage.includes('radial-gradient');
                return getComputedStyle(cell, '::before').content !== 'none' ? 'thread' : dotted ? 'dot' : 'none';
            }""";

    @Test
    void theDfsLessonIsSteppedThroughByKeyboard() {
        open("/learn/dfs");
        assertThat(page.locator("#counter")).hasText("1 / 19");
        for (String part : List.of("h1", "#maze", "#caption", "#transport", "#code", "#variables", "#panels", ".key")) {
            assertThat(page.locator(part)).isInViewport(WHOLLY);
        }
        assertThat(emoji(page.locator(".locator"), "::before") + emoji(cell(4, 4), "::after"))
                .isEqualTo("\"🐭\"\"🚩\"");

        page.evaluate(RECORD_ANNOUNCEMENTS);
        button("Next step").focus();
        for (int step = 2; step <= 19; step++) {
            press("Enter", 1);
            awaitStep(step);
            assertThat(button("Next step")).isFocused();
        }
        assertThat((List<?>) page.evaluate("announced")).hasSize(18).doesNotHaveDuplicates();
        assertThat(cell(2, 2)).hasCSS("--thread", "#15803d");

        press("Home", 1);
        assertSameAsFresh(page, 1);
        press("Shift+ArrowRight", 1);
        awaitStep(3);
        press("Shift+ArrowRight", 1);
        awaitStep(10);
        String tenth = screen(page);
        press("ArrowRight", 1);
        awaitStep(11);
        String eleventh = screen(page);
        button("Previous step").click();
        awaitStep(10);
        assertThat(screen(page)).isEqualTo(tenth);
        button("Next step").click();
        awaitStep(11);
        assertThat(screen(page)).isEqualTo(eleventh);

        assertThat(cell(0, 1)).hasCSS("background-color", "rgb(254, 226, 166)");
        assertThat(cell(0, 1).evaluate(MARK)).as("on the path").isEqualTo("thread");
        assertThat(cell(2, 3).evaluate(MARK)).as("abandoned").isEqualTo("dot");
        assertThat(cell(4, 0).evaluate(MARK)).as("open").isEqualTo("none");
        assertThat(cell(1, 1)).hasCSS("background-color", "rgb(31, 36, 51)");
    }

    @Test
    void linksInTheTextMoveThePlayerAndChangeItsRun() {
        open("/learn/dfs");
        link("the second dead end").click();
        awaitStep(10);
        assertThat(link("the second dead end")).hasAttribute("aria-current", "step");

        link("goes the long way round").click();
        assertThat(page.locator("#caption")).containsText("the shortest takes 4");
        assertThat(link("A detour")).hasAttribute("aria-current", "true");
        assertThat(link("goes the long way round")).isFocused();
        assertThat(link("goes the long way round")).isInViewport();
        assertThat(page.locator("#maze")).isInViewport(WHOLLY);
        press("ArrowLeft", 1);
        assertThat(page.locator("#caption")).containsText("is the goal");
        assertSameAsFresh(page, step());

        page.goBack();
        assertThat(page.locator("#counter")).hasText("10 / 19");
    }

    @Test
    void aBrokenRunTurnsTheInvariantRedAtItsStep() {
        open("/learn/dfs");
        Locator noPop = page.getByLabel("No pop at a dead end");
        noPop.check();
        assertThat(page.locator("#listing .changed")).containsText("// path.removeLast();");
        assertThat(noPop).isFocused();
        press("ArrowRight", 2);
        awaitStep(3);
        assertThat(page.locator("#invariant")).containsText("Invariant holds.");
        press("ArrowRight", 1);
        String breach = "Invariant broken. The path still ends at (1, 0), but the search is back at (0, 0).";
        assertThat(page.locator("#invariant")).hasText(breach);
        assertThat(page.locator("#invariant")).isInViewport(WHOLLY);
        assertThat(page.locator("#invariant strong")).hasCSS("color", "rgb(180, 35, 24)");
        assertThat(page.locator("#verdict")).hasText(breach);
        assertSameAsFresh(page, 4);
        Axe.assertPasses(page);

        button("Python").click();
        assertThat(page.locator("#listing .changed[aria-current]")).containsText("# path.pop()");
        page.getByLabel("Show rejected neighbours").check();
        assertThat(page).hasURL(Pattern.compile("switch=no-pop&switch=show-rejected&lang=python&step=1$"));
        press("ArrowRight", 2);
        assertThat(page.locator("#caption")).hasText("Try down from (1, 0): (2, 0) is a wall.");

        link("Switch off").click();
        assertThat(page.locator("#counter")).hasText("1 / 19");
        assertThat(noPop).not().isChecked();
        assertThat(page.locator("#listing .changed")).hasCount(0);
    }

    @Test
    void onAPhoneALinkPinsTheMazeAboveItWithOrWithoutAScript() {
        for (boolean script : List.of(true, false)) {
            page = newUser(phone().setJavaScriptEnabled(script));
            open("/learn/n-queens");
            Locator link = link("even the first queen must go");
            link.tap();
            assertThat(page.locator("#caption")).containsText("with a queen on (0, 0), so take it off");
            assertThat(page.locator(".stage")).isInViewport(WHOLLY);
            assertThat(link).isInViewport(WHOLLY);
            BoundingBox stage = page.locator(".stage").boundingBox();
            assertThat(link.boundingBox().y).isGreaterThan(stage.y + stage.height);
            if (script) {
                button("Unpin the maze").tap();
                assertThat(page.locator("#maze")).not().isInViewport();
            }
        }
    }

    private Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private Locator cell(int row, int col) {
        return page.locator("#maze [data-state]").nth(5 * row + col);
    }

    private static String emoji(Locator element, String part) {
        return (String) element.evaluate("(element, part) => getComputedStyle(element, part).content", part);
    }

    @Test
    void theGraphBesideAMazeKeepsStepAndItsRoadMapCanBePredicted() {
        open("/learn/graphs");
        page.getByText("finds the same route").click();
        assertThat(page.locator("#twin [data-state=route]")).hasCount(7);
        page.getByText("comes to its far side").click();
        assertThat(page.locator("#twin .here .name")).hasText("2,2");
        assertThat(page.locator("#twin [data-state=frontier]")).hasCount(3);
        Axe.assertPasses(page);

        page.getByText("sees Bucharest").click();
        assertThat(page.locator("#twin")).hasCount(0);
        follow(page.getByText("Test yourself"));
        assertThat(page.locator("#nodes [aria-current] th")).hasText("Arad");
        page.locator("#maze").focus();
        press("ArrowDown", 1);
        press("Enter", 1);
        assertThat(page.locator("#praise")).containsText("Sibiu has f = 140 + 253 = 393");
        Axe.assertPasses(page);
    }
}
