package clew.web.code;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class GuideBrowserTest extends BrowserTest {
    @Test
    void aNewcomerChoosesALanguageAndCopiesItsCommands() {
        open("/check");
        page.locator("header.site [aria-current]").click();
        page.waitForURL("**/code");
        Axe.assertPasses(page);

        page.getByLabel("Python", new Page.GetByLabelOptions().setExact(true)).press("ArrowRight");
        assertThat(page).hasURL(url("/code?lang=java"));
        page.reload();
        copyWith(button("Copy the command to test"));
        Assertions.assertThat(paste()).isEqualTo("javac Sample.java\njava Clew.java test --solver bfs -- java Sample");
        Assertions.assertThat(page.waitForDownload(page.getByText("Download Clew.java")::click)
                        .suggestedFilename())
                .isEqualTo("Clew.java");
    }

    @Test
    void thePictureLeadsToTheStepThatItShows() {
        open("/code");
        int step = ExamplePicture.draw().step();
        assertThat(page.locator("figcaption")).containsText("Step " + step + " is the first wrong step");
        assertThat(page.locator(".outside")).hasText("(-1, 4)");
        assertThat(page.locator("#listing [aria-current]")).containsText("queue.append");

        page.locator("figcaption a").click();

        awaitStep(step);
        assertThat(page.locator("#listing [aria-current]")).containsText("queue.append");
    }

    @Test
    void itFitsANarrowPhoneUnderAHeaderOfOneRow() {
        page = newUser(phone().setViewportSize(340, 700).setColorScheme(ColorScheme.DARK));
        open("/code");
        page.getByText("Mark in containers").first().click();

        Axe.assertPasses(page);
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(340);
        Assertions.assertThat(page.locator("header.site").boundingBox().height).isLessThan(60);
    }
}
