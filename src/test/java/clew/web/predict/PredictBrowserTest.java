package clew.web.predict;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictBrowserTest extends BrowserTest {
    private Locator cell(int row, int col) {
        return page.locator("#maze [data-state]").nth(row * 5 + col);
    }

    private void awaitQuestion(int number) {
        assertThat(page.locator("#progress")).hasText("Question " + number + " of 5");
    }

    @Test
    void onAPhoneALargerMazeScrollsAndKeepsItsNumbers() {
        page = newUser(phone());
        for (int side : new int[] {20, 40}) {
            open("/predict?rows=%1$d&cols=%1$d&seed=1&solver=dijkstra&terrain=40&loops=30&step=%2$d"
                    .formatted(side, side * side));
            assertThat(page.locator("#maze")).hasCSS("font-size", "9px");
        }
        assertThat(page.locator("#maze .here")).isInViewport();
        page.locator("#maze").focus();
        press("ArrowUp", 39);
        press("ArrowLeft", 39);
        assertThat(page.locator("#maze [data-cursor]")).isInViewport();
        Axe.assertPasses(page);
    }

    @Test
    void aRoundByTouchKeyboardAndTyping() {
        page = newUser(laptop().setHasTouch(true));
        open(PredictTest.LESSON);
        cell(1, 0).tap();
        awaitQuestion(2);
        assertThat(page.locator("#praise")).containsText("down, to (1, 0)");
        assertThat(cell(0, 2)).containsClass("here");
        assertThat(cell(1, 0)).hasAttribute("data-state", "visited");

        page.locator("#maze").focus();
        press("ArrowRight", 1);
        press("Enter", 1);
        assertThat(page.locator("#caption")).hasText("(0, 3) is open and unvisited, but down is tried before right.");
        assertThat(cell(1, 2)).containsClass("taken");
        assertThat(page.locator("#onward")).isFocused();
        press("Enter", 1);
        awaitQuestion(3);
        assertThat(page.locator("#maze")).isFocused();

        button("Python").click();
        assertThat(page.locator("#listing")).containsText("def ");
        assertThat(page.locator("#listing button")).hasCount(0);
        page.reload();
        awaitQuestion(3);
        assertThat(page.locator("#score")).hasText("1 of 2 right");
        Axe.assertPasses(page);

        page.locator("#cell").fill("2,3");
        press("Enter", 1);
        awaitQuestion(4);
        cell(4, 1).dblclick();
        awaitQuestion(5);
        cell(3, 2).click();
        assertThat(page.locator("#caption")).hasText("(3, 2) is a wall.");
        page.getByText("See the review").click();
        assertThat(page.locator("#score")).hasText("3 of 5 right");
        assertThat(page.locator("#mistakes li")).hasCount(2);
        page.getByText("Question 2, at step 7").click();
        awaitStep(7);
        assertThat(page.locator("#caption")).containsText("Move down to (1, 2)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Start again", "Keep going"})
    void backReturnsToTheFinishedRound(String link) {
        open("/learn");
        open(PredictTest.LESSON);
        cell(1, 0).click();
        awaitQuestion(2);
        page.locator("#finish").click();
        assertThat(page.locator("#quiz")).containsClass("reviewing");
        String homework = page.url();
        page.getByText(link).click();
        assertThat(page.locator("#cell")).isVisible();
        page.goBack();
        assertThat(page).hasURL(homework);
        assertThat(page.locator("#quiz")).containsClass("reviewing");
    }
}
