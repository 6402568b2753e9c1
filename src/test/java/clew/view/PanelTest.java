package clew.view;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import clew.view.Panel.Entry;
import clew.view.Panel.Form;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelTest extends WebTest {
    private static final String ROOM = "generator=scatter&density=0&rows=15&cols=15&seed=1&start=7,7&goal=0,0";

    @ParameterizedTest
    @CsvSource({"QUEUE, a b +4_more e", "STACK, a b c +4_more", "HEAP, a b c +4_more"})
    void aCutPanelKeepsItsFirstEntriesAndAQueueItsLast(Form form, String shown) {
        List<Entry> entries = Stream.of("a", "b", "c", "d", "e").map(Entry::new).toList();
        assertThat(new Panel("", form, entries, 2).cutTo(3).withGap())
                .map(entry -> entry.text().replace(' ', '_'))
                .containsExactly(shown.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"bfs, queue", "dfs, stack", "dfs-unwind, stack", "dijkstra, heap", "astar, heap", "tremaux, list"})
    void thePageAndTheSlideShowTheStructureThatTheSearchUses(String solver, String form) {
        String run = "rows=8&cols=8&seed=1&loops=50&step=9&solver=" + solver;
        Document page = html(get("/?" + run));
        assertThat(page.expectFirst("#panels section").className()).isEqualTo(form);
        assertThat(get("/export/step?format=svg&" + run).body())
                .contains(page.expectFirst("#panels h2").text())
                .contains(page.expectFirst("#panels p").text());
    }

    @Test
    void aLongQueueShowsItsTrueFrontAndBack() {
        String step = "/step?" + ROOM + "&solver=bfs&shown=1&step=100";
        List<String> all = html(get(step + "&unfold=true")).select("#panels li").eachText();
        List<String> folded = html(get(step)).select("#panels li").eachText();
        assertThat(all).hasSizeGreaterThan(12);
        assertThat(folded.subList(0, 6)).isEqualTo(all.subList(0, 6));
        assertThat(folded.subList(6, folded.size()))
                .containsExactly("+" + (all.size() - 7) + " more", all.get(all.size() - 1));
    }
}
