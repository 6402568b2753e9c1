package clew.web.open;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.MazeReader;
import clew.format.PictureFormat;
import clew.format.Samples;
import clew.format.TextFormat;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class OpenBrowserTest extends BrowserTest {
    @Test
    void aPastedMatrixIsShownAsReadAndEachChoiceCanBeChanged() {
        open("/?seed=1&solver=dfs");
        follow(page.locator("#tools a[href^='/open']"));
        page.fill("#text", "[[1,1,0],\n [0,1,0],\n [0,1,1]]");
        assertThat(page.locator("#problem")).containsText("Which is the wall, “0” or “1”?");
        assertThat(page.locator("#symbols text")).hasCount(9);
        assertThat(page.locator("#to-player")).hasCount(0);
        Axe.assertPasses(page);

        page.getByLabel("Role of “1”").selectOption("wall");
        assertThat(page.locator("#size")).hasText("3 × 3 cells, block walls");
        assertThat(page.locator("#legend tbody td:nth-child(2)")).hasText(new String[] {"5×", "4×"});
        assertThat(page.locator("#family option:checked")).hasText("Number matrix");
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(5);
        Axe.assertPasses(page);

        page.fill("#start", "[1,0]");
        assertThat(page.locator("#ends")).containsText("The start, (1, 0), is your choice.");
        page.getByLabel("Role of “1”").selectOption("floor");
        assertThat(page.locator("#problem")).hasText("Start takes an open cell, and 1,0 is a wall.");
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(4);
        assertThat(page.locator("#start")).hasAttribute("placeholder", "0,0");
        page.fill("#start", "0,2");
        assertThat(page.locator("#problem")).containsText("0,2 is a wall");
        assertThat(page.locator("#start")).isFocused();
        page.fill("#start", "");
        page.locator("#maze i").nth(4).click();
        assertThat(page.locator("#start")).hasValue("1,1");
        assertThat(page.locator("#ends")).containsText("The start, (1, 1), is your choice.");
        assertThat(page.locator("#to-walk")).hasAttribute("href", Pattern.compile("^/walk\\?maze=.*&start=1,1"));

        page.fill("#goal-cells", "(0, 0), (2, 2)");
        follow(page.locator("#to-player"));
        assertThat(page).hasURL(Pattern.compile("/\\?maze=.*&start=1,1&goal=0,0&goal=2,2&solver=dfs"));
        assertThat(page.locator("#maze .goal")).hasCount(2);

        page.goBack();
        assertThat(page.getByLabel("Role of “1”")).hasValue("floor");
        assertThat(page.locator("#start")).hasValue("1,1");
        assertThat(page.locator("#maze .goal")).hasCount(2);
    }

    @Test
    void choicesOutliveASlipAndCanBeUndone() {
        open("/open");
        page.fill("#text", "S k#\n#<b \n#k G");
        button("Read the rest as floor").click();
        page.getByLabel("Role of a blank").selectOption("wall");
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(6);

        page.fill("#text", "Dear diary,");
        assertThat(page.locator("#problem")).containsText("No maze");
        assertThat(page.getByLabel("Cells are drawn as")).isVisible();
        page.fill("#text", "S k#\n#<b \n#k G");
        assertThat(page.locator("#maze [data-state=wall]")).hasCount(6);
        button("Undo my choices").click();
        assertThat(page.locator("#problem")).containsText("cannot tell what “k”, “<” and “b”");
    }

    @Test
    void everyExampleOpensAndAChosenPictureIsStillThereAfterBack() {
        // The picture is tried last.
        for (int example : new int[] {0, 1, 2, 3, 4, 6, 7, 8, 5}) {
            open("/open?visit=" + example); // the same address again would bring back the last text
            assertThat(page.locator("#empty button")).hasCount(9);
            page.locator("#empty button").nth(example).click();
            assertThat(page.locator("#to-player")).isFocused();
            assertThat(page.locator("#problem")).isEmpty();
        }
        follow(page.locator("#to-player"));
        awaitStep(page, 1);
        page.goBack();
        assertThat(page.locator("#size")).hasText("5 × 9 cells, thin walls");
    }

    @Test
    void whatIsPastedBeforeTheScriptArrivesIsNotReplacedByTheLastText() {
        prepareToIntercept();
        open("/open");
        page.fill("#text", "S.G");
        assertThat(page.locator("#size")).containsText("1 × 3");
        reloadAndBefore("open.js", () -> page.fill("#text", "S...G"));

        assertThat(page.locator("#size")).containsText("1 × 5");
    }

    @Test
    void aFaultNamesItsLineAndTheTextStays() {
        open("/open");
        String ragged = "<b>title</b>\n0,1,0\n0,0\n1,1,0";
        page.fill("#text", ragged);
        assertThat(page.locator("#problem")).containsText("Line 3 has a row of 2 cells");
        assertThat(page.locator("#text")).hasValue(ragged);
        Axe.assertPasses(page);
        button("Go to line 3").click();
        page.keyboard().type("0,0,0");
        assertThat(page.locator("#size")).containsText("3 × 3");
        assertThat(page.locator("#problem")).isEmpty();
    }

    @Test
    void filesAreChosenOrDroppedAndOneTooLargeIsNeverSent() {
        prepareToIntercept();
        open("/open");
        choose("wide.txt", "S.#\r\n..G\r\n".getBytes(UTF_16));
        assertThat(page.locator("#size")).containsText("2 × 3");
        choose("drawn.png", PictureFormat.PNG.write(Samples.perfect(6, 8, 1), List.of()));
        assertThat(page.locator("#size")).hasText("6 × 8 cells, thin walls");
        page.evaluate("""
                () => {
                  const dataTransfer = new DataTransfer();
                  dataTransfer.items.add(new File(['S...G'], 'dropped.txt'));
                  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                }""");
        assertThat(page.locator("#size")).containsText("1 × 5");
        assertThat(page.locator("#text")).hasValue("S...G");

        List<Route> sent = new ArrayList<>();
        page.route(Pattern.compile("/open\\?"), sent::add);
        page.evaluate("""
                () => {
                  const clipboardData = new DataTransfer();
                  clipboardData.items.add(new File([new Uint8Array(20 * 1024 * 1024 + 1)], 'huge.bmp'));
                  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
                }""");
        assertThat(page.locator("#problem")).containsText("at most 20 MB");
        assertThat(sent).isEmpty();
    }

    @Test
    void aMazeTooLargeForALinkSaysSoAndOffersItsSaveFile() throws IOException {
        Maze large = Samples.perfect(200, 200, 1);
        open("/open");
        page.setInputFiles(
                "#file",
                new FilePayload(
                        "large.json",
                        "",
                        TextFormat.JSON.write(large, List.of()).getBytes(UTF_16)));
        assertThat(page.locator(".preview img").evaluate("image => image.decode().then(() => image.naturalWidth > 0)"))
                .isEqualTo(true);
        follow(page.locator("#to-player"));
        assertThat(page.locator("#kept")).containsText("works for anyone");
        button("Share").click();
        assertThat(page.locator("#share")).containsText("work for anyone");
        page.keyboard().press("Escape");
        byte[] saved = Files.readAllBytes(
                page.waitForDownload(() -> page.locator("#kept a").click()).path());
        assertThat(MazeReader.read(saved, ReadOptions.DEFAULT).maze()).isEqualTo(large);

        Page stranger = newUser(laptop());
        assertThat(stranger.navigate(page.url()).status()).isEqualTo(200);
        assertThat(stranger.navigate(url("/?kept=" + "0".repeat(32))).status()).isEqualTo(410);
        Axe.assertPasses(stranger);
        stranger.getByText("Generate a new maze").click();
        awaitStep(stranger, 1);
    }

    private void choose(String name, byte[] content) {
        page.waitForFileChooser(() -> button("Choose a file…").click()).setFiles(new FilePayload(name, "", content));
    }
}
