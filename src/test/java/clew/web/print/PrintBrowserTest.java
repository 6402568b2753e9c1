package clew.web.print;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Page.GetByTextOptions;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class PrintBrowserTest extends BrowserTest {
    private static final String DRAW_PREVIEW_OR_FAIL =
            "() => Promise.all([...document.querySelectorAll('#preview img')].map(image => image.decode()))";

    private String downloadedText() throws IOException {
        Download download =
                page.waitForDownload(() -> button("Download the PDF").click());
        try (PDDocument document = Loader.loadPDF(download.path().toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }

    private void unfold() {
        page.locator("#print-form details:not([open]) > summary")
                .elementHandles()
                .forEach(ElementHandle::click);
    }

    @Test
    void aLevelAndAShapeAreAllThatAPhoneNeedsToShow() throws IOException {
        page = newUser(phone());
        open("/print");
        page.getByLabel("Easy").check();
        page.getByLabel("Heart").check();
        page.getByLabel("Grow harder").check();
        page.locator("[name=up-to]").selectOption("medium");

        PlaywrightAssertions.assertThat(page)
                .hasURL(Pattern.compile("level=easy&grow=true&up-to=medium&generator=backtracker&mask=heart&seed"));
        PlaywrightAssertions.assertThat(page.locator("#summary")).containsText("grow from easy to medium");
        PlaywrightAssertions.assertThat(page.locator(".set-measures")).containsText("Decisions");
        PlaywrightAssertions.assertThat(page.locator("[name=generator]")).isHidden();
        PlaywrightAssertions.assertThat(page.locator("#preview img").first()).isInViewport();
        PlaywrightAssertions.assertThat(button("Download the PDF")).isInViewport();
        Axe.assertPasses(page);
        assertThat(downloadedText()).contains("Maze 1 · Easy", "Maze 30 · Medium");
    }

    @Test
    void aWordKeepsTheLevelAndSaysWhereItCannotMeetIt() {
        open("/print?level=easy&seed=1&count=2");
        page.locator("[name=figure][value=word]").check();
        PlaywrightAssertions.assertThat(page.locator("#summary")).containsText("Type a word");
        PlaywrightAssertions.assertThat(page.locator("#problem")).isEmpty();

        page.locator("[name=mask-text]").fill("Jo-Jo");
        PlaywrightAssertions.assertThat(page.locator("#summary")).containsText("JOJO are usually harder than easy");
        PlaywrightAssertions.assertThat(page.getByLabel("Easy")).isChecked();
    }

    @Test
    void thePreviewFollowsTheFormAndThePdfIsWhatItShows() throws IOException {
        open("/print?seed=42");
        unfold();
        page.getByLabel("Title").fill("Λαβύρινθοι 7Б");
        page.getByLabel("How many").fill("8");
        page.getByLabel("To a page").selectOption("4");
        page.locator("[name=exercise]").selectOption("bfs");
        page.getByLabel("Name line").uncheck();
        PlaywrightAssertions.assertThat(page)
                .hasURL(Pattern.compile("seed=42&count=8&per-page=4.*name-line=false&exercise=bfs"));
        PlaywrightAssertions.assertThat(page.locator("#summary")).containsText("on 2 pages, and 2 more");
        PlaywrightAssertions.assertThat(page.locator("#preview img")).hasCount(2);
        page.evaluate(DRAW_PREVIEW_OR_FAIL);
        Axe.assertPasses(page);

        page.getByLabel("Seed").fill("");
        assertThat(downloadedText())
                .contains("Λαβύρινθοι 7Б", "breadth-first", "Maze 8", "seed 42 · page 4 of 4")
                .doesNotContain("Name");
    }

    @Test
    void aShapeLeavesOnlyTheFieldsAndGeneratorsThatSuitIt() {
        open("/print?seed=42&count=1&generator=eller&exercise=dfs");
        page.locator("[name=figure][value=round]").check();
        PlaywrightAssertions.assertThat(page.locator("#summary")).containsText("7 rings");
        PlaywrightAssertions.assertThat(page.locator("[name=generator]")).hasValue("backtracker");
        PlaywrightAssertions.assertThat(page.locator("[name=cols]")).isHidden();
        PlaywrightAssertions.assertThat(page.locator("[name=order]")).isHidden();
    }

    @Test
    void aMistakeIsExplainedAndTheFormKeepsItsText() {
        open("/print?seed=42");
        unfold();
        page.getByLabel("Title").fill("Mazes 迷");
        PlaywrightAssertions.assertThat(page.locator("#problem")).containsText("“迷”");
        PlaywrightAssertions.assertThat(page.locator("#problem")).isInViewport(new IsInViewportOptions().setRatio(1));
        PlaywrightAssertions.assertThat(page.getByLabel("Title")).isFocused();
        page.keyboard().press("Backspace");
        PlaywrightAssertions.assertThat(page.locator("#problem")).isEmpty();
        PlaywrightAssertions.assertThat(page).hasURL(Pattern.compile("title=Mazes$"));
        button("Another set").click();
        PlaywrightAssertions.assertThat(page.getByLabel("Seed")).not().hasValue("42");
        PlaywrightAssertions.assertThat(page.getByLabel("Title")).hasValue("Mazes");
    }

    @Test
    void itWorksWithoutScripts() throws IOException {
        page = newUser(phone().setJavaScriptEnabled(false));
        open("/print");
        page.getByLabel("How many").fill("1");
        page.getByText("Title, answers and QR codes", new GetByTextOptions().setExact(true))
                .click();
        page.getByLabel("Answer keys").uncheck();
        button("Update the preview").click();
        PlaywrightAssertions.assertThat(page.locator("#preview img")).hasCount(1);
        assertThat(downloadedText()).contains("page 1 of 1");
    }
}
