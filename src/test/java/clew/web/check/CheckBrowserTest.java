package clew.web.check;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.saved.MazeLink;
import clew.learn.Exercises;
import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Download;
import org.junit.jupiter.api.Test;

class CheckBrowserTest extends BrowserTest {
    private static final String BREADTH_FIRST =
            "\nvisit (0, 0)\nvisit (1, 0)\nvisit (0, 1)\nvisit (1, 1)\nvisit (0, 2)\nvisit (1, 2)\n";

    @Test
    void aFailedCheckIsReplayedAndLosesNothing() {
        open("/?maze=" + MazeLink.encode(Exercises.drawn("S../..G")).orElseThrow() + "&solver=dfs");
        follow(page.locator(".about").getByText("Check my program"));
        page.locator("#output").fill(BREADTH_FIRST);
        page.reload();
        assertThat(page.locator("#output")).hasValue(BREADTH_FIRST);

        follow(button("Check"));
        assertThat(page.locator("#verdict-title")).hasText("Visit 3 is wrong");
        assertThat(page.locator("#legal")).containsText("(1, 1)");
        assertThat(page.locator("#cause")).containsText("a queue in place of a stack");
        assertThat(page.locator("#maze [data-state]").nth(1)).containsClass("crossed");
        assertThat(page.locator("#maze [data-state]").nth(4)).containsClass("ringed");
        Axe.assertPasses(page);
        press("ArrowLeft", 1);
        assertSameAsFresh(page, 2);
        page.reload();
        awaitStep(2);
        assertThat(page.locator("#output")).hasValue(BREADTH_FIRST);

        page.locator("select[name=solver]").selectOption("bfs");
        page.getByLabel("Worked search").check();
        Download starter =
                page.waitForDownload(() -> button("Download starter in Python").click());
        assertThat(starter.suggestedFilename()).isEqualTo("search.py");
        assertThat(starter.path()).content().contains("deque");
        follow(button("Check"));
        assertThat(page.locator("#verdict")).containsText("It fits the direction order down, right");
    }

    @Test
    void whatIsPastedBeforeTheScriptArrivesIsNotReplacedByTheDraft() {
        prepareToIntercept();
        open("/check?seed=1&solver=bfs");
        page.locator("#output").fill("an older draft");
        reloadAndBefore("check.js", () -> page.locator("#output").fill(BREADTH_FIRST));

        assertThat(page.locator("#output")).hasValue(BREADTH_FIRST);
    }

    @Test
    void theStudentSaysHowToReadTheirOutputForTheirOwnMaze() {
        open("/check?seed=1&solver=bfs");
        page.getByText("Use my own maze").click();
        page.locator("#maze-text").fill("S..\n#.G");
        page.locator("#output").fill("pop 1 1\nsee 2 1\npop 2 1\nsee 3 1\nsee 2 2\npop 3 1\nsee 3 2\npop 2 2\npop 3 2");
        follow(button("Check"));
        assertThat(page.locator("#question")).containsText("No verdict yet");
        Axe.assertPasses(page);

        follow(button("Check them as (column, row) from 1"));
        assertThat(page.locator("#verdict-title")).hasText("Your run is legal");
        assertThat(page.locator("#marked .taken")).hasCount(5);
        assertThat(page.locator("#marked .skipped").first()).hasText("see 2 1");

        page.getByText("Choose other lines").click();
        page.locator("#reading").getByLabel("see 2 1").check();
        assertThat(page.locator("#reading").getByLabel("pop 1 1")).not().isChecked();
        page.locator("#reading").getByLabel("pop 1 1").check();
        follow(button("Check these lines"));
        assertThat(page.locator("#marked .wrong")).hasText("pop 2 1");
        page.reload();
        assertThat(page.locator("#marked .wrong")).hasText("pop 2 1");
    }
}
