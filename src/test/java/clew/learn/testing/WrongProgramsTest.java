package clew.learn.testing;

import static clew.learn.testing.Rehearsal.lines;
import static clew.learn.testing.Rehearsal.list;
import static clew.learn.testing.Rehearsal.marking;
import static clew.learn.testing.Rehearsal.plan;
import static clew.learn.testing.Rehearsal.printing;
import static clew.learn.testing.Rehearsal.search;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Judge;
import clew.learn.check.Programs;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.output.Coordinates;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A wrong program fails, for a true reason, and on a small maze. */
class WrongProgramsTest {
    private static final Plan BFS = plan(Solver.BFS, null);

    static Stream<Programs.Kind> wrong() {
        return Arrays.stream(Programs.Kind.values()).filter(kind -> kind.bug != null);
    }

    private static Searched queue(Sketch maze) {
        return search(Programs.Kind.QUEUE, maze, 0);
    }

    private static List<Spot> changed(List<Spot> spots, UnaryOperator<Spot> change) {
        return spots.stream().map(change).toList();
    }

    @ParameterizedTest
    @MethodSource("wrong")
    void aBugIsShrunkAndItsReasonIsTrueOfTheMazeShown(Programs.Kind kind) {
        Rehearsal test = printing(
                plan(kind.solver, null), maze -> lines(search(kind, maze, 7).visits()));

        test.assertShrunk(kind.name());
        Sketch maze = test.failure().maze();
        List<Spot> visits = search(kind, maze, 7).visits();
        Judge judge =
                Transcript.of(maze, "", test.over().plan(), Coordinates.USUAL).visits().judge;
        assertThat(test.failure().spots()).isEqualTo(visits);
        if (kind != Programs.Kind.NOT_ADDING) { // it fails even with no terrain, where nothing can point to the costs
            assertThat(((Report.Wrong) judge.report(visits)).causes()).contains(kind.bug);
        }
        assertThat(test.result().reason())
                .endsWith(judge.report(visits).reason().replaceFirst(".*As visits: ", ""));
    }

