package clew.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chromium stands in for older browsers: what they do not know is misspelt in the style sheets, so that it is dropped. */
class OldBrowserTest extends BrowserTest {
    private void drop(String regex) {
        page.route(
                "**/*.css",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/css")
                        .setBody(route.fetch().text().replaceAll(regex, "unknown-$0"))));
    }

    @Test
    void theMazeHasItsWallsWithoutTheColourFunctionOfSafari17() {
        drop("light-dark\\(");
        open("/?seed=1");
        assertThat(page.locator("#maze")).hasCSS("border-top-color", "rgb(31, 36, 51)");
        assertThat(page.locator("#generate")).hasCSS("background-color", "rgb(91, 33, 182)");
        assertThat(page.getByText("too old")).isHidden();
    }

    @Test
    void buttonsThatNeedAScriptAreHiddenWithoutTheMediaFeatureOfSafari17() {
        page = newUser(laptop().setJavaScriptEnabled(false));
        drop("scripting:");
        open("/?seed=1");
        assertThat(page.locator("#play")).isHidden();
        open("/print?seed=1&count=2");
        assertThat(button("Update the preview")).isVisible();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/embed", "/present"})
    void aBrowserThatCannotDrawTheMazeSaysSo(String path) {
        drop("round\\(");
        open(path + "?seed=1");
        assertThat(page.getByText("too old")).isInViewport();
    }
}
