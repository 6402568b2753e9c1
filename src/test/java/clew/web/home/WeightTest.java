package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class WeightTest extends WebTest {
    private static final String MAZE = "rows=15&cols=15&loops=70&seed=7";
    private static final String RUN = MAZE + "&solver=astar&weight=3";

    @Test
    void everyPartOfThePageGoesByTheWeight() {
        Document page = html(get("/?" + RUN));
        assertThat(page.select("#promise").text()).isEqualTo("Finds a path that costs at most 3 times the cheapest.");
        assertThat(page.select("#caption").text()).contains("3h = 84");
        assertThat(page.select("#variables").text()).contains("g + 3h = f 0 + 84 = 84");
        assertThat(page.select("#listing").text()).contains("h(cell) returns 3h");
        assertThat(page.select("#weight-effect p").text())
                .isEqualTo("At the end: 50 visited, cost 40, 11% above the cheapest, 36");
        assertThat(html(get(page.select("#weight-effect a").attr("href")))
                        .select(".competitor h2")
                        .eachText())
                .containsExactly("A* search (weight 1)", "A* search (weight 3)");
    }

    @Test
    void anotherSolverLeavesTheWeightBehind() {
        assertThat(get("/run?" + MAZE + "&solver=greedy&weight=3")
                        .headers()
                        .firstValue("Location")
                        .orElseThrow())
                .doesNotContain("weight");
        assertThat(html(get("/?" + MAZE + "&solver=bfs")).select("#weight[hidden]"))
                .hasSize(1);
    }
}
