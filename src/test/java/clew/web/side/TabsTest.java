package clew.web.side;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.net.URI;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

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
