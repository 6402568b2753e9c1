package clew.web.predict;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Route;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ScoresBrowserTest extends BrowserTest {
    @Test
    void aTeacherGoesFromAReviewToATableAndItsCsvAndLosesNothingOnTheWay() {
        prepareToIntercept();
        open(PredictTest.LESSON + "&answers=5.0&show=review");
        String paste = "Ada\t" + page.url() + "\nBo\t\nCy\t" + ScoresTest.OTHER_QUIZ + "&answers=6";
        follow(page.getByText("Score a whole class’s links"));
        page.getByLabel("Names and links").fill(paste);

        page.route("**/predict/scores", Route::abort);
        button("Score").click();
        assertThat(page.locator("#notice")).containsText("could not reach");
        page.unroute("**/predict/scores");
        button("Retry").click();

        assertThat(page.locator("#summary")).isFocused();
        assertThat(page.locator("#summary")).hasText("2 scores, and 1 row without one");
        assertThat(page.locator("#links")).hasValue(paste);
        Axe.assertPasses(page);
        Assertions.assertThat(
                        page.waitForDownload(button("Download CSV")::click).path())
                .content()
                .contains("1,Ada,1,5,20,2,Q2,");

        follow(page.getByText("1 of 5"));
        assertThat(page.locator("#score")).hasText("1 of 5 right");
        page.goBack();
        assertThat(page.locator("#summary")).isVisible();
    }
}
