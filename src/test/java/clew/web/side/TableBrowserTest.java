package clew.web.side;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class TableBrowserTest extends BrowserTest {
    private static final String RUN = "/?generator=scatter&density=0&rows=12&cols=12&seed=1&solver=bfs";

    @Test
    void theTableFollowsTheStepsAndLeadsBackToThem() {
        open(RUN + "&step=2");
        page.click("#tab-table");
        Locator current = page.locator("#trace-table [aria-current]");
        assertThat(current.locator(".waiting")).hasText("empty so far…");
        current.click();
        awaitStep(4);
        assertThat(current).not().containsText("so far");
        assertThat(current.locator(".waiting span")).hasText(new String[] {"(1, 0)", "(0, 1)"});

        press("End", 1);
        assertThat(current.locator("th")).hasText("144");
        assertThat(current).isInViewport();
        int end = step();
        page.click("#earlier-rows");
        assertThat(page.locator("#trace-table tbody th")).hasCount(124);
        assertThat(page.locator("#row-120")).isFocused();
        awaitStep(end);
        Axe.assertPasses(page);

        press("ArrowUp", 2);
        press("Enter", 1);
        assertThat(current.locator("th")).hasText("118");
        assertThat(page.locator("#row-118")).isFocused();
        Locator node = page.locator("tr:has(#row-101) .node").first();
        String name = node.textContent();
        node.hover();
        assertThat(page.locator("#maze [data-pointed]")).hasCount(1);
        node.click();
        assertThat(current.locator("th")).hasText("101");
        assertThat(page.locator("#caption")).containsText(name);

        int later = step() + 7;
        press("ArrowRight", 7);
        awaitStep(later);
        List<String> stepped = page.locator("#trace-table tr").allTextContents();
        assertThat(page).hasURL(Pattern.compile("tab=table.*step=" + later));
        page.reload();
        Assertions.assertThat(page.locator("#trace-table tr").allTextContents()).isEqualTo(stepped);

        Assertions.assertThat(page.waitForDownload(() -> button("Save as CSV").click())
                        .suggestedFilename())
                .isEqualTo("bfs-table.csv");
        Assertions.assertThat(page.waitForDownload(
                                () -> button("Print as an exercise").click())
                        .suggestedFilename())
                .isEqualTo("bfs-exercise.pdf");
    }
}
