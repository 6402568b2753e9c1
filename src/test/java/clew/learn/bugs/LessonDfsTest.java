package clew.learn.bugs;

import static clew.learn.Exercises.LESSON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.Refusal;
import clew.learn.Exercises;
import clew.solve.Outcome;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.trace.Step;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Window;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LessonDfsTest {
    private static Trace<Solution> lesson(Switch... switches) {
        return LessonDfs.program(LESSON, Set.of(switches)).trace();
    }

    @Property(seed = "1", tries = 60)
    void withNoSwitchEveryFrameIsThatOfDfs(@ForAll long seed) {
        Problem problem = Exercises.plain(seed);
        Cursor engine = new Cursor(Solver.DFS.program(problem).trace());
        Trace<Solution> trace = LessonDfs.program(problem.maze(), Set.of()).trace();
        Cursor lesson = new Cursor(trace);
        Window all = Window.whole(problem.maze().grid());
        for (int step = 1; step <= trace.total(); step++) {
            Frame plain = engine.seek(step).frame(all);
            Frame.Check holds = new Frame.Check(true, Invariant.STATEMENT);
            assertEquals(
                    new Frame(
                            plain.step(),
                            plain.total(),
                            plain.caption(),
                            plain.variables(),
                            plain.panels(),
                            holds,
                            plain.board()),
                    lesson.seek(step).frame(all));
        }
        assertEquals(OptionalInt.empty(), LessonDfs.firstBreak(trace));
    }

    @Property(seed = "1", tries = 100)
    void everyCombinationEndsAndCanBeShown(@ForAll long seed, @ForAll Set<Switch> switches) {
        Problem problem = Exercises.plain(seed);
        Trace<Solution> trace = LessonDfs.program(problem.maze(), switches).trace();
        Cursor cursor = new Cursor(trace);
        for (int step = 1; step <= trace.total(); step++) {
            assertTrue(cursor.seek(step)
                    .frame(Window.whole(problem.maze().grid()))
                    .caption()
                    .endsWith("."));
        }
        assertTrue(Set.of("done", "no-path", "gave-up", "wrong-route")
                .contains(cursor.step().kind()));
    }

    @Test
    void withoutAVisitedSetItGoesToAndFro() {
        Trace<Solution> trace = lesson(Switch.NO_VISITED);
        assertBreaks(trace, 3, "(0, 0) is on the path more than once, so the path is not a simple route.");
        assertEquals(List.of(0, 5, 0, 5), trace.steps().limit(4).map(Step::cell).toList());
        assertEquals(Outcome.GAVE_UP, trace.result().outcome());
        assertTrue(lastCaption(trace).startsWith("Stopped at the budget: 38 cells entered, in a maze with 19 open."));
    }

    @Test
    void withoutAPopItReturnsNoRoute() {
        Trace<Solution> trace = lesson(Switch.NO_POP);
        assertBreaks(trace, 4, "The path still ends at (1, 0), but the search is back at (0, 0).");
        assertEquals(
                "The search returns 13 cells, but they are not a route."
                        + " The path jumps from (1, 0) to (0, 1), which is no move.",
                lastCaption(trace));
    }

    @Test
    void unmarkingExploresCellsAgain() {
        assertBreaks(
                lesson(Switch.UNMARK),
                4,
                "(1, 0) left the path and is not visited, so it can be explored all over again.");
        Solution solution = LessonDfs.program(Exercises.drawn("S.#./..#G"), Set.of(Switch.UNMARK))
                .run();
        assertEquals(List.of(4, 7), List.of(solution.visited(), solution.expansions()));
    }

    @Test
    void rejectedNeighboursAreStepsWithTheirReasons() {
        Cursor cursor = new Cursor(lesson(Switch.SHOW_REJECTED));
        assertEquals("Try down from (1, 0): (2, 0) is a wall.", cursor.seek(3).caption());
        assertEquals(
                "Try up from (1, 0): (0, 0) is already visited.", cursor.seek(5).caption());
        assertEquals(
                "Try left from (1, 0): that is outside the maze.",
                cursor.seek(6).caption());
        assertEquals("dead-end", cursor.seek(7).step().kind());
        assertEquals(OptionalInt.empty(), LessonDfs.firstBreak(cursor.trace()));
    }

    @Test
    void onlyTheBugsLinesAreChanged() {
        for (Language language : Language.values()) {
            assertEquals(List.of(), changed(lesson(Switch.SHOW_REJECTED), language));
            assertEquals(3, changed(lesson(Switch.values()), language).size());
        }
        assertEquals(List.of("# path.pop()  # bug: never pops"), changed(lesson(Switch.NO_POP), Language.PYTHON));
    }

    @Test
    void refusesWhatItsListingCannotHold() {
        assertThrows(Refusal.class, () -> LessonDfs.program(Exercises.drawn("S9G"), Set.of()));
    }

    private static List<String> changed(Trace<?> trace, Language language) {
        return trace.listings().in(language).lines().stream()
                .filter(Listing.Line::changed)
                .map(line -> line.text().strip())
                .toList();
    }

    private static void assertBreaks(Trace<?> trace, int step, String reason) {
        assertEquals(OptionalInt.of(step), LessonDfs.firstBreak(trace));
        assertEquals(reason, new Cursor(trace).seek(step).view().read(LessonDfs.INVARIANT_REASON));
    }

    private static String lastCaption(Trace<?> trace) {
        return new Cursor(trace).seek(trace.total()).caption();
    }
}
