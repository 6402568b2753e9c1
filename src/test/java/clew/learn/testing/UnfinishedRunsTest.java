package clew.learn.testing;

import static clew.learn.testing.Rehearsal.marking;
import static clew.learn.testing.Rehearsal.maze;
import static clew.learn.testing.Rehearsal.plan;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Programs;
import clew.learn.testing.ProgramRun.Ended;
import clew.solve.catalogue.Solver;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Crashes, time-outs and endless output. The times are only reported, so nothing here waits. */
class UnfinishedRunsTest {
    private static ProgramRun right(Turn.Next next, double seconds) {
        String path = Rehearsal.list(
                Rehearsal.search(Programs.Kind.QUEUE, maze(next), 0).path());
        return seconds > next.seconds() ? hung(next) : new ProgramRun(Ended.EXIT, 0, seconds, path, "");
    }

    private static ProgramRun hung(Turn.Next next) {
        return new ProgramRun(Ended.TIME, -9, next.seconds(), "", "");
    }

    private static ProgramRun crashed(long status, String errors) {
        return new ProgramRun(Ended.EXIT, status, 0.05, "", errors);
    }

    private static double spent(Rehearsal test, Function<Turn.Next, ProgramRun> program) {
        return test.turns().stream()
                .map(program)
                .mapToDouble(ProgramRun::seconds)
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | Traceback (most recent call last):~  File "/a/b.py", line 9, in <module>~    f()~  File "/a/b.py", line 4, in f~    g[r]~IndexError: list index out of range | crashed: IndexError: list index out of range (b.py, line 4).
            1 | Exception in thread "main" java.lang.NullPointerException: no row~ at java.base/java.util.Objects.x(Objects.java:2)~ at Bfs.go(Bfs.java:31)~ at Bfs.main(Bfs.java:5) | crashed: NullPointerException: no row (Bfs.java, line 31).
            1 | Bfs.java:3: error: ';' expected~  int x~       ^~1 error~error: compilation failed | crashed: Bfs.java:3: error: ';' expected.
            1 | /a/b.js:7~  g[r][c]~  ^~~TypeError: no row~    at go (/a/b.js:7:3)~    at Module._compile (node:internal/loader:12:4)~~Node.js v20 | crashed: TypeError: no row (b.js, line 7).
            255 | reading~Died at b.pl line 3. | crashed: Died at b.pl line 3.
            -11 | `` | segmentation fault
            139 | `` | segmentation fault
            3 | `` | exit status 3
            """)
    void aCrashIsToldByItsTellingLine(long status, String errors, String told) {
        assertThat(Crash.reason(crashed(status, errors.replace('~', '\n')))).contains(told);
    }

    @Test
    void aProgramThatLacksItsArgumentIsToldOfTheBraces() {
        String python = "  File \"b.py\", line 3, in <module>\n    open(sys.argv[1])\n         ~~~~~~~~^^^\n";
        String java = "java.lang.ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0";

        assertThat(Crash.reason(crashed(1, python + "IndexError: list index out of range")))
                .contains("{}");
        assertThat(Crash.reason(crashed(1, java))).contains("{}");
        assertThat(Crash.reason(crashed(1, python + "UnicodeDecodeError: no"))).doesNotContain("{}");
    }

    @Test
    void aStackTooDeepForItsHeadingToBeSentIsToldToo() {
        assertThat(Crash.reason(crashed(1, "va:12)\n" + "\tat Dfs.go(Dfs.java:12)\n".repeat(80))))
                .contains("endless recursion (Dfs.java, line 12)");
    }

    @Test
    void aCrashKeepsItsCauseWhileTheMazeShrinks() {
        Rehearsal test = Rehearsal.of(plan(Solver.BFS, null), next -> {
            Sketch maze = maze(next);
            return maze.rows() == 1
                    ? crashed(1, "OtherError: one row")
                    : maze.hasPath() ? right(next, 0.05) : crashed(1, "KeyError: " + maze.goal());
        });

        test.assertShrunk("a crash");
        assertThat(test.result().reason())
                .contains("KeyError: " + test.failure().maze().goal() + ". This maze has no path");
    }

    @Test
    void aCrashOnTheFirstMazesCostsOnlyThose() {
        Rehearsal test = Rehearsal.of(
                marking(Solver.DFS),
                next -> MazeSet.showsHabit(maze(next))
                        ? crashed(1, "Error")
                        : Rehearsal.printed(Rehearsal.lines(Rehearsal.search(Programs.Kind.RECURSION, maze(next), 0)
                                .visits())));

        assertThat(Score.passed(test.result().kinds())).isEqualTo(24);
    }

    @Test
    void whatAProgramWritesCannotSteerTheTerminal() {
        Rehearsal test = Rehearsal.of(
                plan(Solver.BFS, null),
                next -> crashed(1, "\033[31mError\033]0;title\007\b\u202e\u009b: " + "x".repeat(5000)));

        assertThat(test.result().report().replace("\n", ""))
                .doesNotContainPattern("[\\p{Cc}\\p{Cf}]")
                .hasSizeLessThan(900);
    }

    @Test
    void endlessOutputIsReplayedUpToWhereItGoesRound() {
        Rehearsal test = Rehearsal.of(plan(Solver.DFS, null), next -> {
            Sketch maze = maze(next);
            String start = maze.spot(maze.start()).name() + "\n";
            return new ProgramRun(Ended.OUTPUT, -9, 0.1, start.repeat(9000), "");
        });

        test.assertShrunk("endless");
        assertThat(test.result().reason()).contains("endless", "came already");
        assertThat(test.failure().spots()).isNotEmpty();
    }

    @Test
    void aProgramThatAlwaysHangsIsMarkedInUnderAMinute() {
        Rehearsal test = Rehearsal.of(marking(Solver.BFS), UnfinishedRunsTest::hung);

        test.assertShrunk("hangs");
        assertThat(spent(test, UnfinishedRunsTest::hung)).isLessThan(60);
        assertThat(test.result().report()).contains("after 10 seconds", "23 mazes could not be tried");
    }

    @Test
    void aQuickProgramThatHangsWithNoPathLosesOnlyThatKindAndLittleTime() {
        Function<Turn.Next, ProgramRun> program = next -> maze(next).hasPath() ? right(next, 0.05) : hung(next);
        Rehearsal test = Rehearsal.of(marking(Solver.BFS), program);

        test.assertShrunk("hangs");
        assertThat(Score.passed(test.result().kinds())).isEqualTo(22);
        assertThat(spent(test, program)).isLessThan(30);
    }

    @Test
    void aSlowStartIsNoTimeOut() {
        Random load = new Random(1);
        Rehearsal test = Rehearsal.of(
                marking(Solver.BFS),
                next -> maze(next).cols() == 13 ? hung(next) : right(next, 1.5 + 4 * load.nextDouble()));

        assertThat(test.failure().maze().cols()).isEqualTo(13);
        assertThat(Score.passed(test.result().kinds())).isEqualTo(24);
    }

    @Test
    void aSmallMazeThatWasOnlyStoppedTooSoonIsNotBlamed() {
        Rehearsal test = Rehearsal.of(plan(Solver.BFS, null), next -> {
            Sketch maze = maze(next);
            return maze.cols() == 13 ? hung(next) : right(next, maze.size() < 12 ? 2 : 0.05);
        });

        assertThat(test.failure().maze().cols()).isEqualTo(13);
    }

    @Test
    void theSlowestProgramIsMarkedWellWithinTenMinutes() {
        Function<Turn.Next, ProgramRun> program =
                next -> maze(next).size() > 150 ? new ProgramRun(Ended.EXIT, 0, 9.9, "", "") : right(next, 9.9);

        assertThat(spent(Rehearsal.of(marking(Solver.DIJKSTRA), program), program))
                .isLessThan(360);
    }
}
