package clew.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.solve.catalogue.Solver;
import clew.testing.WebTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Chooses every cell of every kind of run, and holds each answer to the boards that the pages show. */
class ChoosingACellTest extends WebTest {
    private static final int SHOWN = 2;

    /** A cell as a page draws it at one step. */
    private record Drawn(String state, boolean current, int walls) {}

    static Stream<String> runs() {
        Stream<String> generators = Arrays.stream(Generator.values())
                .map(generator -> "generator=" + generator.id() + "&watch=generator")
                .flatMap(run -> Stream.of("rows=4&cols=4&" + run, "rows=3&cols=3&walls=block&" + run));
        List<String> sizes = List.of("rows=2&cols=3&walls=block&", "rows=3&cols=4&");
        Stream<String> searches = Stream.concat(
                        // Every step is a request, so the solvers take the two kinds of wall in turn.
                        IntStream.range(0, Solver.values().length)
                                .mapToObj(i -> sizes.get(i % 2) + "solver="
                                        + List.of(Solver.values()).get(i).id()),
                        sizes.stream().map(size -> size + "watch=distances"))
                .map(run -> "generator=prim&" + run);
        return Stream.concat(
                Stream.concat(generators, searches).map(run -> "/?seed=5&loops=40&" + run),
                Stream.of(
                        "/learn/dfs?switch=show-rejected",
                        "/learn/dfs?switch=no-visited",
                        "/learn/dfs?switch=unmark",
                        "/learn/n-queens?run=4",
                        "/learn/subsets?run=2"));
    }

    @ParameterizedTest
    @MethodSource("runs")
    void theNoteIsTrueAndThePlayerGoesToItsStep(String run) {
        Document page = html(get(run));
        int cols = Integer.parseInt(page.expectFirst("#maze").attr("data-cols"));
        int total = Integer.parseInt(page.expectFirst("#transport").attr("data-total"));
        String steps = page.expectFirst("#stepper").attr("hx-get");
        List<List<Drawn>> boards = new ArrayList<>(List.of(board(page, cols)));
        for (int step = 2; step <= total; step++) {
            FragmentTest.apply(html(get(steps + "&shown=" + (step - 1) + "&step=" + step)), page);
            boards.add(board(page, cols));
        }

        for (int cell = 0; cell < boards.get(0).size(); cell++) {
            String choice = "&shown=" + SHOWN + "&step=" + SHOWN + "&jump=cell:" + cell / cols + "," + cell % cols;
            Element frame = html(get(steps + choice)).expectFirst("template");
            String note = frame.attr("data-note").replace('\u00a0', ' ');
            int step = Integer.parseInt(frame.attr("data-step"));
            int chosen = cell;
            List<Drawn> history =
                    boards.stream().map(board -> board.get(chosen)).toList();
            assertThat(note).contains("(" + cell / cols + ", " + cell % cols + ")");
            if (note.contains(" at step ")) {
                assertThat(note).containsPattern(" at step " + step + "[.,]");
                // Recursive division shades the whole floor as its first chamber.
                assertHappens(note, history.subList(0, step), run.contains("division"));
            } else {
                assertThat(step).as(note).isEqualTo(SHOWN);
                String state = note.contains("is a wall") ? "wall" : "open";
                assertUntouched(note, history, state, run.contains("division"));
            }
        }
    }

    private static void assertHappens(String note, List<Drawn> history, boolean shaded) {
        Drawn atFirst = history.get(0);
        Drawn now = history.get(history.size() - 1);
        List<Drawn> before = history.subList(0, history.size() - 1);
        if (note.contains("became a wall")) {
            assertThat(now.state()).as(note).isEqualTo("wall");
            assertThat(before).as(note).noneMatch(drawn -> drawn.state().equals("wall"));
            return;
        }
        assertUntouched(note, before, atFirst.state().equals("wall") ? "wall" : "open", shaded);
        boolean happens;
        if (note.contains("was opened")) {
            happens = atFirst.state().equals("wall") && !now.state().equals("wall");
        } else if (note.contains("went up")) {
            happens = now.walls() > atFirst.walls();
        } else if (note.contains("came down")) {
            happens = now.walls() < atFirst.walls();
        } else if (note.contains("on the route")) {
            happens = now.state().equals("route");
        } else {
            happens = now.current() || List.of("frontier", "visited", "path").contains(now.state());
        }
        assertThat(happens).as("%s The page shows %s", note, now).isTrue();
    }

    private static void assertUntouched(String note, List<Drawn> history, String state, boolean shaded) {
        for (Drawn drawn : history) {
            assertThat(shaded ? drawn.state().replace("frontier", "open") : drawn.state())
                    .as(note)
                    .isEqualTo(state);
            assertThat(drawn.current()).as(note).isFalse();
            if (state.equals("open")) {
                assertThat(drawn.walls()).as(note).isEqualTo(history.get(0).walls());
            }
        }
    }

    private static List<Drawn> board(Document page, int cols) {
        List<Element> cells = page.select("#maze [data-state]");
        boolean thin = page.expectFirst("#maze").hasClass("thin");
        List<Drawn> board = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            int walls = 0;
            for (int near :
                    new int[] {i - cols, i + cols, i % cols == 0 ? -1 : i - 1, (i + 1) % cols == 0 ? -1 : i + 1}) {
                if (near >= 0 && near < cells.size()) {
                    boolean closed = thin
                            ? cells.get(Math.min(i, near)).hasClass(Math.abs(i - near) == cols ? "wd" : "wr")
                            : cells.get(near).attr("data-state").equals("wall");
                    walls += closed ? 1 : 0;
                }
            }
            board.add(new Drawn(cells.get(i).attr("data-state"), cells.get(i).hasClass("here"), walls));
        }
        return board;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /?rows=1&cols=9&seed=1&solver=bfs&jump=cell:0,3 | (0, 3) was first reached at step 7, from (0, 2).
            /?rows=1&cols=9&seed=1&solver=bidirectional&jump=cell:0,8 | (0, 8) was first reached at step 1.
            /?rows=8&cols=8&seed=5&watch=distances&step=26&jump=cell:7,7 | (7, 7) was first reached at step 17.
            /learn/n-queens?jump=cell:1,0 | (1, 0) was first reached at step 3.
            /?rows=1&cols=9&seed=1&solver=jump-point&goal=0,4&jump=cell:0,6 | (0, 6) is never a jump point, though a scan may pass over it.
            """)
    void knownCellsGetKnownNotes(String address, String note) {
        assertThat(html(get(address)).select("#note").text()).isEqualTo(note);
    }
}
