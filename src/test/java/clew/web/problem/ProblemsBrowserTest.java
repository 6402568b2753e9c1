package clew.web.problem;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

class ProblemsBrowserTest extends BrowserTest {

    @Test
    void aPastedProblemIsAnsweredAndSteppedThrough() {
        open("/learn/problems");
        Locator box = page.locator("#wall-breaks textarea");
        Locator outcome = page.locator("#wall-breaks .outcome");
        box.fill("grid = [[0,0,1,0,1],[1,0,0,7,0]], k = 1");
        page.locator("#wall-breaks form > button").click();
        assertThat(outcome).containsText("“7” in the cell (1, 3)");
        assertThat(box).hasValue("grid = [[0,0,1,0,1],[1,0,0,7,0]], k = 1");

        box.fill("Input: grid = [[0,0,1,0,1],[1,0,0,1,0]], k = 1\nOutput: ?");
        assertThat(outcome.locator("strong")).hasText("5");
        Axe.assertPasses(page);

        follow(outcome.getByText("Step through it"));
        assertThat(page.locator("#answer strong")).hasText("5");
        button("Next step").click();
        assertThat(page.locator("#listing [aria-current]")).containsText("State at = queue.remove();");
        page.keyboard().press("End");
        assertThat(page.locator("#caption")).containsText("The answer is 5");

        page.locator("#run-form [name=solver]").selectOption("dfs");
        assertThat(page.locator("#answer")).containsText("does not promise the fewest moves");
        assertThat(page.locator("#listing")).containsText("dfs(");
    }
}
