package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.PackedSpots;
import clew.learn.check.Spot;
import clew.testing.WebTest;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class CheckPageTest extends WebTest {
    private static final String MAZE = "rows=4&cols=4&seed=1";

    private HttpResponse<String> submit(String maze, String solver, String output) {
        return post(
                "/check?" + maze, ("solver=" + solver + "&output=" + URLEncoder.encode(output, UTF_8)).getBytes(UTF_8));
    }

    @Test
    void theTextComesBackAsTextWhateverGoesWrong() {
        String text = "  </textarea><b>100% & more</b>\n";
        for (String maze : List.of(MAZE, "kept=gone", "rows=0&seed=1")) {
            HttpResponse<String> response = submit(maze, "dfs", text);
            assertThat(response.statusCode()).isEqualTo(400);
            assertThat(html(response).select("#problem").text()).isNotEmpty();
            assertThat(html(response).expectFirst("#output").wholeText()).isIn(text, "\n" + text);
        }
    }

    @Test
    void aRunTooLongForALinkIsStillReplayed() {
        String maze = "rows=150&cols=150&seed=1&loops=100";
        String visits = json(get("/api/v1/solve?" + maze + "&solver=bfs&visits=true"))
                .path("visits")
                .toString();
        Document page = html(submit(maze, "bfs", visits));
        assertThat(page.select("#verdict").text())
                .contains("legal breadth-first", "direction order down, right, up, left");
        String steps = page.select("#stepper").attr("hx-get");
        assertThat(steps).contains("pasted=").hasSizeLessThan(300);
        assertThat(get(steps + "&shown=1&step=2").body()).contains("Visit 2");
        assertThat(html(get("/check?" + maze + "&pasted=" + "0".repeat(32)))
                        .select("#problem")
                        .text())
                .contains("Check it again");
    }

    @Test
    void linksToRunsOpenForever() {
        List<Spot> spots = List.of(new Spot(0, 0), new Spot(-1, 999_999_999), new Spot(3, 2));
        assertThat(PackedSpots.unpack(PackedSpots.pack(spots))).isEqualTo(spots);
        assertThat(PackedSpots.unpack("AXicY2BgYGZAAEYQ8R8IQGwAGlsEAg"))
                .containsExactly(new Spot(0, 0), new Spot(1, 0), new Spot(0, 1));
        String cut = PackedSpots.pack(spots).substring(0, 20);
        assertThat(html(get("/check?" + MAZE + "&cells=" + cut))
                        .select("#problem")
                        .text())
                .contains("cut short");
    }

    @Test
    void anOutputFarLongerThanItsMazeIsCountedInFull() {
        Document page = html(submit(MAZE, "dfs", "(0,0)\n".repeat(500)));
        assertThat(page.select("#variables").text()).contains("1 of 500");
        assertThat(page.select("#panels").text()).contains("499 in all");
    }

    @Test
    void aSolverThatCannotBeCheckedIsReplaced() {
        Document page = html(get("/check?" + MAZE + "&solver=bidirectional"));
        assertThat(page.select("[name=solver] [selected]").val()).isEqualTo("dfs");
        assertThat(page.select("#check-form").text()).contains("not “Bidirectional");
    }

    private HttpResponse<String> withMaze(String path, String maze, String fields) {
        return post(
                path + "?" + MAZE + "&goal=3,3",
                (fields + "&maze-text=" + URLEncoder.encode(maze, UTF_8)).getBytes(UTF_8));
    }

    @Test
    void aPastedMazeTakesThePlaceOfTheAddresses() {
        Document page = html(withMaze("/check", "S.\n#G", "solver=bfs&output=0,0+0,1+1,1"));
        assertThat(page.select("#verdict-title").text()).isEqualTo("Your run is legal");
        assertThat(html(get(page.select("#verdict-link").attr("href"))).select("#verdict.valid"))
                .hasSize(1);
        assertThat(html(withMaze("/check", "S.\n#G", "output="))
                        .select(".caption")
                        .text())
                .contains("2 × 2");
        assertThat(withMaze("/check/starter", "S.\n#G", "lang=python").body()).contains("\"#.\",");
    }

    @Test
    void theVerdictSaysHowTheEndsWereChosenAndTheStudentMayChooseOthers() {
        String maze = "...\n.#.\n...";
        Document guessed = html(withMaze("/check", maze, "check=path&output=0,0+0,1+0,2"));
        assertThat(guessed.select("#verdict.invalid").text()).contains("The goal, (2, 2), is");
        Document chosen = html(withMaze("/check", maze, "check=path&output=0,0+0,1+0,2&maze-goal=0,2"));
        assertThat(chosen.select("#verdict.valid").text()).contains("The goal, (0, 2), is your choice");
        assertThat(chosen.select("#maze-goal").val()).isEqualTo("0,2");
        assertThat(chosen.select("#player .axis.across").text()).isEqualTo("012");
        assertThat(html(withMaze("/check", maze, "output=RR&maze-start=1,1"))
                        .select("#maze-problem")
                        .text())
                .startsWith("Start takes an open cell");
    }

    @Test
    void aMazeThatCannotBeReadLosesNeitherText() {
        HttpResponse<String> response = withMaze("/check", "no <b>maze", "output=0,0");
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(html(response).select("#maze-problem").text()).isNotEmpty();
        assertThat(html(response).select("#maze-text, #output").eachText()).containsExactly("no <b>maze", "0,0");
    }

    @Test
    void anUnclearMazeIsAskedAboutOnThePage() {
        String maze = "1 0 0\n1 1 0\n0 1 1";
        Document asked = html(withMaze("/check", maze, "check=path&output=DRDR"));
        assertThat(asked.select("#maze-problem").text()).isNotEmpty();
        assertThat(asked.select("#symbols option").eachAttr("value")).contains("wall:0", "floor:1");
        Document answered = html(withMaze("/check", maze, "check=path&output=DRDR&role=wall:0&role=floor:1"));
        assertThat(answered.select("#verdict-title").text()).isEqualTo("Your path is right");
    }

    @Test
    void theRulesInForceAreSaidAndKept() {
        Document page = html(get("/check?" + MAZE + "&solver=astar&diagonals=true&corners=cut&strict=true"));
        assertThat(page.select("#rules-in-force").text()).contains("may cut corners", "Only the textbook");
        assertThat(page.select("#check-form input[checked]").eachAttr("name"))
                .containsExactly("diagonals", "corners", "strict");
    }

    @Test
    void aStarterIsEmptyUnlessTheWorkedOneIsAskedFor() {
        String starter = "/check/starter?" + MAZE + "&solver=bfs&lang=python";
        assertThat(get(starter).body()).doesNotContain("queue");
        assertThat(get(starter + "&worked=true").body()).contains("queue.popleft()");
    }
}
