package clew.web.home;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import clew.testing.Silhouettes;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ShapeFieldsBrowserTest extends BrowserTest {
    private Locator field(String name) {
        return page.locator("#run-form [name=" + name + "]");
    }

    @Test
    void theFormFollowsTheShapeAndTheMask() {
        open("/?generator=eller&rows=4&cols=4&seed=1&walls=block&solver=jump-point&diagonals=true");
        openMazeMenu();
        field("rows").fill("90");
        field("shape").selectOption("round");
        assertThat(page).hasURL(Pattern.compile("generator=eller.*solver=astar"));
        assertThat(field("generator")).hasValue("backtracker");
        assertThat(field("rows")).hasValue(field("shape").getAttribute("data-max-rings"));
        assertThat(field("cols")).isHidden();

        field("mask").selectOption("word");
        field("mask-text").fill("hi");
        Axe.assertPasses(page);
        field("mask-text").press("Enter");
        assertThat(page).hasURL(Pattern.compile("shape=round&rows=\\d\\d&mask-text=HI&seed=\\d+&solver=astar&step"));

        openMazeMenu();
        field("shape").selectOption("square");
        field("mask").selectOption("picture");
        field("file").setInputFiles(new FilePayload("l.txt", "text/plain", new byte[9]));
        assertThat(page.locator("#problem")).containsText("PNG, JPEG");
        field("file").setInputFiles(new FilePayload("l.png", "image/png", Silhouettes.letterL("png", BLACK, WHITE)));
        assertThat(page).hasURL(Pattern.compile("mask-picture="));
        assertThat(page.locator("[value=jump-point]")).not().hasAttribute("disabled", "");
        assertThat(page.locator("[value=eller]")).hasAttribute("disabled", "");
    }

    @Test
    void choosingAGraphsGoalSolvesItAgain() {
        open("/?solver=astar&" + ShapesTest.GRAPH);
        page.locator("#goal-node").selectOption("<b>&,");
        assertThat(page.locator("#facts")).containsText("Fewest moves1");
        Axe.assertPasses(page);
    }
}