    @Test
    void aStackForAQueueShowsInThePathInEveryDirectionOrder() {
        for (int order = 0; order < Order.all().size(); order++) {
            int seed = order;
            printing(
                            BFS,
                            maze -> list(search(Programs.Kind.STACK_AS_BFS, maze, seed)
                                    .path()))
                    .assertShrunk("order " + order);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ADDING_ONE", "NOT_ADDING", "BY_CELL", "LARGEST_FIRST", "GREEDY"})
    void aWrongHeapShowsInThePath(Programs.Kind kind) {
        printing(plan(kind.solver, null), maze -> list(search(kind, maze, 3).path()))
                .assertShrunk(kind.name());
    }

    @ParameterizedTest
    @EnumSource(names = {"VISITS_THEN_PATH", "TWO_LISTS", "TWO_BARE_LISTS", "TWO_HEADINGS", "VISITS_THEN_DRAWING"})
    void aPathNeverStandsInForWrongVisits(Style style) {
        Rehearsal test = printing(
                plan(Solver.DFS, null), maze -> style.print.apply(maze, search(Programs.Kind.QUEUE_AS_DFS, maze, 0)));

        test.assertShrunk(style.name());
        assertThat(test.result().reason()).contains("a queue in place of a stack", "--prints path");
    }

    @Test
    void norForVisitsUnderOtherNames() {
        printing(
                        BFS,
                        maze -> lines(changed(queue(maze).visits(), Spot::swapped))
                                + list(queue(maze).path()))
                .assertShrunk("swapped visits");
    }

    @Test
    void norDoRightVisitsStandInForAWrongPath() {
        Rehearsal test = printing(
                BFS,
                maze -> lines(queue(maze).visits())
                        + list(search(Programs.Kind.STACK, maze, 0).path()));

        test.assertShrunk("a long path");
        assertThat(test.result().reason()).contains("wrong turn", "--prints visits");
    }

    @Test
    void cellsThatAreCalledAPathAreHeldToThat() {
        Rehearsal test = printing(BFS, maze -> "Path: " + list(queue(maze).visits()));

        test.assertShrunk("visits as a path");
        assertThat(test.result().reason()).contains("--prints visits");
    }

    @Test
    void coordinatesThatAreSwappedOnSomeMazesFail() {
        Rehearsal test = printing(
                BFS,
                maze -> list(changed(queue(maze).path(), spot -> maze.rows() > maze.cols() ? spot.swapped() : spot)));

        test.assertShrunk("swapped");
        assertThat(test.result().reason()).contains("rows and columns swapped");
        assertThat(test.failure().maze().rows())
                .isGreaterThan(test.failure().maze().cols());
    }

    @Test
    void aDepthFirstPathWithoutItsGoalDoesNotPassAsVisits() {
        Rehearsal test = printing(plan(Solver.DFS, null), maze -> {
            List<Spot> path = search(Programs.Kind.RECURSION, maze, 0).path();
            return path.isEmpty() ? "No path" : list(path.subList(0, path.size() - 1));
        });

        test.assertShrunk("cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"S", "G", "SG"})
    void theEndsAloneAreNoWayToSayThatThereIsNoPath(String ends) {
        for (boolean withVisits : List.of(false, true)) {
            Rehearsal test = printing(
                    BFS,
                    maze -> (withVisits ? lines(queue(maze).visits()) : "")
                            + list(
                                    maze.hasPath()
                                            ? queue(maze).path()
                                            : ends.chars()
                                                    .mapToObj(end -> maze.spot(
                                                            maze.cells().indexOf(end)))
                                                    .toList()));

            test.assertShrunk(ends);
            assertThat(test.failure().maze().hasPath()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "No path", "[]", "Hello, world", "(0, 0)", "ECHO", "START AND GOAL"})
    void aProgramThatDoesNotSearchScoresNextToNothing(String output) {
        Rehearsal test = printing(marking(Solver.BFS), maze -> switch (output) {
            case "ECHO" -> Symbols.USUAL.write(maze);
            case "START AND GOAL" -> list(List.of(maze.spot(maze.start()), maze.spot(maze.goal())));
            default -> output;
        });

        test.assertShrunk(output);
        assertThat(Score.passed(test.result().kinds())).isLessThanOrEqualTo(output.startsWith("START") ? 1 : 0);
    }

    @Test
    void aScoreByKindTellsWhatIsWrong() {
        Rehearsal test =
                printing(marking(Solver.DIJKSTRA), maze -> list(queue(maze).path()));

        assertThat(test.result().kinds())
                .filteredOn(score -> score.passed() < score.total())
                .extracting(Score::name)
                .containsExactly("With terrain");
        assertThat(test.result().report()).contains("With terrain", "Replay", "A digit is the cost");
    }

    @Test
    void aBugThatNeedsALargeMazeGetsTheSmallestThatShowsIt() {
        Rehearsal test = printing(
                BFS, maze -> maze.cols() > 10 ? "No path" : list(queue(maze).path()));

        assertThat(test.failure().maze().cols()).isEqualTo(11);
        assertThat(test.failure().maze().rows()).isOne();
    }

    @Test
    void aLimitOnCellsShowsOnTheLargeMazeWhereMuchOutputIsNoFault() {
        MazeSet set = new MazeSet(BFS);
        Sketch large = set.maze(9);
        Habit habit = Habit.UNKNOWN.after(set.maze(0), lines(queue(set.maze(0)).visits()), BFS);
        Examiner examiner = new Examiner(BFS, habit, large);
        List<Spot> visits = queue(large).visits();
        String some = lines(visits.subList(0, 100));

        assertThat(visits).hasSizeGreaterThan(250);
        assertThat(examiner.judge(Rehearsal.printed(some), 10)).isPresent();
        assertThat(examiner.judge(new ProgramRun(ProgramRun.Ended.OUTPUT, 0, 1, some, ""), 10))
                .isEmpty();
        assertThat(examiner.judge(new ProgramRun(ProgramRun.Ended.OUTPUT, 0, 1, some + some, ""), 10))
                .isPresent();
    }

    @Test
    void shrinkingStopsAtTwoHundredRuns() {
        Sketch only = new MazeSet(BFS).maze(8);
        Rehearsal test =
                printing(BFS, maze -> maze.equals(only) ? "" : list(queue(maze).path()));

        assertThat(test.failure().maze()).isEqualTo(only);
        assertThat(test.result().runs()).isBetween(190, 200);
        assertThat(test.turns().subList(9, test.turns().size()))
                .extracting(Turn.Next::maze)
                .doesNotHaveDuplicates();
    }
}
