package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.net.http.HttpResponse;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest extends WebTest {
    private String redirectOf(String path) {
        return get(path).headers().firstValue("Location").orElseThrow().replace(url(""), "");
    }

    @Test
    void aFirstVisitGetsANewMazeWithItsSeedInTheAddress() {
        assertThat(redirectOf("/"))
                .matches("/\\?generator=backtracker&rows=20&cols=20&seed=\\d+&solver=dfs-unwind&step=1");
        assertThat(redirectOf("/?rows=5&step=3"))
                .matches("/\\?generator=backtracker&rows=5&cols=20&seed=\\d+&solver=bfs&step=3");
    }

    @Test
    void theFormCanSolveTheSameMazeByOtherRules() {
        assertThat(redirectOf("/run?same=true&current=rows%3D5%26seed%3D7&rows=9&solver=dfs&order=ULDR&heuristic="))
                .isEqualTo("/?generator=backtracker&rows=5&cols=20&seed=7&solver=dfs&order=uldr&step=1");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "-5, 1", "4, 4", "999, 12", "99999999999999999999, 12"})
    void aStepOutOfRangeIsClamped(String asked, int shown) {
        Document page = html(get("/?rows=1&cols=10&seed=1&solver=dfs&step=" + asked));
        assertThat(page.select("#counter").text()).isEqualTo(shown + " / 12");
    }

    @Test
    void aBadParameterGetsTheFormAsItWasFilled() {
        HttpResponse<String> response = get("/run?generator=sidewinder&rows=%3Cb%3Ex&cols=7&seed=5&solver=dfs");
        Document page = html(response);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(page.select("#problem").text())
                .isEqualTo("“Size” (rows) takes a whole number from 1 to 2049, not “<b>x”.");
        assertThat(page.select("[name=rows], [name=cols], [name=seed]").eachAttr("value"))
                .containsExactly("<b>x", "7", "5");
        assertThat(page.select("option[selected]").eachAttr("value")).contains("sidewinder", "dfs");
    }

    @ParameterizedTest
    @CsvSource({
        "/?maze=nonsense, 400",
        "/?kept=0123, 410",
        "/?seed=1&jump=sideways, 400",
        "/step?seed=1&count=1000, 400",
        "/nowhere, 404"
    })
    void otherFailuresGetAPageThatExplains(String path, int status) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(html(response).select("#problem").text()).endsWith(".");
        assertThat(response.body()).doesNotContain("Exception");
    }

    @Test
    void theListingNamesTheOrderOfThisRun() {
        assertThat(html(get("/?seed=1&solver=dfs-unwind")).select("#listing").text())
                .contains("left, down, right, up");
        assertThat(html(get("/?seed=1&solver=dfs-unwind&order=urdl"))
                        .select("#listing")
                        .text())
                .contains("up, right, down, left");
    }

    @Test
    void theDistanceMapShadesEveryCellFromNearToFar() {
        Document page = html(get("/?rows=1&cols=12&seed=1&watch=distances&step=99"));
        assertThat(page.select("#maze [data-state]").eachText())
                .containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11");
        assertThat(page.select("#maze .shade1, #maze .shade17").eachText()).containsExactly("0", "11");
        assertThat(page.select("#facts").text()).contains("Dead ends 2", "Loops 0", "Solution length 12 cells");
    }

    @Test
    void aTranscriptHoldsEveryCaption() {
        Document transcript = html(get("/transcript?rows=1&cols=10&seed=1&solver=dfs"));
        assertThat(transcript.select(".transcript li").eachText())
                .hasSize(12)
                .last()
                .asString()
                .startsWith("Done.");
    }
}
