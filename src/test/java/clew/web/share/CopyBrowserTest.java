package clew.web.share;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Copying on a page served over plain HTTP. */
class CopyBrowserTest extends BrowserTest {
    private static final String RUN = "rows=70&cols=70&seed=1&solver=bfs";

    @BeforeEach
    void takeAwayTheClipboard() {
        // That is all that a script sees of plain HTTP. Loopback itself always counts as secure.
        page.addInitScript("delete Navigator.prototype.clipboard");
    }

    @Test
    void aLongLinkIsCopiedWholeFromInsideTheShareDialog() {
        byte[] drawn = get("/export?format=text&rows=101&cols=101&seed=1&loops=50")
                .body()
                .getBytes(UTF_8);
        open(json(post("/api/v1/solve", drawn)).path("link").asString() + "&step=5");
        button("Share").click();
        copyWith(button("Copy link"));
        assertThat(page.locator("[data-copy-link]")).isFocused();
        assertThat(paste()).hasSizeGreaterThan(2000).isEqualTo(page.url());
    }

    @Test
    void aLongExportIsCopiedWholeAndItsButtonGetsItsNameBack() {
        open("/?" + RUN);
        page.locator("#export > summary").click();
        Locator button = page.locator("[data-copy-format=text]");
        copyWith(button);
        assertThat(paste()).isEqualTo(get("/export?format=text&" + RUN).body());
        assertThat(button.locator(".visually-hidden")).hasText("text");
    }

    @Test
    void aTextThatTheBrowserWillNotCopyIsShownWhole() {
        open("/?" + RUN);
        page.evaluate("() => { document.execCommand = () => false; }");
        page.locator("#export > summary").click();
        page.locator("[data-copy-format=text]").click();
        String text = get("/export?format=text&" + RUN).body();
        assertThat(page.locator("#copy textarea")).isFocused();
        Axe.assertPasses(page);
        press("ControlOrMeta+c", 1);
        assertThat(paste()).isEqualTo(text);
    }
}
