package clew.web.recording;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RunBrowserTest extends BrowserTest {
    private static final String EXAMPLE = "/code/run?recording=example";

    private static Object ownParts(Page shown) {
        return shown.evaluate("""
                () => [...document.querySelectorAll('#pins, #switches p, #calls, #output')].map(part => part.innerHTML)""");
    }

    @Test
    void steppingPlayingAndSwitchingLayersGiveWhatTheAddressGives() {
        open(EXAMPLE);
        int wrong = step();
        button("Play").click();
        page.locator("#switches [value=path]").uncheck();
        page.waitForCondition(() -> step() > wrong + 20);
        button("Last right step").click();
        awaitStep(wrong - 1);
        page.locator("#switches [value=seen]").uncheck();
        assertThat(page.locator("#maze [data-state=visited]")).hasCount(0);
        page.locator("#switches [value=path]").check();
        press("ArrowLeft", 3);
        page.locator("#listing li").nth(18).click();

        assertSameAsFresh(page, wrong);
        assertThat(page).hasURL(Pattern.compile("hide=seen,start,goal&"));
        assertThat(page.locator("#listing [aria-current]")).isInViewport();
        assertThat(page.evaluate("document.documentElement.scrollHeight <= innerHeight"))
                .isEqualTo(true);
        Object stepped = ownParts(page);
        page.reload();
        assertThat(ownParts(page)).isEqualTo(stepped);
        Axe.assertPasses(page);

        page.locator("#listing").press("ArrowDown");
        page.locator("#listing").press("Enter");
        awaitStep(wrong + 1);
    }

    @Test
    void aPhoneShowsTheMazeTheButtonsAndTheLineAtOnceAndNoWordsCoverTheAxis() {
        page = newUser(phone().setViewportSize(390, 664));
        open(EXAMPLE);
        for (String part : List.of("#verdict-title", "#maze", "#caption", "#play", "#listing [aria-current]")) {
            assertThat(page.locator(part)).isInViewport(new IsInViewportOptions().setRatio(0.99));
        }
        BoundingBox words = page.locator("#pins .wrong span").boundingBox();
        BoundingBox number = page.locator("#maze .axis.across b").nth(6).boundingBox();
        assertThat(words.y + words.height).isLessThanOrEqualTo(number.y + 1);
        Axe.assertPasses(page);
    }

    @Test
    void theLegendCanBeCorrectedAndRowAndColumnSwapped() {
        open(EXAMPLE);
        page.locator("#maze-menu summary").click();
        page.locator("#legend [data-symbol='=1']").selectOption("floor");
        follow(button("Apply"));
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(0);

        follow(page.getByLabel("Swap row and column"));

        assertThat(page).hasURL(Pattern.compile("floor=1&swap=true"));
        page.locator("#scrubber").fill("100");
        assertThat(page.locator("#switches li:has([value=goal])")).containsText("(2, 11)");
        assertThat(page.locator("#switches li:has([value=goal]) mark")).isVisible();
        assertThat(page.locator("#switches")).containsText("Cells are (column, row)");
    }

    @Test
    void hostileTextStaysTextAndTheAuthorCanDelete() {
        String markup = "<img src=x>|;\u202E";
        byte[] recording = JsonMapper.shared()
                .writeValueAsBytes(Map.of(
                        "version", 1,
                        "language", "python",
                        "files", List.of(Map.of("name", markup, "text", "'''" + markup + "\nif'''\n" + markup + "\n")),
                        "events",
                                List.of(
                                        List.of("call", markup, 0, 1),
                                        1,
                                        3,
                                        List.of("var", markup, markup),
                                        List.of("var", "cell" + markup, List.of(0, 1)),
                                        List.of("print", markup)),
                        "end", Map.of("reason", "crashed", "message", markup)));
        JsonNode stored = json(post("/api/v1/recordings", recording));
        page.navigate(stored.get("authorLink").asString());
        button("Next step").click();
        awaitStep(2);

        for (String part : List.of("#verdict", "#listing", "#caption", "#variables", "#calls", "#output")) {
            assertThat(page.locator(part)).containsText("<img src=x>|;\uFFFD");
        }
        assertThat(page.locator("main img")).hasCount(0);
        assertThat(page.locator("#listing li").nth(1).locator(".string")).hasText("if'''");
        assertThat(page.url()).doesNotContain(stored.get("key").asString());

        page.locator("#delete summary").click();
        Axe.assertPasses(page);
        button("Delete it for good").click();

        assertThat(page.locator("h1")).hasText("The recording is deleted");
        page.navigate(stored.get("link").asString());
        assertThat(page.locator("h1")).hasText("This recording is not here");
    }
}
