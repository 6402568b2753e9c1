package clew.learn.check;

import static clew.learn.Exercises.LESSON;
import static clew.learn.Exercises.drawn;
import static clew.learn.check.Subject.PATH;
import static clew.learn.check.Subject.VISITS;
import static clew.solve.catalogue.Solver.BFS;
import static clew.solve.catalogue.Solver.DFS;
import static clew.solve.catalogue.Solver.DIJKSTRA;
import static clew.testing.Highlights.lineOf;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.Refusal;
import clew.learn.Exercises;
import clew.maze.Maze;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Mark;
import clew.view.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CheckTest {
    private static final List<Solver> SOLVERS = List.of(DFS, BFS, DIJKSTRA);
    private static final String LESSON_DFS = "00 10 01 02 12 22 23 21 31 41 42 43 44";

    private record Handed(Check check, List<Spot> spots) {
        Report report() {
            return check.judge().report(spots);
        }
    }

    /** Strictly, so that the textbook's form is the only one. */
    private static Handed check(Problem problem, Solver solver, Subject subject, List<Integer> cells) {
        List<Spot> spots =
                cells.stream().map(cell -> Spot.of(problem.maze().grid(), cell)).toList();
        return new Handed(new Check(problem.space(), solver, null, true, subject), spots);
    }

    /** A cell is two digits: its row and its column, with "-" for −1. */
    private static List<Spot> spots(String cells) {
        return Arrays.stream(cells.replace('-', '/').split(" ", -1))
                .filter(cell -> !cell.isEmpty())
                .map(cell -> new Spot(cell.charAt(0) - '0', cell.charAt(1) - '0'))
                .toList();
    }

    private static Report report(Maze maze, Solver solver, Subject subject, String cells) {
        return report(new Problem(maze, Order.DEFAULT, false).space(), solver, null, false, subject, cells);
    }

    private static Report strictly(Maze maze, Solver solver, String cells) {
        return report(new Problem(maze, Order.DEFAULT, false).space(), solver, null, true, VISITS, cells);
    }

    private static Report report(
            StateSpace moves, Solver solver, Heuristic heuristic, boolean strict, Subject subject, String cells) {
        return new Check(moves, solver, heuristic, strict, subject).judge().report(spots(cells));
    }

    private static Report.Wrong wrong(Report report) {
        return assertInstanceOf(Report.Wrong.class, report);
    }

    private static void assertWrong(int at, Cause cause, Report report) {
        assertEquals(
                Arrays.asList(at, cause),
                Arrays.asList(wrong(report).firstWrong(), wrong(report).cause()));
    }

    @Property(seed = "1", tries = 150)
    void randomChoicesAreAcceptedFromTheGoalOn(@ForAll long seed) {
        Problem problem = Exercises.problem(seed);
        Random random = new Random(seed);
        for (Solver solver : SOLVERS) {
            List<Integer> all = new Student(problem.space(), random).visits(solver);
            int needed = 1
                    + (int) all.stream()
                            .limit(all.size() - 1L)
                            .takeWhile(cell -> !problem.maze().isGoal(cell))
                            .count();
            for (int length : List.of(needed, random.nextInt(needed, all.size() + 1), all.size())) {
                assertTrue(check(problem, solver, VISITS, all.subList(0, length))
                        .report()
                        .valid());
            }
            assertWrong(
                    needed,
                    Cause.STOPPED_EARLY,
                    check(problem, solver, VISITS, all.subList(0, needed - 1)).report());
        }
    }

    @Property(seed = "1", tries = 150)
    void aRepeatOrAJumpIsFoundWhereItWasPlanted(@ForAll long seed) {
        Problem problem = Exercises.problem(seed);
        StateSpace moves = problem.space();
        Random random = new Random(seed);
        for (Solver solver : SOLVERS) {
            List<Integer> run = new Student(moves, random).visits(solver);
            int at = random.nextInt(1, run.size() + 1);
            List<Integer> before = List.copyOf(run.subList(0, at));
            List<Integer> illegal = IntStream.range(0, problem.maze().size())
                    .filter(cell -> before.contains(cell) || before.stream().noneMatch(from -> moves.joins(from, cell)))
                    .boxed()
                    .toList();
            run.add(at, illegal.get(random.nextInt(illegal.size())));
            assertEquals(
                    at + 1, wrong(check(problem, solver, VISITS, run).report()).firstWrong());
        }
    }

    /** On mazes this small, many random runs give every legal one, which says exactly what may follow each prefix. */
    @Property(seed = "1", tries = 12)
    void aPlantedVisitIsFoundJustWhereNoRunHasIt(@ForAll long seed) {
        Random random = new Random(seed);
        Maze maze = drawn(List.of("S../.../..G", ".../.S./#.G", "S2./1.3/.2G", "S.#./..#G")
                .get(random.nextInt(4)));
        Problem problem = new Problem(maze, Order.DEFAULT, false);
        Student student = new Student(new Problem(maze, Order.DEFAULT, false).space(), random);
        for (Solver solver : SOLVERS) {
            Set<List<Integer>> runs =
                    Stream.generate(() -> student.visits(solver)).limit(2000).collect(toSet());
            List<Integer> run = student.visits(solver);
            for (int at = 0; at < run.size(); at++) {
                List<Integer> prefix = run.subList(0, at);
                List<Integer> legal = runs.stream()
                        .filter(other -> other.subList(0, prefix.size()).equals(prefix))
                        .map(other -> other.get(prefix.size()))
                        .distinct()
                        .sorted()
                        .toList();
                for (int cell = 0; cell < maze.size(); cell++) {
                    List<Integer> planted = new ArrayList<>(run);
                    planted.add(at, cell);
                    Report.Wrong found =
                            wrong(check(problem, solver, VISITS, planted).report());
                    assertEquals(!legal.contains(cell), found.firstWrong() == at + 1);
                    assertTrue(legal.contains(cell) || found.legal().equals(legal));
                }
            }
        }
    }

    @Property(seed = "1", tries = 60)
    void itNamesExactlyTheOrdersThatGiveTheRun(@ForAll long seed) {
        Problem problem = Exercises.problem(seed);
        for (Solver solver : List.of(DFS, Solver.DFS_UNWIND, BFS, DIJKSTRA)) {
            Solution solution = solver.program(problem).run();
            List<Integer> visits = solution.visits().boxed().toList();
            List<Order> fitting = Order.all().stream()
                    .filter(order -> solver.program(new Problem(problem.maze(), order, problem.diagonals()))
                            .run()
                            .visits()
                            .boxed()
                            .toList()
                            .equals(visits))
                    .toList();
            Report report = check(problem, solver, VISITS, visits).report();
            assertEquals(fitting, assertInstanceOf(Report.Valid.class, report).orders(), solver.id());
            assertTrue(check(problem, solver, PATH, solution.path()).report().valid());
        }
    }

    @Test
    void theOrderOfSiblingsBindsTheirChildren() {
        Maze maze = drawn("..S../####G");
        assertTrue(report(maze, BFS, VISITS, "02 01 03 00 04 14").valid());
        assertTrue(report(maze, DIJKSTRA, VISITS, "02 01 03 04 00 14").valid());
        assertEquals(
                "Visit 4, (0, 4), is further back in the queue. It was added from (0, 3),"
                        + " and a cell added earlier, from (0, 1), is still waiting. This is a right search that goes level"
                        + " by level, but only the textbook's form is accepted here.",
                strictly(maze, BFS, "02 01 03 04 00 14").reason());
    }

    @Test
    void itRecognisesTheUsualCauses() {
        assertWrong(3, Cause.SWAPPED, report(LESSON, DFS, VISITS, LESSON_DFS.replaceAll("(\\d)(\\d)", "$2$1")));
        assertWrong(1, Cause.COUNTED_FROM_ONE, report(drawn("S./#G"), DFS, VISITS, "11 12 22"));
        assertWrong(1, Cause.SWAPPED_AND_FROM_ONE, report(drawn("S./#G"), DFS, VISITS, "11 21 22"));
        assertWrong(1, Cause.START_LEFT_OUT, report(LESSON, DFS, VISITS, LESSON_DFS.substring(3)));
        assertWrong(3, Cause.VISITED_TWICE, report(LESSON, DFS, VISITS, "00 10 00 01"));
        assertWrong(3, Cause.QUEUE_FOR_STACK, report(drawn("S./.G"), DFS, VISITS, "00 10 01 11"));
        assertWrong(3, Cause.STACK_FOR_QUEUE, report(drawn("S../..G"), BFS, VISITS, "00 10 11 12"));
        assertWrong(4, Cause.MARKED_ON_PUSH, strictly(drawn("G../#.S/#.."), DFS, "12 22 21 02 01 00"));
        assertWrong(3, Cause.COSTS_IGNORED, report(drawn("S9G/..."), DIJKSTRA, VISITS, "00 10 01 11 02"));
        assertWrong(4, Cause.STOPPED_EARLY, report(drawn("S.#./..#G"), BFS, VISITS, "00 10 01"));
    }

    @Test
    void anEstimateThatIsTooHighIsNamedBesideTheOtherBugsThatFit() {
        Maze maze = drawn("G4S/...");
        for (Subject subject : List.of(VISITS, PATH)) {
            assertTrue(wrong(report(maze, Solver.ASTAR, subject, "02 01 00"))
                    .causes()
                    .contains(Cause.HEURISTIC_TOO_HIGH));
            assertFalse(
                    wrong(report(maze, DIJKSTRA, subject, "02 01 00")).causes().contains(Cause.HEURISTIC_TOO_HIGH));
        }
        Report detour = report(drawn("G.S/..."), Solver.ASTAR, PATH, "02 12 11 10 00");
        assertFalse(wrong(detour).causes().contains(Cause.HEURISTIC_TOO_HIGH));
    }

    @Test
    void anIndexThatWrapsIsNamedOnlyIfPythonWouldGoThatWay() {
        Maze maze = drawn("S#G/.#./..#");
        assertWrong(2, Cause.INDEX_WRAPS, report(maze, BFS, VISITS, "00 -0 10 0-"));
        assertWrong(2, Cause.INDEX_WRAPS, report(maze, DFS, PATH, "00 0- 1-"));
        assertWrong(2, null, report(drawn("S.G/.#./#.."), BFS, VISITS, "00 -0 10 0-"));
    }

    @Test
    void aRepeatAloneIsNoCause() {
        assertWrong(3, null, report(LESSON, DFS, VISITS, "00 10 10 44"));
    }

    @Test
    void aSearchMayPrintItsWayBackOrPrintAsItPushes() {
        assertTrue(report(drawn("S.G/.##/.##"), DFS, VISITS, "00 10 20 10 00 01 02")
                .reason()
                .contains("prints its way back"));
        assertTrue(report(drawn("S.../.###/...G"), DFS, VISITS, "00 01 10 20 21 22 23")
                .reason()
                .contains("marks and prints on push"));
        assertWrong(2, Cause.PRINTED_BEFORE_TEST, report(drawn("S#/.G"), DFS, VISITS, "00 -0 01 10 00 11"));
    }

    @Test
    void anEarlyTestPassesOnlyIfItLosesNoCheaperRoute() {
        StateSpace level = new Problem(drawn("S../..G"), Order.DEFAULT, true).space();
        StateSpace muddy = new Problem(drawn("S.G/..9").withEnds(0, List.of(5)), Order.DEFAULT, true).space();
        assertTrue(report(level, DIJKSTRA, null, false, VISITS, "00 10 01 12").valid());
        assertWrong(4, Cause.GOAL_TESTED_EARLY, report(muddy, DIJKSTRA, null, false, VISITS, "00 10 01 12"));
    }

    @Property(seed = "1", tries = 60)
    void theEnginesAStarPassesWithItsHeuristic(@ForAll long seed) {
        Problem problem = Exercises.problem(seed);
        Solution solution = Solver.ASTAR.program(problem).run();
        for (Subject subject : Subject.values()) {
            List<Integer> cells = subject == PATH
                    ? solution.path()
                    : solution.visits().boxed().toList();
            Report report = new Check(problem.space(), Solver.ASTAR, problem.heuristic(), true, subject)
                    .judge()
                    .report(check(problem, BFS, subject, cells).spots());
            assertTrue(report.valid(), report.reason());
        }
    }

    @Test
    void aNamedHeuristicIsHeldTo() {
        StateSpace moves = new Problem(drawn("S../.../..G"), Order.DEFAULT, false).space();
        String straight = "00 01 02 12 22";
        assertTrue(report(moves, Solver.ASTAR, null, false, VISITS, straight).valid());
        assertWrong(
                3, Cause.OTHER_HEURISTIC, report(moves, Solver.ASTAR, Heuristic.EUCLIDEAN, false, VISITS, straight));
    }

    @Test
    void theRuleForCornersIsHeeded() {
        Maze maze = drawn("S#/.G");
        StateSpace keep = new Problem(maze, Order.DEFAULT, true, Corners.KEEP).space();
        StateSpace cut = new Problem(maze, Order.DEFAULT, true, Corners.CUT).space();
        assertTrue(report(cut, BFS, null, false, PATH, "00 11").valid());
        assertWrong(2, Cause.CORNERS_CUT, report(keep, BFS, null, false, PATH, "00 11"));
        assertWrong(2, Cause.DIAGONALS_LEFT_OUT, report(cut, BFS, null, false, PATH, "00 10 11"));
    }

    @Test
    void aPathMustBeARouteAndAsGoodAsItsSolverPromises() {
        Maze maze = drawn("S9G/...");
        assertEquals(
                "A valid route: it costs 4, and none is cheaper.",
                report(maze, DIJKSTRA, PATH, "00 10 11 12 02").reason());
        assertTrue(report(maze, DFS, PATH, "00 10 11 12 02").valid());
        assertEquals(
                "Cell 2, (1, 0), is a wrong turn: from (0, 0) the best route to a goal takes 2 moves,"
                        + " and the best through this cell takes 4 moves.",
                report(maze, BFS, PATH, "00 10 11 12 02").reason());
        assertWrong(2, Cause.COSTS_IGNORED, report(maze, DIJKSTRA, PATH, "00 01 02"));
        assertWrong(1, Cause.BACKWARDS, report(maze, BFS, PATH, "02 01 00"));
        assertWrong(3, Cause.PATH_CUT_SHORT, report(maze, BFS, PATH, "00 01"));
        assertEquals(3, wrong(report(maze, BFS, PATH, "00 10 12 02")).firstWrong());
        assertEquals(1, wrong(report(maze, BFS, PATH, "")).firstWrong());
        assertTrue(report(drawn("S#G"), BFS, PATH, "").valid());
        assertThrows(Refusal.class, () -> report(maze, Solver.TREMAUX, PATH, ""));
    }

    @Property(seed = "1", tries = 60)
    void aReplayEndsOnTheFaultWithTheLegalCellsRinged(@ForAll long seed, @ForAll Subject subject) {
        Problem problem = Exercises.problem(seed);
        Random random = new Random(seed);
        Solver solver = SOLVERS.get(random.nextInt(3));
        List<Integer> cells = new ArrayList<>(new Student(problem.space(), random).visits(solver));
        cells.add(
                random.nextInt(cells.size() + 1), random.nextInt(problem.maze().size() + 3));
        Handed handed = check(problem, solver, subject, cells.subList(0, random.nextInt(cells.size() + 1)));
        Trace<Report> trace = handed.check()
                .withStrict(random.nextBoolean())
                .replay(handed.spots())
                .trace();
        Cursor cursor = new Cursor(trace);
        Window all = Window.whole(problem.maze().grid());
        List<Frame> frames =
                trace.steps().map(step -> cursor.seek(step.number()).frame(all)).toList();
        Frame last = frames.get(frames.size() - 1);
        assertEquals(trace.result().finding(), last.caption());
        assertTrue(lineOf(trace.listings().in(Language.JAVA), last.step().kind()) >= 0);
        if (trace.result() instanceof Report.Wrong wrong) {
            assertEquals(wrong.firstWrong(), trace.total());
            assertEquals(
                    wrong.legal(),
                    IntStream.range(0, all.size())
                            .filter(cell -> last.board().look(cell).has(Mark.RINGED))
                            .boxed()
                            .toList());
        }
    }
}
