package clew.web.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.run.address.Params;
import clew.run.problem.KnownProblem;
import clew.testing.WebTest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class ProblemsPageTest extends WebTest {

    private Document page(String path) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        return html(response);
    }

    private Document paste(String path, String text, int status) {
        HttpResponse<String> response = post(path, text.getBytes(UTF_8));
        assertThat(response.statusCode()).isEqualTo(status);
        return html(response);
    }

    @Test
    void everyExampleLeadsToThePlayerWithItsAnswerAndEveryMistakeLosesIt() {
        assertThat(page("/learn").select("a[href='/learn/problems']")).isNotEmpty();
        Document all = page("/learn/problems");
        for (KnownProblem known : KnownProblem.ALL) {
            Element card = all.expectFirst("#" + known.id());
            assertThat(card.select(".board [data-state]")).hasSizeGreaterThan(15);
            String answer = card.expectFirst(".answer strong").text();
            assertThat(answer).isNotIn("−1", "0", "[]");

            String link = card.expectFirst(".next .primary").attr("href");
            assertThat(page(link).select("#answer strong").text()).isEqualTo(answer);
            assertThat(page(link).select(".about").text())
                    .contains(known.idea())
                    .doesNotContain("parent");
            assertThat(page("/embed" + link.substring(1) + "&step=99999")
                            .select("#caption")
                            .text())
                    .startsWith("The answer is " + answer);
            if (known.mistake().isPresent()) {
                Document wrong = page(card.expectFirst(".next a:not(.primary)").attr("href"));
                assertThat(wrong.expectFirst("#answer.unsure").select("strong").text())
                        .as(known.id())
                        .isNotEqualTo(answer);
                assertThat(wrong.select(".posed a").eachAttr("href")).contains(link);
            }
        }
    }

    @Test
    void aMazeWithoutEndsOpensOnEveryPageThatThePlayerLinksTo() {
        for (String problem : List.of("islands", "spread", "eight-way", "all-routes")) {
            String link = paste("/learn/problems?problem=" + problem, "[[1,0],[0,0]]", 200)
                    .expectFirst(".outcome .primary")
                    .attr("href");
            for (String onward : page(link).select("main a[href^='/']").eachAttr("href")) {
                assertThat(get(onward).statusCode()).as(onward).isIn(200, 302);
            }
        }
    }

    @Test
    void aSaveFileReopensAsTheSameRunOfItsProblem() {
        List<String> links =
                new ArrayList<>(page("/learn/problems").select(".next a").eachAttr("href"));
        links.removeIf(link -> link.contains("rolling-ball&solver=bfs")); // a solver is not saved
        Map.of("collect-all", "P .", "eight-way", "10\n00", "spread", "11", "islands", "0")
                .forEach((problem, text) -> links.add(paste("/learn/problems?problem=" + problem, text, 200)
                        .expectFirst(".outcome .primary")
                        .attr("href")));
        for (String link : links) {
            String file = get("/export" + link.substring(1)).body();
            Document opened = paste("/open?solver=dfs&turn=3", file, 200);
            assertThat(opened.select("#to-player").attr("href")).isEqualTo(link);
            String chosen = opened.select("#as-problem [selected]").val();
            assertThat(paste("/open?as-problem=" + chosen, file, 200)
                            .select("#to-player")
                            .attr("href"))
                    .isEqualTo(link);
            assertThat(paste("/open?as-problem=none", file, 200)
                            .select("#to-player")
                            .attr("href"))
                    .doesNotContain("problem");
            assertThat(json(post("/api/v1/solve", file.getBytes(UTF_8))).required("answer"))
                    .isEqualTo(json(get("/api/v1/solve" + link.substring(1))).required("answer"));
        }
        String strange = get("/export" + links.get(0).substring(1)).body().replace("islands", "lakes");
        assertThat(paste("/open", strange, 400).select("#problem").text()).contains("must be one of islands");
    }

    @Test
    void aListOfRoutesThatIsCutShortLeadsToAllOfThem() {
        Element all = paste("/learn/problems?problem=all-routes", "111\n111\n111", 200)
                .expectFirst(".outcome .answer a");
        assertThat(all.text()).isEqualTo("See all 12");
        assertThat(get(all.attr("href")).body().lines().toList())
                .hasSize(12)
                .isSorted()
                .startsWith("DDRR")
                .endsWith("RRDLLDRR");
        assertThat(paste("/learn/problems?problem=all-routes", "11\n11", 200).select(".outcome .answer a"))
                .isEmpty();
    }

    @Test
    void aRefusedPasteStaysInItsBoxAsText() {
        String text = "\n[[1,0],[0,7]] </textarea><b>";
        Element form = paste("/learn/problems?problem=islands", text, 400).expectFirst("#islands form");

        assertThat(form.select(".problem").text()).contains("“7”");
        assertThat(form.expectFirst("textarea").wholeText()).endsWith(text);
        assertThat(form.select("b")).isEmpty();
    }

    @Test
    void theOpenPageReadsAProblemFromItsAddressOrItsList() {
        String input = "grid = [[0,1],[1,0]], k = 1";
        for (String query : List.of("problem=wall-breaks", "solver=dfs&as-problem=wall-breaks")) {
            String link =
                    paste("/open?" + query, input, 200).select("#to-player").attr("href");
            assertThat(page(link).select("#answer").text()).startsWith("Answer 2");
        }
        assertThat(paste("/open?problem=islands", "S.G", 400)
                        .select("#as-problem [selected]")
                        .val())
                .isEqualTo("islands");
        assertThat(paste("/open?problem=islands&as-problem=none", "S.G", 200)
                        .select("#to-player")
                        .attr("href"))
                .doesNotContain("problem");
    }

    @Test
    void emptyingTheCostOfATurnLeavesAPlainSearch() {
        String link = paste("/learn/problems?problem=turn-costs", "S.\n.E", 200)
                .expectFirst(".outcome .primary")
                .attr("href");
        Params form = Params.NONE
                .and("same", true)
                .and("current", page(link).select("#current").val())
                .and("solver", "dijkstra")
                .and("turn", "");

        assertThat(get("/run?" + form.query()).headers().firstValue("Location").orElseThrow())
                .contains("solver=dijkstra")
                .doesNotContain("turn");
    }

    @Test
    void aMazeWithNoGoalHasNoSolutionLength() {
        String link = paste("/learn/problems?problem=islands", "10\n01", 200)
                .expectFirst(".outcome .primary")
                .attr("href");

        assertThat(page(link).text()).contains("Dead ends").doesNotContain("no path");
    }

    @Test
    void thePlayersFormKeepsTheProblemAndAnUntickedRuleStaysOff() {
        String link = paste("/learn/problems?problem=eight-way", "00\n00", 200)
                .expectFirst(".outcome .primary")
                .attr("href");
        Params form = Params.NONE
                .and("same", true)
                .and("current", page(link).select("#current").val())
                .and("solver", "bfs");

        assertThat(answerAfter(form.and("diagonals", true).and("corners", "cut")))
                .startsWith("Answer 2");
        assertThat(answerAfter(form)).startsWith("This run gives 3");
    }

    private String answerAfter(Params form) {
        String next =
                get("/run?" + form.query()).headers().firstValue("Location").orElseThrow();
        return page(next.substring(next.indexOf("/?"))).select("#answer").text();
    }
}
