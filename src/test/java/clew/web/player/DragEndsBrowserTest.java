package clew.web.player;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DragEndsBrowserTest extends BrowserTest {
    private static final Pattern START = Pattern.compile("\\bstart\\b");
    private static final Pattern GOAL = Pattern.compile("\\bgoal\\b");

    @Test
    void theSearchFollowsADraggedGoalAndMakesOneEntryInTheHistory() {
        open("/?rows=6&cols=6&seed=1&solver=bfs&goal=5,5&goal=0,5&step=9999");
        Object entries = page.evaluate("history.length");
        moveTo(cell(35));
        page.mouse().down();
        for (int slot : new int[] {28, 14}) {
            moveTo(cell(slot));
            assertThat(cell(slot)).hasClass(GOAL);
        }
        page.mouse().up();
        awaitTrue("history.length === 1 + " + entries);
        assertThat(page).hasURL(Pattern.compile("goal=0,5&goal=2,2&"));
        assertSameAsFresh(page, Integer.parseInt(page.locator("#scrubber").getAttribute("max")));
        page.goBack();
        assertThat(cell(35)).hasClass(GOAL);
    }

    @Test
    void escapeAndAWallPutTheEndBack() {
        open("/?rows=7&cols=7&seed=1&walls=block&solver=bfs&step=3");
        String before = screen(page);
        Object entries = page.evaluate("history.length");
        for (boolean escapes : new boolean[] {true, false}) {
            moveTo(page.locator("#maze .start"));
            page.mouse().down();
            moveTo(page.locator("#maze [data-state=open]").last());
            page.waitForCondition(() -> !screen(page).equals(before));
            moveTo(page.locator("#maze [data-state=wall]").nth(9));
            press("Escape", escapes ? 1 : 0);
            page.mouse().up();
            page.waitForCondition(() -> screen(page).equals(before));
        }
        assertThat(page.locator("#note")).containsText("is a wall, so the start stays");
        assertThat(page.evaluate("history.length")).isEqualTo(entries);
        assertThat(page).not().hasURL(Pattern.compile("start="));
    }

    @Test
    void aFingerDragsTheStartOfAHexagonalMazeWithoutScrollingAndAKeyMovesTheGoal() {
        page = newUser(phone());
        open("/?shape=hex&rows=6&cols=6&seed=1&solver=bfs&start=5,0&step=2");
        CDPSession finger = page.context().newCDPSession(page);
        touch(finger, "touchStart", cell(30));
        touch(finger, "touchMove", cell(18));
        assertThat(cell(18)).hasClass(START);
        touch(finger, "touchMove", cell(7));
        finger.send("Input.dispatchTouchEvent", json("{type: 'touchEnd', touchPoints: []}"));
        assertThat(page).hasURL(Pattern.compile("start=1,1&"));
        assertThat(page.evaluate("scrollY")).isEqualTo(0);

        page.locator("#maze").focus();
        press("ArrowDown", 6);
        press("ArrowLeft", 6);
        press("f", 1);
        assertThat(page.locator("#note")).hasText("The goal is now at (5, 0).");
        assertThat(cell(30)).hasClass(GOAL);
        assertThat(page.locator("#maze")).isFocused();
    }

    private Locator cell(int slot) {
        return page.locator("#maze [data-state]").nth(slot);
    }

    private void moveTo(Locator cell) {
        BoundingBox box = cell.boundingBox();
        page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static void touch(CDPSession finger, String type, Locator cell) {
        BoundingBox box = cell.boundingBox();
        finger.send(
                "Input.dispatchTouchEvent",
                json("{type: '%s', touchPoints: [{x: %s, y: %s}]}"
                        .formatted(type, box.x + box.width / 2, box.y + box.height / 2)));
    }

    private static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }
}
