package clew.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.testing.Axe;
import clew.testing.BrowserTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ForcedColors;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** WCAG 2.2 AA, as far as a program can tell, on every page. */
class AccessibilityBrowserTest extends BrowserTest {
    /** The pairs of controls of which one lies over a part of the other. Axe allows that while enough of both is left. */
    private static final String OVERLAPS = """
            () => {
              const boxes = [...document.querySelectorAll("a, button, input, select, summary, textarea")]
                .flatMap(control => [...control.getClientRects()].map(box => ({control, box})));
              return boxes.flatMap((a, i) => boxes.slice(i + 1).filter(b => {
                const left = Math.max(a.box.left, b.box.left), right = Math.min(a.box.right, b.box.right);
                const top = Math.max(a.box.top, b.box.top), bottom = Math.min(a.box.bottom, b.box.bottom);
                if (a.control === b.control || right - left < 2 || bottom - top < 2) return false;
                const shown = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
                return shown.includes(a.control) && shown.includes(b.control);
              }).map(b => `${a.control.outerHTML} and ${b.control.outerHTML}`));
            }
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/?rows=6&cols=6&seed=1&solver=dfs-unwind&step=30",
                "/?rows=5&cols=5&seed=1&loops=50&terrain=30&solver=astar&step=30&lang=typescript",
                "/?rows=5&cols=5&seed=1&generator=kruskal&watch=generator&step=12",
                "/?rows=3&cols=120&seed=1&solver=bfs&step=50",
                "/?rows=none",
                "/compare?rows=5&cols=5&seed=1&loops=50&step=9",
                "/walk?rows=9&cols=9&seed=3&keys=2&fog=true",
                "/learn",
                "/learn/dfs?switch=no-pop&step=5",
                "/learn/n-queens?step=9",
                "/predict",
                "/check",
                "/draw?rows=5&cols=5&seed=1",
                "/open",
                "/print?seed=1&count=2",
                "/embed?rows=6&cols=6&seed=1&step=9",
                "/present?rows=6&cols=6&seed=1&step=9",
                "/transcript?rows=3&cols=3&seed=1",
                "/nowhere"
            })
    void aPagePassesAxeFitsItsScreenAndAsksNoThirdParty(String path) {
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));
        // Without transitions, colours are measured after a change of scheme and not halfway through it.
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        open(path);
        // Draw's figures are faded until its first result has arrived.
        awaitTrue("!document.querySelector('.stale')");
        for (int width : List.of(1366, 390)) {
            page.setViewportSize(width, 768);
            assertThat((List<?>) page.evaluate(OVERLAPS)).isEmpty();
            // The dark theme changes only colours, so one width is enough for it.
            for (ColorScheme scheme :
                    width == 1366 ? List.of(ColorScheme.DARK, ColorScheme.LIGHT) : List.of(ColorScheme.LIGHT)) {
                page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
                Axe.assertPasses(page);
            }
        }
        // The laptop at 200% zoom, and the narrowest screen that WCAG names.
        for (int width : List.of(683, 320)) {
            page.setViewportSize(width, 384);
            assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
        }
        assertThat(requests).allMatch(request -> request.startsWith(url("/")));
    }

    @Test
    void axeFindsAFaultThatIsPutIntoAPage() {
        open("/nowhere");
        page.evaluate("document.querySelector('main').append(document.createElement('button'))");

        assertThatThrownBy(() -> Axe.assertPasses(page)).hasMessageContaining("button-name");
    }

    @Test
    void inForcedColoursTheStatesAndTheCurrentLineStayApart() {
        page = newUser(laptop().setForcedColors(ForcedColors.ACTIVE));
        open("/learn/dfs?step=11");
        assertThat(styles("#maze [data-state]", "backgroundColor")).hasSize(4);
        assertThat(styles("#listing li", "outlineStyle")).containsExactlyInAnyOrder("none", "solid");
    }

    private List<String> styles(String selector, String property) {
        List<?> values = (List<?>) page.locator(selector)
                .evaluateAll("(all, property) => all.map(each => getComputedStyle(each)[property])", property);
        return values.stream().map(String::valueOf).distinct().toList();
    }
}
