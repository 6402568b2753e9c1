package clew.web.home;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What a step shows is all in view, from a small phone to a large projector. */
class OneScreenBrowserTest extends BrowserTest {
    private static final String LINE = "#listing [aria-current] code";
    private static final String KEYS = "rows=8&cols=8&seed=1&keys=2&solver=astar&step=50";

    private void holdAPhone() {
        page = newUser(phone().setViewportSize(390, 664));
    }

    private void assertInView(String... parts) {
        for (String part : parts) {
            Locator shown = page.locator(part).first();
            assertThat(shown).isVisible();
            assertThat(shown).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.98));
        }
        Assertions.assertThat(page.locator("#caption").evaluate("text => text.scrollHeight <= text.clientHeight + 1"))
                .as("the caption fits at " + page.url())
                .isEqualTo(true);
    }

    @Test
    void aPhoneShowsTheMazeTheCaptionTheButtonsAndTheLine() {
        holdAPhone();
        for (String run : List.of(
                "seed=1&solver=dfs-unwind&step=90",
                "seed=1&shape=round&rows=6&step=30",
                "seed=1&shape=triangle&rows=9&cols=9&watch=generator&step=30",
                "seed=1&rows=110&cols=110&step=40",
                "solver=astar&" + ShapesTest.GRAPH,
                KEYS)) {
            open("/?" + run);
            assertInView("#maze", "#caption", "#play", "#generate", "[name=solver]", LINE);
            Assertions.assertThat(page.locator("#maze").boundingBox().height).isGreaterThan(150);
        }
        for (String path : List.of("/embed?" + KEYS, "/present?" + KEYS, "/learn/dfs", "/learn/states")) {
            open(path);
            assertInView("#maze", "#caption", "#play", LINE);
        }
    }

    @Test
    void aPhoneUnfoldsTheCodeTheFormAndThePages() {
        holdAPhone();
        open("/?rows=6&cols=6&seed=1&solver=dfs-unwind&step=999");
        page.locator("#unfold-code").check();
        assertInView("#maze", "#caption", "#play", LINE, "#languages");
        page.locator("#unfold-code").uncheck();

        page.getByLabel("Solver").selectOption("bfs");
        assertThat(page.locator("#panels")).containsText("Queue");
        assertInView("#walk-instead");
        openMazeMenu();
        button("Close").click();
        assertThat(page.getByLabel("Rows")).isHidden();
        assertThat(page.locator("#new-maze > summary")).isFocused();
        openMazeMenu();
        page.getByLabel("Rows").fill("7");
        Axe.assertPasses(page);
        button("Generate").click();
        assertThat(page.locator("#maze-summary")).containsText("Square, 7 × 6");

        page.locator("#pages summary").click();
        follow(page.locator("header.site nav").getByText("Learn"));
        assertThat(page.locator("#pages summary")).containsText("Learn");
    }

    @Test
    void aLessonOnAPhoneShowsTheLineThatASwitchChanges() {
        holdAPhone();
        open("/learn/dfs");
        page.getByLabel("No pop at a dead end").check();

        assertThat(page.locator("#changed-lines")).containsText("never pops");
        assertInView("#changed-lines", "#maze", LINE, "#panels", "#switches :checked");
    }

    @Test
    void presentGivesAStackTheRoomBesideTheMaze() {
        open("/present?rows=9&cols=12&seed=lecture&loops=50&solver=dfs&step=70");

        assertInView("#panels li:nth-child(10)", "#variables", ".legend li:last-child");
    }

    @Test
    void everythingInPresentGrowsWithTheProjector() {
        open("/present?rows=9&cols=9&seed=1&loops=50&solver=astar&step=30&tab=code");
        String[] parts = {"#maze", "#caption", "#play", "#panels", "#variables", ".legend li:last-child", LINE};
        List<double[]> heights = new ArrayList<>();
        for (int[] screen : new int[][] {{1024, 768}, {1920, 1080}, {3840, 2160}}) {
            page.setViewportSize(screen[0], screen[1]);
            // The listing scrolls to its line at a step.
            int next = step() + 1;
            press("ArrowRight", 1);
            awaitStep(next);
            assertInView(parts);
            heights.add(Stream.of(parts)
                    .mapToDouble(part -> page.locator(part).first().boundingBox().height)
                    .toArray());
        }
        for (int i = 0; i < parts.length; i++) {
            Assertions.assertThat(heights.get(2)[i]).as(parts[i]).isGreaterThan(1.8 * heights.get(1)[i]);
        }
    }
}
