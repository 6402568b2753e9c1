package clew.web.learn;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import clew.trace.listing.Resources;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The course as a browser without scripts sees it. */
class LessonPagesTest extends WebTest {
    /** Kind, current cell, path length and visited, at each step. */
    private static final String NINETEEN_STEPS = """
            start 0,0 1 1|move 1,0 2 2|dead-end 1,0 2 2|backtrack 0,0 1 2|move 0,1 2 3|move 0,2 3 4|move 1,2 4 5|\
            move 2,2 5 6|move 2,3 6 7|dead-end 2,3 6 7|backtrack 2,2 5 7|move 2,1 6 8|move 3,1 7 9|move 4,1 8 10|\
            move 4,2 9 11|move 4,3 10 12|move 4,4 11 13|goal 4,4 11 13|done 4,4 11 13""";

    @Test
    void theDfsLessonOpensOnItsMazeWithFiveVariablesAndItsOwnListing() {
        Document page = html(get("/learn/dfs"));
        assertThat(page.select("#counter").text()).isEqualTo("1 / 19");
        assertThat(page.select("#variables dt").eachText())
                .containsExactly("Start", "Goal", "Current cell", "Path length", "Visited");
        assertThat(page.select("#maze.block.walker-mouse [data-state]").stream()
                        .map(cell -> cell.attr("data-state").equals("wall") ? "#" : "."))
                .containsExactly(("....." + ".#.#." + "#...#" + "..##." + ".....").split(""));
        assertThat(page.select("#listing").text()).contains("int[][] maze", "maze[r][c] == 1");
        assertThat(page.select("#listing .changed")).isEmpty();
        assertThat(page.select("article").text().replace('\u00a0', ' '))
                .contains("O(rows × columns)", "simple route from the start to the current cell", "visited set");
    }

    @Test
    void itsNineteenStepsAreTheKnownOnesAndOnlyTheLastIsGreen() {
        List<String> steps = new ArrayList<>();
        for (int step = 1; step <= 19; step++) {
            Document page = html(get("/learn/dfs?step=" + step));
            List<String> values = page.select("#variables dd").eachText();
            String cell = values.get(2).replaceAll("[() ]", "");
            steps.add(String.join(" ", page.select("#player").attr("data-kind"), cell, values.get(3), values.get(4)));
            assertThat(page.select("#maze [data-state=route]")).hasSize(step == 19 ? 11 : 0);
            assertThat(page.select("#invariant .holds")).hasSize(1);
            assertThat(page.select("#listing [aria-current]")).hasSize(1);
        }
        assertThat(String.join("|", steps)).isEqualTo(NINETEEN_STEPS);
    }

    @ParameterizedTest
    @CsvSource({"step=0,1", "step=999,19", "jump=next-key,3", "jump=next-key&jump=next-key,10"})
    void stepsAreClampedAndKeyMomentsAreTheDeadEnds(String query, int step) {
        assertThat(html(get("/learn/dfs?" + query)).select("#counter").text()).isEqualTo(step + " / 19");
    }

    @ParameterizedTest
    @CsvSource({"no-visited,3,never marks", "no-pop,4,never pops", "unmark,4,forgets"})
    void aBugShowsInTheListingAndBreaksTheInvariantAtItsStep(String bug, int step, String remark) {
        String lesson = "/learn/dfs?switch=" + bug;
        for (String language : List.of("java", "python", "typescript")) {
            assertThat(html(get(lesson + "&lang=" + language))
                            .select("#listing .changed")
                            .eachText())
                    .singleElement()
                    .asString()
                    .contains("Changed:", remark);
        }
        assertThat(html(get(lesson + "&step=" + (step - 1)))
                        .select("#invariant")
                        .text())
                .startsWith("Invariant holds.");
        assertThat(html(get(lesson + "&step=" + step)).select("#invariant").text())
                .startsWith("Invariant broken. ");
    }

