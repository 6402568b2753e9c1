package clew.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server writes for shapes other than a whole square. */
class SvgBoardTest extends WebTest {
    private static final String GRAPH = Graphs.small();

    @ParameterizedTest
    @ValueSource(strings = {"square", "hex", "triangle", "round"})
    void onlyTheCellsInsideAMaskCarryAState(String shape) {
        String maze = "rows=9&cols=11&seed=1&mask=heart&shape=" + shape;
        assertThat(html(get("/embed?" + maze)).select("#maze [data-state]"))
                .hasSize(json(get("/api/v1/maze?format=graph&" + maze))
                        .get("nodes")
                        .size());
    }

    @ParameterizedTest
    @CsvSource({
        "solver=dfs, ink-wall ink-thread ink-dot ink-start glyph-goal glyph-here",
        "solver=dijkstra&terrain=50&loops=100, ink-frontier ink-arrow ink-label ink-terrain ink-start-disc ink-here",
        "solver=tremaux, ink-chalk ink-chalk-twice",
        "solver=wall-follower, ink-heading",
        "solver=dead-end-filling, ink-cross"
    })
    void marksAreDrawnWithoutAScript(String run, String inks) {
        Document page = html(get("/embed?shape=hex&rows=12&cols=12&seed=2&step=70&" + run));
        for (String ink : inks.split(" ", -1)) {
            assertThat(page.select("#maze ." + ink)).as(ink).isNotEmpty();
        }
    }

    @Test
    void everyRingKeepsItsNumberOnATagWhateverTheSearchWrites() {
        Document page = html(get("/?shape=round&rows=5&seed=2&watch=distances&step=9999"));
        assertThat(page.select("#maze .ruler .tag + .ring").eachText()).containsExactly("1", "2", "3", "4");
        assertThat(page.select(".legend").text()).contains("Cells are (ring, place)");
    }

    @ParameterizedTest
    @CsvSource({"hex, 60, 60", "hex, 12, 20", "hex, 8, 300", "triangle, 20, 40", "triangle, 60, 120"})
    void theNumbersOfColumnsStandApartEvenOnAPhone(String shape, int rows, int cols) {
        Document page = html(get("/embed?seed=2&shape=" + shape + "&rows=" + rows + "&cols=" + cols));
        double em = 1.5 * Double.parseDouble(page.select(".ruler").attr("font-size"));
        var shown = page.select(".ruler .col:not(.minor):not(.extra)");
        assertThat(shown).hasSizeGreaterThan(4);
        for (int i = 1; i < shown.size(); i++) {
            double apart = Double.parseDouble(shown.get(i).attr("x"))
                    - Double.parseDouble(shown.get(i - 1).attr("x"));
            assertThat(apart).isGreaterThan(em * (0.6 * shown.get(i).text().length() + 0.4));
        }
    }

    @ParameterizedTest
    @CsvSource({"solver=flood-fill, false", "solver=wall-follower, false", "solver=dfs, true"})
    void theLegendHasAMouseOnlyWhereNoDartTakesItsPlace(String run, boolean mouse) {
        Document page = html(get("/?rows=5&cols=5&seed=2&" + run));
        assertThat(page.select(".legend.walker-mouse, #maze.walker-mouse")).hasSize(mouse ? 2 : 0);
    }

    @Test
    void theTreesNodesHaveTheShadesOfTheirCells() {
        Document page = html(get("/?shape=hex&rows=4&cols=4&seed=2&solver=bfs&step=20&tab=tree"));
        assertThat(page.select(".search-tree .nodes .visited")).isNotEmpty().allSatisfy(node -> {
            String[] place = node.attr("data-cell").split(",", -1);
            Element cell =
                    page.select("#maze [data-state]").get(4 * Integer.parseInt(place[0]) + Integer.parseInt(place[1]));
            assertThat(node.classNames())
                    .filteredOn(name -> name.startsWith("shade"))
                    .hasSize(1)
                    .isSubsetOf(cell.classNames());
        });
    }

    @Test
    void aWallThatIsNotDiscoveredIsNotDrawnInFull() {
        Document page = html(get("/embed?shape=hex&rows=12&cols=12&seed=2&solver=flood-fill"));
        Element farBand = page.select("#maze .bands > g").get(2);
        assertThat(farBand.select(".ink-unseen")).isNotEmpty();
        assertThat(farBand.select(".ink-wall").attr("d").length())
                .isLessThan(farBand.select(".ink-unseen").attr("d").length());
    }

    @Test
    void ofTwoOppositeEdgesOnlyTheOneTakenIsLit() {
        assertThat(edges("solver=dijkstra&step=999")).containsExactly("route", "", "route", "", "", "route");
        assertThat(edges("solver=dfs&step=999")).containsExactly("route", "", "route", "", "", "route");
        assertThat(edges("solver=bfs&step=999")).containsExactly("tree", "", "", "", "route", "route");
    }

    @Test
    void aBadEstimateIsShownAtItsNodeAndEdges() {
        assertThat(edges("solver=astar")).containsExactly("", "fault", "fault", "", "", "");
        assertThat(html(get("/embed?solver=astar&" + GRAPH))
                        .select("#maze .fault .name")
                        .eachText())
                .containsExactly("<A|;>");
    }

    private List<String> edges(String run) {
        return html(get("/embed?" + GRAPH + "&" + run)).select("#maze .edges > g").stream()
                .map(Element::className)
                .toList();
    }

    @Test
    void aNodeIsDrawnAtItsLastPlace() {
        Document page = html(get("/embed?" + GRAPH + "&place=2,1,1&place=2,7.5,-0.254"));
        Element name = page.select("#maze .name").get(2);
        assertThat(List.of(name.attr("x"), name.attr("y"))).containsExactly("750", "-25");
        assertThat(page.select("#transport [name=place]").eachAttr("value")).containsExactly("2,7.5,-0.25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4,1,1", "-1,1,1", "1,10001,1", "1,NaN,1", "1,1e9,1", "1,2", "B,1,1"})
    void aBadPlaceIsRefused(String place) {
        assertThat(get("/embed?" + GRAPH + "&place=" + place).statusCode()).isEqualTo(400);
    }

    @Test
    void aMazeHasNoNodesToPlace() {
        assertThat(html(get("/?seed=1&place=0,1,1")).select("#problem").text()).contains("nodes of a graph");
    }

    @Test
    void aComparisonOnAGraphSpeaksOfNodes() {
        assertThat(html(get("/compare?" + GRAPH)).select("#run").text())
                .contains("After 1 node", "Nodes visited")
                .doesNotContainIgnoringCase("cell");
    }
}
