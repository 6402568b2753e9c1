package clew.web.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.solve.catalogue.Solver;
import clew.testing.WebTest;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FragmentTest extends WebTest {
    static Stream<String> runs() {
        return Stream.of(
                        Stream.of(Solver.values()).map(solver -> "loops=40&walls=block&solver=" + solver.id()),
                        Stream.of(Generator.values()).map(generator -> "watch=generator&generator=" + generator.id()),
                        Stream.of("watch=distances", "solver=dijkstra&terrain=40&diagonals=true&loops=100"))
                .flatMap(runs -> runs.map(run -> "rows=6&cols=7&seed=5&" + run));
    }

    @ParameterizedTest
    @MethodSource("runs")
    void aPageUpdatedByFragmentsEqualsThatStepLoadedFresh(String run) {
        Document page = html(get("/?" + run));
        int total = total(page);
        Random random = new Random(run.hashCode());
        int shown = 1;
        for (int wanted : List.of(2, 1 + random.nextInt(total), total - 1, total, 1 + random.nextInt(total), 1)) {
            apply(html(get("/step?" + run + "&shown=" + shown + "&step=" + wanted)), page);
            assertThat(screen(page)).as("step %d", wanted).isEqualTo(screen(html(get("/?" + run + "&step=" + wanted))));
            shown = wanted;
        }
    }

    /** What screen.js and board.js do, which StaysRightBrowserTest checks in a browser. */
    static void apply(Document fragment, Document page) {
        List<Element> cells = page.select("#maze [data-state]");
        Element changes = fragment.expectFirst("data");
        if (changes.hasAttr("data-recolour")) {
            String[] states = changes.attr("data-recolour").split(" ", -1);
            page.select("#maze [data-state=" + states[0] + "]").attr("data-state", states[1]);
        }
        for (String group :
                changes.hasAttr("data-cells") ? changes.attr("data-cells").split(";", -1) : new String[0]) {
            String[] parts = group.split("\\|", -1);
            int slot = 0;
            for (String gap : parts[0].split(" ", -1)) {
                slot += Integer.parseInt(gap, 36);
                cells.get(slot)
                        .attr("data-state", parts[1])
                        .attr("class", parts[2])
                        .text(parts[3]);
            }
        }
        fragment.select("[hx-swap-oob]")
                .forEach(part -> page.expectFirst("#" + part.id()).html(part.html()));
    }

    private static List<String> screen(Document page) {
        List<String> screen =
                new ArrayList<>(page.select("#caption, #variables, #panels").eachText());
        page.select("#maze [data-state]")
                .forEach(cell -> screen.add(cell.attr("data-state") + "|" + cell.className() + "|" + cell.text()));
        return screen;
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "dfs-unwind", "bfs"})
    void aStepsFragmentIsSmallAndHardlyGrowsWithTheMaze(String solver) {
        IntSummaryStatistics small = sizes("rows=21&cols=21&seed=42&solver=" + solver);
        IntSummaryStatistics large = sizes("rows=101&cols=101&seed=42&solver=" + solver);
        assertThat(Math.max(small.getMax(), large.getMax())).isLessThanOrEqualTo(3000);
        assertThat(large.getAverage() / small.getAverage()).isLessThanOrEqualTo(1.2);
    }

    static Stream<String> largestRuns() {
        Stream<String> tilings = Stream.of("hex&rows=109&cols=110", "triangle&rows=80&cols=150", "round&rows=56")
                .flatMap(shape -> Stream.of("solver=dfs", "watch=distances&generator=prim&loops=100")
                        .map(run -> "seed=42&shape=" + shape + "&" + run));
        Stream<String> graphs = Stream.of("\"", "迷")
                .map(letter -> Graphs.fan(40, node -> letter.repeat(38) + (10 + node)))
                .flatMap(graph -> Stream.of("dfs", "astar").map(solver -> graph + "&solver=" + solver));
        return Stream.concat(tilings, graphs);
    }

    @ParameterizedTest
    @MethodSource("largestRuns")
    void aStepsFragmentIsSmallOnEveryShape(String run) {
        assertThat(sizes(run).getMax()).isLessThanOrEqualTo(3000);
    }

    /** Of fifty steps spread over the run, the last among them. */
    private IntSummaryStatistics sizes(String run) {
        int total = total(html(get("/embed?" + run)));
        return IntStream.rangeClosed(1, 50)
                .map(i -> total * i / 50)
                .map(step -> get("/step?" + run + "&shown=" + (step - 1) + "&step=" + step)
                        .body()
                        .getBytes(UTF_8)
                        .length)
                .summaryStatistics();
    }

    private static int total(Document page) {
        return Integer.parseInt(page.expectFirst("#scrubber").attr("max"));
    }
}
