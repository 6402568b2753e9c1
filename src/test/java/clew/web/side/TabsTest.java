package clew.web.side;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import clew.view.Look;
import java.net.URI;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TabsTest extends WebTest {

    private static final String RUN = "generator=prim&rows=9&cols=9&seed=3&solver=bfs";

    @Test
    void anAddressOpensOnItsTabWhereverTheCodeIsShown() {
        for (String page : new String[] {"/?" + RUN, "/embed?" + RUN, "/present?" + RUN, "/learn/bfs?"}) {
            Document shown = html(get(page + "&step=3&tab=tree"));
            assertThat(shown.select("[role=tab][aria-selected=true]").text())
                    .as(page)
                    .isEqualTo("Tree");
            assertThat(shown.select("#side-view:not([hidden]) g[data-cell]"))
                    .as(page)
                    .hasSize(2);
            assertThat(shown.select("#code-view[hidden], input[name=tab][value=tree]"))
                    .as(page)
                    .hasSize(2);
        }
    }

    @Test
    void aRunWithoutTheViewShowsItsCodeAndAnUnknownTabIsRefused() {
        Document generation = html(get("/?" + RUN + "&watch=generator&tab=tree"));
        assertThat(generation.select("[role=tab], #code-view[hidden]")).isEmpty();
        assertThat(html(get("/?rows=5&cols=5&seed=1&solver=wall-follower&tab=tree"))
                        .select("#tab-tree, #code-view[hidden]"))
                .isEmpty();
        var refused = get("/step?" + RUN + "&tab=forest");
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).contains("one of code, tree");
    }

    @Test
    void aPuzzleOpensOnItsTree() {
        assertThat(html(get("/learn/subsets"))
                        .select("[role=tab][aria-selected=true]")
                        .text())
                .isEqualTo("Tree");
        assertThat(html(get("/learn/subsets?tab=code"))
                        .select("[role=tab][aria-selected=true]")
                        .text())
                .isEqualTo("Code");
    }

    @Test
    void subsetsOpensOnThreeItemsAmongTabsInOrder() {
        Document page = html(get("/learn/subsets"));
        assertThat(page.select(".lesson-runs nav a").eachText())
                .containsExactly("One item", "Two", "Three", "Four", "Five");
        assertThat(page.select(".lesson-runs [aria-current]").text()).isEqualTo("Three");
    }

    @Test
    void theFormThatStepsWithoutAScriptKeepsTheTabAndTheLayer() {
        String kept = "input[type=hidden][form=transport]";
        assertThat(html(get("/?" + RUN + "&breaks=1&tab=table&layer=2"))
                        .select(kept)
                        .eachAttr("value"))
                .containsExactly("2", "table");
        assertThat(html(get("/learn/subsets?tab=code")).select(kept).eachAttr("value"))
                .containsExactly("code");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dijkstra | S g=0, A g=1, B g=2, G g=5, B g=4",
                "astar | S f=2, A f=3, B f=3, G f=5, B f=5",
                "greedy | S h=2, A h=2, B h=1, G h=0",
                "ida-star | S bound=2, A f=3, B f=5, S bound=3, A f=3, B f=3, G f=5, B f=5, S bound=5, A f=3, B f=3, G f=5",
                "iterative-deepening | S limit=0, S limit=1, A, B, S limit=2, A, B, B, G"
            })
    void aNodeKeepsTheValueWithWhichItAppeared(String solver, String nodes) {
        byte[] graph = """
                digraph { S [h=2]; A [h=2]; B [h=1]; G [h=0]
                S -> A [weight=1]; S -> B [weight=4]; A -> B [weight=1]; B -> G [weight=3] }""".getBytes(UTF_8);
        String link = json(post("/api/v1/solve?start=S&goal=G&solver=" + solver, graph))
                .path("link")
                .asString();
        Document page = html(get("/?" + URI.create(link).getRawQuery() + "&tab=tree&jump=last"));
        assertThat(page.select(".nodes text").eachText()).containsExactly(nodes.split(", "));
        assertThat(page.select(".tree-foot .replaced")).hasSameSizeAs(page.select(".nodes .replaced"));
    }

    @Test
    void aRegionsNodesHaveItsTint() {
        Document page = html(get("/?maze=AXicY2BgZmBjAAJGIBbkaGIAAAH0AKY&solver=regions&tab=tree&step=31"));
        for (int tint = 1; tint <= Look.TINTS; tint++) {
            assertThat(page.select(".nodes .tint" + tint)).hasSameSizeAs(page.select("#maze .tint" + tint));
        }
        assertThat(page.select(".nodes .tint3")).isNotEmpty();
    }

    @Test
    void aStepSendsNothingOfAHiddenTreeAndOnlyWhatChangesOfAShownOne() {
        assertThat(get("/step?" + RUN + "&shown=40&step=41").body()).doesNotContain("data-side");
        Element change = html(get("/step?" + RUN + "&shown=40&step=41&tab=tree&tab-shown=40"))
                .expectFirst("[data-side]");
        assertThat(change.attr("data-whole")).isEqualTo("false");
        assertThat(change.select("g")).hasSizeBetween(1, 2);
    }

    @Test
    void pointingBringsThePieceThatHasTheCell() {
        String step = "/step?generator=kruskal&rows=50&cols=50&seed=3&solver=bfs&tab=tree&shown=2000&step=2000";
        assertThat(html(get(step)).select("g[data-cell='0,0']")).isEmpty();
        assertThat(html(get(step + "&point=0,0")).select("g[data-cell='0,0']")).hasSize(1);
        assertThat(get(step + "&point=70,0").statusCode()).isEqualTo(400);
    }

    @Test
    void aNodesNameStaysText() {
        byte[] graph = "graph { \"<b>&x\" -- \"a very long name <i>indeed</i>\" }".getBytes(UTF_8);
        String link = json(post("/api/v1/solve?solver=bfs", graph)).path("link").asString();
        Document page = html(get("/?" + URI.create(link).getRawQuery() + "&tab=tree&jump=last"));
        assertThat(page.select(".nodes text").eachText()).containsExactly("<b>&x", "a very long nam…");
        assertThat(page.select(".nodes title").text()).isEqualTo("a very long name <i>indeed</i>");
    }
}