    @Test
    void nextLinksWalkTheIndexInOrderAndEveryLinkInALessonLeadsWhereItSays() {
        List<String> lessons = html(get("/learn")).select("ol.lessons a").eachAttr("href");
        assertThat(lessons)
                .hasSameSizeAs(Resources.text("lessons/course.txt").lines().toList());
        for (int i = 0; i < lessons.size(); i++) {
            String lesson = lessons.get(i);
            Document page = html(get(lesson));
            assertThat(page.select("#player")).hasSize(1);
            assertThat(page.select("[rel=prev]").attr("href")).isEqualTo(i == 0 ? "" : lessons.get(i - 1));
            assertThat(page.select("[rel=next]").attr("href"))
                    .isEqualTo(i == lessons.size() - 1 ? "" : lessons.get(i + 1));
            page.select(".lesson-text > :not(#uses) a").forEach(link -> assertLeadsWhereItSays(lesson, link));
            for (String run : page.select(".lesson-runs a").eachAttr("href")) {
                assertThat(html(get(run)).select("#uses a"))
                        .isNotEmpty()
                        .allSatisfy(use -> assertLeadsWhereItSays(lesson, use));
            }
        }
    }

    private void assertLeadsWhereItSays(String lesson, Element link) {
        String target = URI.create(lesson).resolve(link.attr("href")).toString();
        HttpResponse<String> response = get(target);
        assertThat(response.statusCode()).as(target).isIn(200, 302);
        if (link.hasAttr("data-step")) {
            Element transport = html(response).expectFirst("#transport");
            assertThat(transport.attr("data-step")).as(target).isEqualTo(link.attr("data-step"));
            assertThat(transport.attr("data-page")).as(target).isEqualTo(link.attr("data-page"));
        }
    }

    /** What a sentence says that no step does, such as passing a cell over, stays outside its link. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bfs        | the cell to the right           | (1, 3) is open and new: note (1, 2)
            bfs        | the one above                   | (0, 2) is open and new: note (1, 2)
            recursion  | the move to (2, 0)              | Move left to (2, 0)
            recursion  | finds the same route            | The route takes
            recursion  | the search is done              | Done.
            astar      | has its route                   | The route takes
            astar      | the start                       | Put the start
            astar      | a step away from the flag       | with h = 9
            graphs     | a shorter one through Pitesti   | A cheaper route to Bucharest
            graphs     | sees Bucharest                  | Bucharest is new
            inside     | start again                     | Start at
            generators | a perfect maze                  | it is a perfect maze
            generators | The finished maze               | Done.
            generators | join a random one of them       | at random, and join it
            generators | when it is done                 | Done.
            generators | a route joins any two cells     | route joins any two cells
            generators | the finished tree               | Done.
            generators | carves what is left of the walk | Carve back along the walk
            generators | starts another                  | Begin a walk
            """)
    void aLinkLandsOnACaptionAboutItsOwnWords(String lesson, String words, String caption) {
        String page = "/learn/" + lesson;
        assertThat(html(get(page)).select(".lesson-text a[data-step]"))
                .filteredOn(link -> link.text().equals(words))
                .singleElement()
                .satisfies(link -> {
                    String target = URI.create(page).resolve(link.attr("href")).toString();
                    assertThat(html(get(target)).select("#caption").text()).contains(caption);
                });
    }

    @Test
    void aMazeAndItsGraphAgreeAtEveryStep() {
        int steps = Integer.parseInt(
                html(get("/learn/graphs")).select("#counter").text().substring("1 / ".length()));
        assertThat(steps).isGreaterThan(20);
        for (int step = 1; step <= steps; step++) {
            Document page = html(get("/learn/graphs?step=" + step));
            assertThat(page.select("#twin .cells > *").eachAttr("data-state"))
                    .hasSize(12)
                    .isEqualTo(page.select("#maze [data-state]:not([data-state=wall])")
                            .eachAttr("data-state"));
        }
    }

    @Test
    void aBoardWithoutWallsHasNoneInItsLegend() {
        assertThat(html(get("/learn/n-queens")).select(".legend").text()).doesNotContain("Wall");
        assertThat(html(get("/learn/dijkstra")).select(".legend").text()).doesNotContain("Wall");
        assertThat(html(get("/learn/dfs")).select(".legend").text()).contains("Wall");
    }

    @ParameterizedTest
    @CsvSource({
        "/learn/nothing,404,nothing at this address",
        "/learn/n-queens?run=9,400,'run takes one of 4, 5, 6, 7, 8'",
        "/learn/dfs?switch=on,400,switch takes one of no-visited",
        "/learn/bfs?switch=no-pop,400,switch is only for",
        "/step?lesson=nothing,400,lesson takes one of dfs"
    })
    void aBadAddressIsExplained(String address, int status, String explanation) {
        HttpResponse<String> response = get(address);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(explanation);
    }
}
