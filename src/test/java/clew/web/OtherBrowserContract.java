package clew.web;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Confirmation;
import clew.testing.WebTest;
import clew.testing.driver.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;

/** The main job, and the parts where browsers differ, in a browser other than Chromium. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OtherBrowserContract extends WebTest {
    private static final String RUN = "/?rows=40&cols=40&seed=42&solver=dfs";
    private static final String DIALOG_IS_OPEN = "Boolean(document.querySelector('#copy[open]'))";

    private Path home;
    private Driver browser;

    abstract Driver start(Path home);

    /** Not before all, so that a missing browser is reported as a skip of each test. */
    @BeforeEach
    void startOnce() throws IOException {
        home = home == null ? Files.createTempDirectory("clew-browser") : home;
        browser = browser == null ? start(home) : browser;
    }

    @AfterAll
    void stop() {
        if (browser != null) {
            browser.close();
        }
        if (home != null) {
            FileSystemUtils.deleteRecursively(home.toFile());
        }
    }

    @Test
    void generatePlayStepAndCopyALink() {
        browser.open(url("/?seed=42&solver=dfs"));
        browser.click("#generate");
        browser.awaitTrue(
                "!location.search.includes('seed=42&') && Number(document.getElementById('scrubber').value) > 3");
        browser.press(" ");
        browser.awaitText("#play", "Play");
        browser.press(Driver.END);
        browser.awaitText("#caption", "Done.");
        browser.press(Driver.HOME);
        browser.press(Driver.RIGHT);
        browser.press(Driver.RIGHT);
        awaitStep(3);
        browser.click("[data-opens=share]");
        browser.evaluate(Confirmation.WATCH);
        browser.click("[data-copy-link]");
        browser.awaitTrue("confirmed?.matches('[data-copy-link]')");
        browser.press(Driver.ESCAPE);
        String caption = browser.evaluate("document.getElementById('caption').textContent");

        browser.open(paste());
        awaitStep(3);
        assertThat(browser.evaluate("document.getElementById('caption').textContent"))
                .isEqualTo(caption);
    }

    @Test
    void theMazeIsDrawnAndCannotBeSelected() {
        browser.open(url(RUN));
        assertThat(style("#maze .wr", "borderImageSource")).contains("rgb(31, 36, 51)");
        assertThat(Double.valueOf(browser.evaluate("document.getElementById('maze').offsetWidth")))
                .isBetween(300.0, 700.0);
        assertThat(style("#maze", "webkitUserSelect")).isEqualTo("none");
        assertThat(style(".old-browser", "display")).isEqualTo("none");
    }

    @Test
    void spacePlaysAfterAClickOnNext() {
        browser.open(url(RUN));
        browser.click("[value=next]");
        awaitStep(2);
        browser.press(" ");
        browser.awaitTrue("Number(document.getElementById('scrubber').value) > 5");
    }

    @ParameterizedTest(name = "on a secure page: {0}")
    @ValueSource(booleans = {true, false})
    void aLongExportIsCopiedWhole(boolean secure) {
        String run = RUN + (secure ? "" : "&loops=10");
        browser.open(url(run));
        if (!secure) {
            // That is all that a script sees of plain HTTP. Loopback itself always counts as secure.
            browser.evaluate("delete Navigator.prototype.clipboard");
        }
        browser.click("#export > summary");
        browser.evaluate(Confirmation.WATCH);
        browser.click("[data-copy-format=text]");
        browser.awaitTrue(DIALOG_IS_OPEN + " || confirmed?.matches('[data-copy-format=text]')");
        if (browser.evaluate(DIALOG_IS_OPEN).equals("true")) {
            assertThat(secure).as("a second click is needed on a secure page").isFalse();
            browser.click("#copy .primary");
            browser.awaitTrue("!" + DIALOG_IS_OPEN);
        }
        assertThat(paste())
                .isEqualTo(get(run.replace("/?", "/export?format=text&")).body());
    }

    private void awaitStep(int step) {
        browser.awaitTrue("document.getElementById('counter').textContent.startsWith('%d / ')".formatted(step));
    }

    private String style(String selector, String property) {
        return browser.evaluate("getComputedStyle(document.querySelector('%s')).%s".formatted(selector, property));
    }

    /** What is on the clipboard, found as a user would find it. */
    private String paste() {
        browser.evaluate("document.body.append(Object.assign(document.createElement('textarea'), {id: 'pasted'}))");
        browser.click("#pasted");
        browser.press(Driver.CONTROL, "v");
        browser.awaitTrue("pasted.value !== ''");
        return browser.evaluate("pasted.value");
    }
}
