package clew.web.walk;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class WalkBrowserTest extends BrowserTest {
    /** Follows the spoken hints to the flag with the keys that they name, after straying at first. Gives the address of the race. */
    private static final String WALK_BY_EAR = """
            async () => {
              const keys = {up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight',
                            'up-left': 'q', 'up-right': 'e', 'down-left': 'z', 'down-right': 'c'};
              const press = async key => {
                document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
                await null;
                return document.getElementById('spoken').textContent;
              };
              for (const way of ['right', 'down', 'down', 'left', 'up', 'right']) await press(keys[way]);
              for (let moves = 0; moves < 300 && document.getElementById('finish').hidden; moves++) {
                const hint = await press('h');
                const [, way, first, second] = /go (.+?)(?: \\((\\w+)(?:, then (\\w+))?\\))?\\. /.exec(hint) ?? [];
                let said = await press(way ? keys[first ?? way] : 'Backspace');
                if (second) await press(keys[second]);
                for (let tries = 0; /^Way \\d/.test(said) && tries < 40; tries++) {
                  const sides = /to go, (\\w+) or (\\w+)/.exec(said);
                  said = await press(keys[said.includes(`: ${way}.`) ? first : sides[tries < 20 ? 2 : 1]]);
                }
              }
              return '/compare?' + new URLSearchParams(new FormData(document.getElementById('race')));
            }""";

    private String query(String file) {
        String reading = file.contains("@") ? "?problem=keys-and-doors" : "";
        return json(post("/api/v1/solve" + reading, file.replace('/', '\n').getBytes(UTF_8)))
                .get("link")
                .asString()
                .substring(2);
    }

    private void openWalk(String query) {
        open("/walk?" + query);
        assertThat(page.locator(".walk.ready")).isVisible();
    }

    private Locator spoken() {
        return page.locator("#spoken");
    }

    private void moveTo(int cell) {
        BoundingBox box = page.locator("#maze [data-state]").nth(cell).boundingBox();
        page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
    }

    @Test
    void everyShapeAndRuleCanBeWalkedByEarAndTheServerReplaysTheWalk() {
        for (String maze : List.of(
                "seed=3&rows=6&cols=6&keys=2&turn=2",
                "seed=1&rows=5&cols=5&shape=hex&loops=80&goal=0,4&goal=4,0&goals=all",
                "seed=1&rows=4&cols=7&shape=triangle&start=0,0&start=3,0",
                "seed=2&rows=5&shape=round&terrain=40&loops=50",
                "seed=1&rows=4&cols=4&walls=block&breaks=1",
                "seed=2&rows=8&cols=8&generator=scatter&diagonals=true&corners=cut",
                query("S...#/.#.../...#G") + "&moves=roll",
                query("digraph { S -> A; S -> B; S -> C; S -> D; S -> E; B -> F; F -> H; H -> G; A -> T }"))) {
            openWalk(maze);
            String race = (String) page.evaluate(WALK_BY_EAR);
            assertThat(spoken()).containsText("Moves: ");

            String steps = html(get(race))
                    .select("#results tbody tr:first-child td:nth-of-type(2) span:first-child")
                    .text();
            assertThat(spoken()).containsText("Steps walked: " + steps + ".");
        }
    }

    @Test
    void aWallStopsTheFastestSwipeAndSlidingBackUndoes() {
        page = newUser(phone().setViewportSize(390, 664));
        openWalk(query("S...#./.##.#./.##..G"));
        page.context().setOffline(true);

        moveTo(0);
        page.mouse().down();
        moveTo(5);
        assertThat(spoken()).containsText("A wall blocks the way right. At (0, 3).");
        moveTo(1);
        page.mouse().up();

        assertThat(page.locator("#progress")).hasText("1 move. Step back to undo.");
        assertThat(page.locator("#maze [data-state=path]")).hasCount(2);
        assertThat(page.locator("#maze [data-state=visited]")).hasCount(2);
        assertThat(page.locator("#walk-view")).hasCSS("touch-action", "none");
        Assertions.assertThat(page.evaluate("document.documentElement.scrollHeight"))
                .isEqualTo(664);
        Axe.assertPasses(page);
    }

    @Test
    void onlyRealDeadEndsCountAndOnlyHintsOrALongerRouteCostAStar() {
        openWalk(query("S..G/.###/.###"));
        press("ArrowDown", 1);
        press("Backspace", 1);
        assertThat(page.locator("#progress")).hasText("0 moves. You are back at the start.");
        for (int visit = 0; visit < 2; visit++) {
            press("ArrowDown", 2);
            press("ArrowUp", 2);
        }
        press("ArrowRight", 3);
        assertThat(spoken()).containsText("Moves: 3. The best is 3. Steps walked: 13. 1 dead end.");
        assertThat(page.locator("#stars")).hasText("★★★");

        button("Restart").click();
        press("h", 1);
        press("ArrowRight", 3);
        assertThat(page.locator("#stars")).hasText("★★☆");
        assertThat(page.locator("#verdict")).containsText("You took 1 hint.");
    }

    @Test
    void aSignPointsToAFlagThatIsOutOfViewButNotInFog() {
        page = newUser(phone().setViewportSize(390, 664));
        openWalk("rows=4&cols=41&seed=5");
        assertThat(page.locator("#signpost")).isInViewport();
        button("Fog").click();
        assertThat(page.locator("#signpost")).isHidden();
        button("Fog").click();
        button("Whole maze").click();
        assertThat(page.locator("#signpost")).isHidden();
    }

    @Test
    void aKeyIsKeptOnTheWayBackAndOverAReloadAndTheWalkEndsInCompare() {
        openWalk(query("@A.b/a###"));
        press("ArrowRight", 1);
        assertThat(spoken()).containsText("Door A is locked. Find key a.");
        press("ArrowDown", 1);
        assertThat(spoken()).containsText("You have key a!");
        press("ArrowUp", 1);
        button("Fog").click();

        page.reload();
        assertThat(page.locator("#pocket")).hasText("key a");
        assertThat(page.locator("#fog")).isVisible();
        press("ArrowRight", 3);
        assertThat(spoken()).containsText("A perfect walk! Moves: 5. The best is 5.");
        Axe.assertPasses(page);

        copyWith(button("Share"));
        Assertions.assertThat(paste())
                .isEqualTo(page.url())
                .endsWith("&fog=true")
                .doesNotContain("walk=");
        page.getByLabel("Your name").fill("Ada");
        follow(button("Race the computer"));
        assertThat(page.locator(".competitor h2").first()).hasText("Ada’s walk");
        // Nobody has pressed Play, and the race leaves its first step.
        assertThat(page.locator("#caption")).not().hasText("Everyone is at the start.");
        press("End", 1);
        assertThat(page.locator("#caption")).containsText("Every route found is 5 moves long.");
        assertSameAsFresh(page, step());
        Axe.assertPasses(page);

        page.locator("#solvers > summary").click();
        page.getByLabel("Solver 2").selectOption("astar");
        assertThat(page).hasURL(Pattern.compile("walker=Ada&walk=.*solver=astar"));
    }
}
