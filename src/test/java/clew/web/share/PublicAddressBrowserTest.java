package clew.web.share;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.test.context.TestPropertySource;

/** Whatever is handed to other people names the address that they reach, and not the one that this page has. */
@TestPropertySource(properties = {"server.servlet.context-path=/clew", "clew.public-url=https://school.example/mazes/"})
class PublicAddressBrowserTest extends BrowserTest {
    private static final String PUBLIC = "https://school.example/mazes";
    private static final String RUN = "rows=5&cols=5&seed=1&solver=bfs";

    @Test
    void theShareDialogShowsAndCopiesIt() {
        open("/clew/?" + RUN + "&step=4");
        button("Share").click();
        assertThat(page.locator("#share-link").inputValue())
                .startsWith(PUBLIC + "/?")
                .endsWith("&step=4");
        assertThat(copiedBy("[data-copy-link]"))
                .isEqualTo(page.locator("#share-link").inputValue());
        assertThat(copiedBy("[data-copy-field=share-embed]")).contains("src=\"" + PUBLIC + "/embed?");
        assertThat(copiedBy("[data-copy-field=share-predict]")).startsWith(PUBLIC + "/predict?");
        assertThat(copiedBy("[data-copy-field=share-check]")).startsWith(PUBLIC + "/check?");
        // Links that this user follows stay where this user is.
        assertThat((String) page.locator("#share-preview").evaluate("link => link.href"))
                .startsWith(url("/clew/embed?"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/compare?", "/draw?"})
    void otherPagesCopyIt(String path) {
        open("/clew" + path + RUN + (path.equals("/compare?") ? "&solver=dfs" : ""));
        assertThat(copiedBy("[data-copy-link]")).startsWith(PUBLIC + path).contains("seed=1");
    }

    @Test
    void theRunnersAndTheirCommandsHoldIt() {
        open("/clew/code");
        assertThat(copiedBy("#get [data-copy-command] >> nth=0")).isEqualTo("curl -fO " + PUBLIC + "/clew.py");
        assertThat(page.waitForDownload(page.getByText("Download clew.py")::click)
                        .path())
                .content()
                .contains("SERVER = \"" + PUBLIC + "\"");
    }

    private String copiedBy(String button) {
        copyWith(page.locator(button));
        return paste();
    }
}
