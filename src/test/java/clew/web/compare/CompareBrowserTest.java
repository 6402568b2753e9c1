package clew.web.compare;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.BrowserTest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CompareBrowserTest extends BrowserTest {
    @Test
    void aComparisonHasThePlayersKeysAndIsALink() {
        open("/compare");
        press("ArrowRight", 20);
        assertSameAsFresh(page, 21);
        button("Jump to the first difference").click();
        assertThat(page.locator("#caption")).containsText("The first difference.");
        page.locator("#speed").selectOption("120");
        button("Play").click();
        assertThat(page.locator("#caption")).containsText("the cheapest route");
        assertThat(page.locator("#maze-2-counts")).not().containsText("…");
        assertSameAsFresh(page, step());

        page.locator("#solvers > summary").click();
        page.getByLabel("Solver 4").selectOption("");
        assertThat(page.locator(".board")).hasCount(3);
        assertThat(page).hasURL(Pattern.compile("solver=astar&step=1$"));
    }
}
