package clew.web.player;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ShapesBrowserTest extends BrowserTest {
    /** Presses every arrow key from every cell that it comes to, and gives what was said of each. */
    private static final String WALK_EVERYWHERE = """
            board => {
              const said = new Map([[board.querySelector('[data-cursor]'), note.textContent]]);
              for (const cell of said.keys()) {
                for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']) {
                  board.querySelector('[data-cursor]').removeAttribute('data-cursor');
                  cell.setAttribute('data-cursor', '');
                  board.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
                  said.set(board.querySelector('[data-cursor]'), note.textContent);
                }
              }
              return [...said.values()];
            }""";

    static Stream<String> runs() {
        return Stream.of(
                "shape=hex&rows=7&cols=8&seed=1&loops=50&terrain=30&solver=astar",
                "shape=triangle&rows=8&cols=14&seed=1&mask=heart&watch=generator&generator=wilson",
                "shape=round&rows=6&seed=1&solver=flood-fill",
                "rows=130&cols=130&seed=1&mask=ring&solver=dfs",
                Graphs.small() + "&solver=astar");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void stepsForwardAndBackEqualAFreshPage(String run) {
        open("/?" + run);
        int total = Integer.parseInt(page.locator("#scrubber").getAttribute("max"));
        press("End", 1);
        awaitStep(total);
        page.locator("#scrubber").fill(String.valueOf(total / 2));
        press("ArrowRight", 3);
        awaitStep(total / 2 + 3);
        press("ArrowLeft", 1);
        assertSameAsFresh(page, total / 2 + 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shape=hex&rows=30&cols=30", "shape=round&rows=6"})
    void theAxesLightTheNumbersOfTheCellPointedAt(String shape) {
        open("/?seed=1&solver=bfs&" + shape);
        page.locator("#maze [data-state]").nth(33).hover();
        String name = page.locator("#maze").getAttribute("title");
        assertThat(page.locator("#maze .lit text"))
                .hasText(name.replaceAll("[()]", "").split(", ", -1));
        page.locator("#caption").hover();
        assertThat(page.locator("#maze .lit")).hasCount(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shape=hex&mask=ring", "shape=triangle&generator=scatter", "shape=round"})
    void theArrowKeysReachEveryCellAndItsOpenWaysAreTheMazes(String shape) {
        String maze = "rows=6&cols=7&seed=4&" + shape;
        open("/?" + maze);
        page.locator("#maze").focus();
        List<?> said = (List<?>) page.locator("#maze").evaluate(WALK_EVERYWHERE);
        assertThat(page.locator("#maze [data-state]")).hasCount(said.size());

        List<String> ways = new ArrayList<>();
        for (Object sentence : said) {
            List<String> names = Pattern.compile("\\((\\d+), (\\d+)\\)")
                    .matcher(sentence.toString())
                    .results()
                    .map(name -> "[" + name.group(1) + "," + name.group(2) + "]")
                    .toList();
            names.stream().skip(1).forEach(beyond -> ways.add(names.get(0) + beyond));
        }
        List<String> passages = new ArrayList<>();
        for (JsonNode edge : json(get("/api/v1/maze?format=graph&" + maze)).get("edges")) {
            passages.add(edge.get("from").toString() + edge.get("to"));
            passages.add(edge.get("to").toString() + edge.get("from"));
        }
        assertThat(ways).containsExactlyInAnyOrderElementsOf(passages);
    }

    /** One careless :has() in any style sheet makes a step on a large maze several times slower. */
    @Test
    void aStepDoesNotRestyleEveryCell() {
        open("/?shape=hex&rows=30&cols=30&seed=1&step=50");
        Browser browser = page.context().browser();
        browser.startTracing(page, new Browser.StartTracingOptions().setCategories(List.of("devtools.timeline")));
        press("ArrowRight", 1);
        awaitStep(51);
        int restyled = JsonMapper.shared().readTree(browser.stopTracing()).findValues("elementCount").stream()
                .mapToInt(JsonNode::asInt)
                .max()
                .orElse(0);
        assertThat(restyled).isBetween(1, 899);
    }

    @Test
    void aCellIsChosenByPointer() {
        open("/?shape=round&rows=4&seed=1&watch=distances");
        page.locator("#maze [data-state]").nth(8).click();
        assertThat(page.locator("#note")).containsText(Pattern.compile("^\\(2,\\s1\\) was first reached"));
        Axe.assertPasses(page);
    }

    @Test
    void aNodeIsDraggedChosenAndMovedByKeyboard() {
        open("/?" + Graphs.small() + "&solver=dijkstra&step=4");
        Locator node = page.locator("#maze [data-state]").nth(1);
        BoundingBox box = node.boundingBox();
        page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
        page.mouse().down();
        page.mouse().move(box.x + box.width / 2, box.y + 260);
        page.mouse().up();
        assertThat(page).hasURL(Pattern.compile("place=1%2C5%2C|place=1,5,"));
        assertSameAsFresh(page, 4);
        assertThat(node.boundingBox().y)
                .isGreaterThan(page.locator("#maze [data-state]").first().boundingBox().y);

        node.click();
        assertThat(page.locator("#note")).containsText("<A|;> was first reached");

        press("Home", 1);
        awaitStep(1);
        page.locator("#maze").focus();
        assertThat(page.locator("#note")).containsText("Edges to: <A|;> (cost 1), B (cost 9).");
        assertThat((List<?>) page.locator("#maze").evaluate(WALK_EVERYWHERE)).hasSize(4);
        press("ArrowRight", 3);
        press("Shift+ArrowUp", 2);
        assertThat(page).hasURL(Pattern.compile("place=1,5,.*place=3,13,2&"));
        assertThat(page.locator("#maze")).isFocused();
        assertThat(page.locator("#note")).hasText("G: not reached, a goal, h 0. No edge leads out.");
        Axe.assertPasses(page);
    }
}
