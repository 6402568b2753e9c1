package clew.web.player;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LayersBrowserTest extends BrowserTest {
    @Test
    void theDartPointsTheWayFacedAndNotToTheParent() {
        open("/?rows=1&cols=3&seed=1&turn=5&solver=dijkstra&step=4");
        assertThat(page.locator("#maze .here.hr.al")).hasCount(1);
        awaitTrue("getComputedStyle(document.querySelector('#maze .here'), '::after').rotate == '90deg'");
    }

    @Test
    void layersAppearAndCanBeChosenAndTheSwitchShowsWhereTheAnswerIsLost() {
        open("/?shape=hex&rows=5&cols=5&seed=1&keys=1");
        Locator copies = page.locator("#layers .copies button:enabled");
        assertThat(copies).hasText(new String[] {"no key"});
        press("End", 1);
        assertThat(copies).hasText(new String[] {"no key", "key a"});
        assertThat(copies.last()).hasAttribute("aria-current", "true");
        assertThat(page.locator("#maze .door.held")).hasCount(1);

        copies.first().click();
        assertThat(page.locator("#layer-shown")).hasText("Showing no key");
        assertThat(page.locator("#maze .held, #maze .here")).hasCount(0);
        assertThat(copies.first()).isFocused();
        int before = step() - 1;
        press("ArrowLeft", 1);
        assertThat(page).hasURL(Pattern.compile("&layer=1&step=" + before + "$"));
        assertSameAsFresh(page, before);
        Axe.assertPasses(page);

        press("Home", 1);
        assertThat(copies).hasCount(1);

        page.locator("#mark-cells").press("Space");
        assertThat(page.locator("#mark-cells")).hasAttribute("aria-checked", "true");
        assertThat(page.locator("#promise")).containsText("may miss");
        press("Shift+ArrowRight", 1);
        assertThat(page.locator("#caption")).containsText("this is where the answer is lost");
        assertThat(page.locator("#maze .ringed")).hasCount(1);
        assertThat(page.locator("#listing .changed[aria-current]")).hasCount(1);

        page.locator("select[name=solver]").selectOption("dijkstra");
        assertThat(page).hasURL(Pattern.compile("solver=dijkstra&mark=cells"));
    }
}
