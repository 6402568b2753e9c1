package clew.web.home;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class WeightBrowserTest extends BrowserTest {
    @Test
    void oneDragRunsTheSearchAgainAndAgain() {
        open("/?rows=15&cols=15&loops=70&seed=7&solver=bfs");
        Locator slider = page.locator("#weight-slider");
        Locator number = page.locator("#weight-number");
        assertThat(slider).isHidden();
        page.selectOption("[name=solver]", "astar");
        assertThat(slider).isVisible();

        BoundingBox box = slider.boundingBox();
        page.mouse().move(box.x + box.width / 8, box.y + box.height / 2);
        page.mouse().down();
        page.mouse().move(box.x + box.width + 9, box.y, new Mouse.MoveOptions().setSteps(8));
        assertThat(number).hasValue("10");
        assertThat(page.locator("#caption")).containsText("the shortest takes 36");
        page.mouse().move(box.x - 9, box.y);
        page.mouse().up();
        assertThat(number).hasValue("0");
        assertThat(page.locator("#caption")).containsText("none is shorter");
        Axe.assertPasses(page);

        number.fill("11");
        number.press("Enter");
        assertThat(page.locator("#problem")).containsText("from 0 to 10");
        assertThat(number).hasValue("0");
        number.fill("1,25");
        number.press("Enter");
        assertThat(page).hasURL(Pattern.compile("seed=7.*weight=1.25&step=\\d{1,4}$"));

        follow(page.getByText("Race two weights"));
        page.locator("#solvers > summary").click();
        page.getByLabel("Settings of the first solver").click();
        page.getByLabel("Its weight").first().selectOption("5");
        assertThat(page.locator(".competitor h2"))
                .hasText(new String[] {"A* search (weight 5)", "A* search (weight 1.25)"});
        Axe.assertPasses(page);
    }
}
