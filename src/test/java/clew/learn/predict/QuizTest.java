package clew.learn.predict;

import static clew.learn.Exercises.LESSON;
import static clew.learn.Exercises.drawn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.Refusal;
import clew.learn.Exercises;
import clew.learn.predict.Feedback.Reason;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.RoundGrid;
import clew.shape.Shape;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Trace;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Window;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class QuizTest {
    private static final Set<Reason> PLAUSIBLE = EnumSet.complementOf(
            EnumSet.of(Reason.WALL, Reason.NOT_ADJACENT, Reason.ALREADY_VISITED, Reason.NOT_REACHED));

    private static Quiz quiz(Solver solver, Maze maze) {
        return new Quiz(solver, new Problem(maze, Order.DEFAULT, false));
    }

    private static Trace<?> trace(Quiz quiz) {
        return quiz.solver().program(quiz.problem()).trace();
    }

    private static Feedback judged(Quiz quiz, Trace<?> trace, int fromStep, int cell) {
        return quiz.round(trace, fromStep, List.of(cell)).last().orElseThrow();
    }

    private static String explained(Quiz quiz, int fromStep, int cell) {
        return judged(quiz, trace(quiz), fromStep, cell).explanation();
    }

    @Test
    void depthFirstAsksOnlyAtForks() {
        Quiz quiz = quiz(Solver.DFS, LESSON);
        assertEquals(
                6, quiz.round(trace(quiz), 2, List.of()).open().orElseThrow().step());
        assertEquals(5, quiz.round(trace(quiz), 1, List.of()).questions().size());
        assertEquals("(0, 1) is open and unvisited, but down is tried before right.", explained(quiz, 1, 1));
        assertEquals("(1, 1) is a wall.", explained(quiz, 1, 6));
        assertEquals("(0, 1) is already visited.", explained(quiz, 2, 1));
        assertEquals("(0, 2) is not one move from (0, 0), where the search stands.", explained(quiz, 1, 2));
        Maze thin = MazeBuilder.open(new Grid(2, 3), Walls.THIN)
                .wall(1, Direction.DOWN, true)
                .build(1, List.of(5));
        assertEquals("A wall stands between (0, 1) and (1, 1).", explained(quiz(Solver.DFS, thin), 1, 4));
    }

    @Test
    void aFrontierSearchGivesItsOwnReasons() {
        Maze costly = drawn("S9G/...");
        Maze open = drawn("S../.../..G");
        assertEquals(
                "(0, 1) is number 2 in the queue. (1, 0) was added before it, and is at the front.",
                explained(quiz(Solver.BFS, costly), 1, 1));
        assertEquals("(0, 1) has g = 9, but (1, 0) has only g = 1.", explained(quiz(Solver.DIJKSTRA, costly), 1, 1));
        assertEquals(
                "(0, 1) has f = 9 + 1 = 10, but (1, 0) has only f = 1 + 3 = 4.",
                explained(quiz(Solver.ASTAR, costly), 1, 1));
        assertEquals(
                "(0, 1) ties with (1, 0) at g = 1. The earlier entry wins, and (1, 0) entered at step 3, against step 4.",
                explained(quiz(Solver.DIJKSTRA, open), 1, 1));
        assertEquals(
                "(0, 1) ties with (2, 0) at f = 4. The lower h wins, and (2, 0) has 2 against 3.",
                explained(quiz(Solver.ASTAR, open), 5, 1));
    }

    @Test
    void aRoundTakesItsAnswersInOrder() {
        Quiz quiz = quiz(Solver.DFS, LESSON);
        Round round = quiz.round(trace(quiz), 1, List.of(1, 7));
        assertEquals(1, round.score().right());
        assertEquals(
                List.of(1),
                round.score().mistakes().stream().map(Feedback::cell).toList());
        assertEquals(3, round.open().orElseThrow().number());
        assertThrows(Refusal.class, () -> quiz.round(trace(quiz), 1, List.of(0, 0, 0, 0, 0, 0)));
        assertThrows(Refusal.class, () -> quiz.round(trace(quiz), 1, List.of(25)));
    }

    @Property(seed = "1", tries = 15)
    void everyVerdictAgreesWithTheBoard(@ForAll long seed) {
        assertAgreesThroughout(Exercises.withEitherCorners(seed));
    }

    @Test
    void soItDoesOnEveryShape() {
        IntStream.range(0, 18).mapToObj(Exercises::shaped).forEach(QuizTest::assertAgreesThroughout);
    }

    @Test
    void aGraphIsExplainedByItsNamesAndEstimates() {
        Maze graph = Exercises.graph(true, "S cell 0.125/S B 0.126/C S 1/cell G 1/B G 1/cell 2");

        assertEquals("B is unvisited, but the edge to cell comes before it.", explained(quiz(Solver.DFS, graph), 1, 2));
        assertEquals("No edge leads from S, where the search stands, to C.", explained(quiz(Solver.DFS, graph), 1, 3));
        assertEquals("B has g = 0.126, but cell has only g = 0.125.", explained(quiz(Solver.DIJKSTRA, graph), 1, 2));
        assertEquals("cell has h = 2, but B has only h = 0.", explained(quiz(Solver.GREEDY, graph), 1, 1));
        assertEquals(
                "cell has f = 0.125 + 2 = 2.125, but B has only f = 0.126 + 0 = 0.126.",
                explained(quiz(Solver.ASTAR, graph), 1, 1));
    }

    @Test
    void otherTilingsAreExplainedByTheirOwnWays() {
        Quiz hex =
                quiz(Solver.DFS, MazeBuilder.open(new HexGrid(3, 3), Walls.THIN).build());
        Quiz round =
                quiz(Solver.DFS, MazeBuilder.open(new RoundGrid(3), Walls.THIN).build(0, List.of(8)));

        assertEquals("(0, 1) is open and unvisited, but down-right is tried before right.", explained(hex, 1, 1));
        assertEquals(
                "(1, 0) is open and unvisited, but (1, 5) lies outward too, and the higher place is tried first.",
                explained(round, 1, 1));
        assertTrue(round.rule().contains("the highest place comes first"));
    }

    @Test
    void aLongRunIsAskedInRoundsThatFollowOnFromEachOther() {
        Quiz quiz =
                quiz(Solver.BFS, MazeBuilder.open(new Grid(12, 12), Walls.THIN).build());
        Trace<?> trace = trace(quiz);
        List<Integer> right = quiz.round(trace, 1, List.of()).questions().stream()
                .map(Question::right)
                .toList();

        Round first = quiz.round(trace, 1, right);
        Round second = quiz.round(trace, first.unanswered().orElseThrow().step(), List.of());

        assertEquals(Round.MAX_QUESTIONS, first.score().right());
        assertTrue(first.open().isEmpty());
        assertEquals(Round.MAX_QUESTIONS + 1, second.open().orElseThrow().number());
        assertEquals(null, second.later());
    }

    private static void assertAgreesThroughout(Problem problem) {
        for (Solver solver : Quiz.SOLVERS) {
            Quiz quiz = new Quiz(solver, problem);
            Cursor cursor = new Cursor(trace(quiz));
            int asked = 0;
            for (Question question : quiz.round(cursor.trace(), 1, List.of()).questions()) {
                assertEquals(++asked, question.number());
                assertAgrees(quiz, cursor.seek(question.step()), question);
                assertEquals(
                        question.right(),
                        cursor.seek(question.answerStep()).step().cell());
            }
        }
    }

    private static void assertAgrees(Quiz quiz, Cursor cursor, Question question) {
        Shape shape = quiz.problem().maze().shape();
        Board shown = quiz.concealedBoard(cursor, Window.whole(shape));
        assertFalse(question.prompt().contains(shape.name(question.right())));
        int plausible = 0;
        for (int cell : shape.cells().toArray()) {
            Reason reason = judged(quiz, cursor.trace(), question.step(), cell).reason();
            CellState state = shown.look(cell).state();
            assertEquals(cell == question.right(), reason == Reason.RIGHT);
            assertEquals(state == CellState.VISITED || state == CellState.PATH, reason == Reason.ALREADY_VISITED);
            if (PLAUSIBLE.contains(reason)) {
                plausible++;
                assertEquals(quiz.frontierTells() ? CellState.FRONTIER : CellState.OPEN, state);
                assertEquals("", shown.look(cell).label());
            }
        }
        assertEquals(question.choices(), plausible);
        assertTrue(plausible > 1);
    }
}
