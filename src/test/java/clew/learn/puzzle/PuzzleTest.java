package clew.learn.puzzle;

import static clew.testing.Highlights.lineOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.Refusal;
import clew.run.replay.Replay;
import clew.run.tree.Scene;
import clew.run.tree.SearchTree;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.view.Board;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Mark;
import clew.view.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuzzleTest {
    @Test
    void queensFindTheFirstSolutionInReadingOrder() {
        List<String> columns = List.of("1302", "02413", "135024", "0246135", "04752613");
        for (int n = 4; n <= 8; n++) {
            int side = n;
            List<Integer> squares = Puzzle.N_QUEENS.program(n).run();
            assertEquals(
                    columns.get(n - 4),
                    String.join(
                            "",
                            squares.stream().map(square -> "" + square % side).toList()));
        }
    }

    @Test
    void aQueenCrossesOutWhatSheAttacks() {
        Cursor cursor = new Cursor(Puzzle.N_QUEENS.program(4).trace()).seek(4);
        assertEquals("(1, 1) is attacked: it shares a diagonal with the queen on (0, 0).", cursor.caption());
        Board board = frame(cursor).board();
        assertEquals("♛", board.look(0).label());
        assertEquals(
                List.of(1, 2, 3, 4, 5, 8, 10, 12, 15),
                IntStream.range(0, 16)
                        .filter(slot -> board.look(slot).has(Mark.CROSSED))
                        .boxed()
                        .toList());
    }

    @Test
    void subsetsAreAllFoundOnceAndAreTheLeavesOfTheTree() {
        Trace<List<Integer>> trace = Puzzle.SUBSETS.program(3).trace();
        assertEquals(List.of(7, 3, 5, 1, 6, 2, 4, 0), trace.result());
        Frame last = frame(new Cursor(trace).seek(trace.total()));
        assertEquals(
                List.of("abc", "ab", "ac", "a", "bc", "b", "c", "∅"), labels(trace, trace.total(), Scene.Kind.ROUTE));
        assertEquals(List.of("{}", "{c}", "{b}"), last.panels().get(0).texts().subList(0, 3));
        assertEquals(
                "Now exclude c, and explore from {a, b} without it.",
                new Cursor(trace).seek(7).caption());
    }

    @Test
    void everyFrameIsTheSameGoingBackAndHasItsLine() {
        for (Puzzle puzzle : Puzzle.values()) {
            for (int size = puzzle.minSize(); size <= puzzle.maxSize(); size++) {
                Trace<?> trace = puzzle.program(size).trace();
                Cursor cursor = new Cursor(trace);
                List<Frame> frames = new ArrayList<>();
                trace.steps().forEach(step -> frames.add(frame(cursor.seek(step.number()))));
                for (int step = trace.total(); step >= 1; step--) {
                    assertEquals(frames.get(step - 1), frame(cursor.seek(step)));
                }
                Listing listing = trace.listings().in(Language.JAVA);
                trace.kinds().forEach(kind -> assertTrue(lineOf(listing, kind) >= 0, kind));
                listing.lines().forEach(line -> assertTrue(line.text().length() <= 56, line.text()));
            }
            assertThrows(Refusal.class, () -> puzzle.program(puzzle.maxSize() + 1));
        }
    }

    @Test
    void fiveItemsHaveThirtyTwoLeaves() {
        Trace<List<Integer>> trace = Puzzle.SUBSETS.program(5).trace();
        List<String> leaves = labels(trace, trace.total(), Scene.Kind.ROUTE);
        assertEquals(32, Set.copyOf(leaves).size());
        assertEquals(List.of("abcde", "abcd", "abce"), leaves.subList(0, 3));
        assertEquals(List.of("∅", "a", "ab"), labels(trace, 3, Scene.Kind.PATH));
    }

    @Test
    void theQueensTreeKeepsWhatWasTriedAndItsPathIsTheQueensThatStand() {
        Trace<List<Integer>> trace = Puzzle.N_QUEENS.program(4).trace();
        int undone =
                trace.first(step -> step.kind().equals("remove")).orElseThrow().number();
        assertEquals(List.of("empty", "0,0"), labels(trace, undone, Scene.Kind.PATH));
        assertEquals(List.of("1,2"), labels(trace, undone, Scene.Kind.VISITED));
        assertEquals(6, labels(trace, undone, Scene.Kind.REJECTED).size());
        assertEquals(List.of("0,1", "1,3", "2,0", "3,2"), labels(trace, trace.total(), Scene.Kind.ROUTE));
    }

    private static List<String> labels(Trace<?> trace, int step, Scene.Kind kind) {
        Replay replay = Replay.within(Long.MAX_VALUE, trace, null).orElseThrow();
        Scene scene = SearchTree.INDEXER.build(replay).at(new Cursor(trace).seek(step));
        return IntStream.range(0, scene.pills().size())
                .filter(i -> scene.shown().get(i).kind() == kind)
                .mapToObj(i -> scene.pills().get(i).label())
                .toList();
    }

    private static Frame frame(Cursor cursor) {
        return cursor.frame(Window.whole(cursor.view().shape()));
    }
}
