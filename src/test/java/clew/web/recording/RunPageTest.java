package clew.web.recording;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Recordings;
import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class RunPageTest extends WebTest {
    private static final String EXAMPLE = "recording=example";
    /** The first step, after which a 3 × 4 maze has one wall, at (1, 1). */
    private static final String MAZE = "['call','p.py',0,1],1,['global','maze',['S...','.#..','...G']],";

    private String store(byte[] recording) {
        HttpResponse<String> answer = post("/api/v1/recordings", recording);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return URI.create(json(answer).get("link").asString()).getRawQuery();
    }

    private Document page(String query) {
        HttpResponse<String> answer = get("/code/run?" + query);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return html(answer);
    }

    private Document lastStep(String events) {
        return page(store(Recordings.of(events)) + "&step=999999");
    }

    private static Element cell(Document page, int row, int col) {
        return page.select("#maze > div").get(row).child(col);
    }

    private static String layer(Document page, String id) {
        return page.select("#switches li:has([value='" + id + "'])").text();
    }

    @Test
    void aWrongRunOpensAtItsFirstWrongStepAndLine() {
        Document page = page(EXAMPLE);

        String step = page.select("#counter").text().split(" ", -1)[0];
        assertThat(page.select("#verdict h2").text()).startsWith("Step " + step + " is the first wrong step: line 19");
        assertThat(page.select("#listing [aria-current]").text()).isEqualTo("queue.append(path + [(r, c)])");
        assertThat(page.select("#caption").text()).endsWith("(-1, 4)] to queue.");
        assertThat(page.select("#pins .wrong.above[data-cols=5]").text()).isEqualTo("(-1, 4) is outside the maze");
        assertThat(page.select("#variables .changed dt").eachText()).containsExactly("queue");
        assertThat(page.select("#calls li").eachText()).containsExactly("solve line 19", "bfs.py line 32");
        assertThat(page.select(".scrubber .fault")).hasSize(1);
        assertThat(page.select("#switches input:not([checked])").eachAttr("value"))
                .containsExactly("start", "goal");
        assertThat(page(EXAMPLE + "&step=3").select("#counter").text()).startsWith("3 / ");
        assertThat(page(EXAMPLE + "&step=3").select("#pins .wrong")).isEmpty();
    }

    @Test
    void aCallIsNotSaidToBeginSinceAGeneratorMayResume() {
        String query = store(Recordings.of(MAZE + "2,['call','near',0,1],2,['return']"));

        assertThat(IntStream.rangeClosed(1, 6)
                        .mapToObj(step ->
                                page(query + "&step=" + step).select("#caption").text()))
                .contains("The program enters near.");
    }

    @Test
    void aStackIsNumberedFromItsTopAndAWallShowsThrough() {
        Document page = lastStep(MAZE + "['new',1,'list','list'],['global','stack',{'ref':1}],"
                + "2,['splice',1,0,0,[[0,0]]],3,['splice',1,0,1,[]],4,['splice',1,0,0,[[0,1]]],4,['splice',1,1,0,[[1,0]]],"
                + "3,['splice',1,1,1,[]],4,['splice',1,1,0,[[2,0]]],4,['splice',1,2,0,[[1,1]]],"
                + "5");

        assertThat(List.of(
                        cell(page, 1, 1).text(),
                        cell(page, 2, 0).text(),
                        cell(page, 0, 1).text()))
                .containsExactly("1", "2", "3");
        assertThat(cell(page, 1, 1).classNames()).contains("broken");
        assertThat(layer(page, "stack")).contains("3 entries", "(1, 1) (2, 0) (0, 1)", "from the top");
    }

    @Test
    void aThreadJoinsOnlyNeighboursAndAFarCellIsAtTheMargin() {
        Document page = lastStep(MAZE + "['new',1,'list','list'],['global','path',{'ref':1}],"
                + "2,['splice',1,0,0,[[0,0],[0,1],[0,2],[0,3]]],2,3,2,3,4,['splice',1,4,0,[[2,2],[2,70]]]");

        assertThat(cell(page, 0, 1).classNames()).contains("tl", "tr");
        assertThat(cell(page, 0, 3).classNames()).containsExactlyInAnyOrder("strung", "tl");
        assertThat(cell(page, 2, 2).classNames()).containsExactly("strung");
        assertThat(page.select("#pins .after[data-rows=3][data-cols=4]").attr("data-place"))
                .isEqualTo("2,70");
    }

    @Test
    void setsAreToldApartAndOneObjectIsDrawnOnce() {
        String query = store(Recordings.of(MAZE + "['new',1,'set','set'],['global','seen',{'ref':1}],"
                + "['new',2,'set','set'],['global','done',{'ref':2}],2,['put',1,[0,0],null],2,['put',1,[0,1],null],"
                + "2,['put',1,[0,2],null],3,['put',2,[0,1],null],3,['put',2,[0,2],null],3,['put',2,[0,3],null],"
                + "4,['new',3,'set','set'],['global','other',{'ref':3}],5,['put',3,[2,0],null],5,['put',3,[2,1],null],"
                + "5,['put',3,[2,2],null],6,['global','other',{'ref':1}],7"));
        Document all = page(query + "&step=99");

        assertThat(cell(all, 0, 1).attr("data-state")).isEqualTo("visited");
        assertThat(all.select("#maze .ne")).hasSize(3);
        assertThat(all.select("#maze .se")).isEmpty();
        assertThat(layer(all, "other")).endsWith("the same as seen");
        assertThat(page(query + "&step=99&hide=seen").select("#maze .se")).hasSize(3);
        assertThat(page(query + "&step=99&hide=seen,done,other").select("#maze .ne, #maze [data-state=visited]"))
                .isEmpty();
    }

    @Test
    void aCrashDeepInARecursionIsSaidAndFolded() {
        Document page = page(store(Recordings.of("['call','p.py',0,1],1" + ",['call','f',0,2],3".repeat(50), "crashed"))
                + "&step=999");

        assertThat(page.select("#verdict h2").text()).isEqualTo("The program crashed. It stopped at line 3.");
        assertThat(page.select("#verdict p").text()).contains("no verdict", "no maze", "Go to the crash");
        assertThat(page.select("#calls li").eachText())
                .containsExactly("f line 3", "f line 3", "48 more calls of f", "p.py line 1");
    }

    @Test
    void aMethodShowsItsFieldsAndWhichHasChanged() {
        Document page =
                page(store(Recordings.of("['call','p.py',0,1],1,['call','__init__',0,2],['new',1,'object','Bag'],"
                                + "['put',1,'size',0],['var','self',{'ref':1}],3,['put',1,'name','a'],4"))
                        + "&step=3");

        assertThat(page.select("#variables dl > div").eachText()).containsExactly("self.size 0", "self.name 'a'");
        assertThat(page.select("#variables .changed dt").text()).isEqualTo("self.name");
        assertThat(page.select("#caption").text()).isEqualTo("Line 3 sets self.name = 'a'.");
    }

    @Test
    void aStepIsSmallWhateverTheRecordingHolds() {
        assertThat(get("/code/step?" + EXAMPLE + "&shown=557&step=558").body().length())
                .isLessThan(3000);
        Recordings.hungriest(30_000).forEach((name, recording) -> {
            String query = store(recording);
            HttpResponse<String> step = get("/code/step?" + query + "&shown=999998&step=999999&count=1");
            assertThat(step.statusCode()).as(name).isEqualTo(200);
            assertThat(step.body().length()).as(name).isLessThan(30_000);
            assertThat(page(query).select("#listing li")).as(name).hasSize(20);
        });
    }

    @Test
    void aLargeMazeIsShownThroughAWindow() {
        String query = store(Recordings.search(120, 40_000));
        Document page = page(query + "&step=99999&window=5,10");

        assertThat(page.select("#maze [data-state]")).hasSize(25 * 25);
        assertThat(cell(page, 0, 0).attr("data-state")).isEqualTo("visited");
        assertThat(page.select("#maze .axis.across b").first().text()).isEqualTo("10");
        assertThat(get(page.select("#overview img").attr("src")).headers().firstValue("Content-Type"))
                .hasValue("image/png");
    }

    @Test
    void otherPagesShowItOrSayThatTheyCannot() {
        assertThat(html(get("/transcript?" + EXAMPLE)).select(".transcript li")).hasSize(500);
        for (String path : List.of("/embed", "/present", "/listing", "/export", "/export/step", "/export/steps")) {
            HttpResponse<String> answer = get(path + "?format=svg&" + EXAMPLE);
            assertThat(answer.statusCode()).as(path).isEqualTo(400);
            assertThat(answer.body()).as(path).contains("only on its own page");
        }
    }

    @Test
    void itIsNotIndexedAndOnlyItsKeyDeletesIt() {
        String query = store(Recordings.search(3, 9999));

        assertThat(get("/code/run?" + query).headers().firstValue("X-Robots-Tag"))
                .hasValue("noindex, nofollow");
        assertThat(post("/code/delete?" + query.replace("recording", "key"), new byte[0])
                        .statusCode())
                .isEqualTo(410);
        assertThat(page(query).select("#delete")).isEmpty();
        assertThat(html(get("/code/run?recording=none")).select("h1").text()).isEqualTo("This recording is not here");
    }
}
