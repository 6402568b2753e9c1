package clew.learn.testing;

import static clew.learn.testing.Rehearsal.plan;
import static clew.learn.testing.Rehearsal.printing;
import static clew.learn.testing.Rehearsal.search;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Programs;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.PrintStyle;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A right program passes, in every form of search and however it prints. */
class RightProgramsTest {
    private static final List<Programs.Kind> RIGHT = Arrays.stream(Programs.Kind.values())
            .filter(kind -> kind.bug == null)
            .toList();

    static List<Programs.Kind> right() {
        return RIGHT;
    }

    @ParameterizedTest
    @MethodSource("right")
    void everyFormPasses(Programs.Kind kind) {
        for (Style style : List.of(Style.VISITS, Style.PATH_IN_A_LIST, Style.VISITS_THEN_PATH)) {
            int seed = 5 * RIGHT.indexOf(kind) + style.name().length();
            printing(plan(kind.solver, null), maze -> style.print.apply(maze, search(kind, maze, seed)))
                    .assertPassed(style.name());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyStylePassesWhetherOrNotItIsDeclared(Style style) {
        List<@Nullable Subject> declared = style.subject == null
                ? Arrays.asList(null, Subject.VISITS, Subject.PATH)
                : Arrays.asList(null, style.subject);
        int seed = 3 * List.of(Style.values()).indexOf(style);
        for (Subject subject : declared) {
            Programs.Kind kind = RIGHT.get(++seed % RIGHT.size());
            int order = seed;
            printing(plan(kind.solver, subject), maze -> style.print.apply(maze, search(kind, maze, order)))
                    .assertPassed(kind + " as " + subject);
        }
    }

    @Test
    void debuggingLinesInAnyLanguagePass() {
        for (int seed = 0; seed < 2 * RIGHT.size(); seed++) {
            Programs.Kind kind = RIGHT.get(seed % RIGHT.size());
            int student = seed;
            printing(plan(kind.solver, null), maze -> {
                        Searched run = search(kind, maze, student);
                        return new PrintStyle(maze.maze(), new Random(7919L * student))
                                .print(run.events(), run.path(), false);
                    })
                    .assertPassed(kind + " with seed " + seed);
        }
    }

    @Test
    void theFirstMazesShowVisitsInEveryDirectionOrder() {
        Plan plan = plan(Solver.DFS, null);
        for (int order = 0; order < Order.all().size(); order++) {
            for (Programs.Kind kind : RIGHT) {
                Sketch maze = new MazeSet(plan).maze(order % 2);
                String output = Rehearsal.lines(search(kind, maze, order).visits());
                assertThat(Habit.UNKNOWN
                                .after(maze, output, plan(kind.solver, null))
                                .prints())
                        .as("%s in order %d", kind, order)
                        .isEqualTo(Habit.Prints.VISITS);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"No path,''", "'',No path to the goal"})
    void toSayThatThereIsNoPathWithStatusOneIsNoCrash(String output, String errors) {
        Rehearsal.of(plan(Solver.BFS, null), next -> {
                    List<Spot> path =
                            search(Programs.Kind.QUEUE, Rehearsal.maze(next), 0).path();
                    return path.isEmpty()
                            ? new ProgramRun(ProgramRun.Ended.EXIT, 1, 0.05, output, errors)
                            : Rehearsal.printed(Rehearsal.list(path));
                })
                .assertPassed("status 1");
    }
}
