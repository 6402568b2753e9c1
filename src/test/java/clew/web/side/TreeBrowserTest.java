package clew.web.side;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class TreeBrowserTest extends BrowserTest {

    @Test
    void theTreeKeepsUpWithSteppingAndPlayingAndItsNodesLeadToTheirSteps() {
        String run = "/?generator=kruskal&rows=30&cols=30&seed=3&loops=60&terrain=40&solver=dijkstra";
        open(run + "&step=600");
        page.locator("#tab-tree").press("Enter");
        press("ArrowRight", 9);
        press("ArrowLeft", 4);
        assertTreeIsAsFresh(run, 605);
        page.locator("#speed").selectOption("120");
        button("Play").click();
        page.waitForCondition(() -> step() > 640);
        button("Pause").click();
        assertTreeIsAsFresh(run, step());
        assertThat(page).hasURL(Pattern.compile("tab=tree&step=\\d+$"));

        Locator node = page.locator(".search-tree .visited").last();
        int born = Integer.parseInt(node.getAttribute("data-step"));
        node.locator("text").click();
        assertTreeIsAsFresh(run, born);

        page.check("#fit");
        assertEquals(
                true,
                page.locator("#side-view")
                        .evaluate("v => v.scrollHeight <= v.clientHeight && v.scrollWidth <= v.clientWidth"));

        // The start's node is in another piece, which is fetched.
        page.locator("#maze .start").hover();
        assertThat(page.locator(".search-tree [data-pointed] text")).hasText("0,0 g=0");
        page.locator("#caption").hover();
        assertTreeIsAsFresh(run, born);
    }

    private void assertTreeIsAsFresh(String run, int step) {
        awaitStep(step);
        assertThat(page.locator("#side-view")).hasAttribute("data-step", Integer.toString(step));
        assertThat(page.locator(".search-tree [aria-current] rect")).isInViewport();
        String shown = page.locator("#side-view").innerHTML().replaceAll(" data-(pointed|leads)=\"\"", "");
        assertEquals(
                html(get(run + "&tab=tree&step=" + step))
                        .select("#side-view svg")
                        .outerHtml()
                        .replaceAll("<(path|rect)([^>]*) />", "<$1$2></$1>"),
                Jsoup.parse(shown).select("svg").outerHtml());
    }

    @Test
    void aPanelSaysHowManyEntriesItHidesAndUnfoldsThem() {
        open("/?rows=5&cols=5&seed=1&loops=100&solver=all-routes&step=491");
        Locator routes = page.locator("#panels section").last().locator("li");
        page.evaluate("document.fonts.ready.then(() => {})");
        int inView = (int) routes.evaluateAll("""
                routes => routes.filter(route => {
                    const { x, y } = route.getBoundingClientRect();
                    return !route.matches('.more') && document.elementFromPoint(x + 8, y + 8) === route;
                }).length""");
        assertThat(page.locator("#unfold-1")).hasText("Show " + (16 - inView) + " more");
        page.locator("#unfold-1").press("Enter");
        assertThat(routes).hasCount(16);
        assertThat(routes.last()).isInViewport();
        press("ArrowLeft", 1);
        awaitStep(490);
        assertThat(routes).hasCount(16);
        assertThat(page.locator("#unfold-1")).isFocused();
    }

    @Test
    void pointingAtACellItsEntryOrItsNodeLightsAllThree() {
        open("/?shape=hex&generator=prim&rows=5&cols=5&seed=3&solver=bfs&step=14&tab=tree");
        Locator entry = page.locator("#panels li").last();
        String cell = entry.getAttribute("data-cell");
        String[] place = cell.split(",", -1);
        Locator tile =
                page.locator("#maze [data-state]").nth(5 * Integer.parseInt(place[0]) + Integer.parseInt(place[1]));
        Locator node = page.locator(".search-tree [data-cell='" + cell + "']");
        for (Locator pointed : new Locator[] {entry, tile, node.locator("text")}) {
            page.locator("#caption").hover();
            assertThat(page.locator("[data-pointed]")).hasCount(0);
            pointed.hover();
            for (Locator lit : new Locator[] {entry, tile, node}) {
                assertThat(lit).hasAttribute("data-pointed", "");
            }
            assertThat(page.locator(".search-tree [data-leads]"))
                    .hasCount(Integer.parseInt(tile.getAttribute("data-label")) + 1);
        }
        Axe.assertPasses(page);

        page.locator("#caption").hover();
        page.locator("#panels").press("ArrowDown");
        assertThat(page.locator("#panels li").first()).hasAttribute("data-pointed", "");
        page.locator("#side-view").focus();
        press("ArrowUp", 20);
        assertThat(page.locator("#maze .start")).hasAttribute("data-pointed", "");
        page.keyboard().press("Enter");
        awaitStep(1);
    }
}
