package clew.learn.testing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Programs;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A whole test of a program that is only a function here, with the part of the runner played. */
record Rehearsal(Turn.Over over, TestResult result, List<Turn.Next> turns) {
    static Plan plan(Solver solver, @Nullable Subject prints) {
        return new Plan(solver, prints, Symbols.USUAL, false, Plan.USUAL_SEED, Plan.USUAL_SECONDS);
    }

    static Plan marking(Solver solver) {
        return new Plan(solver, null, Symbols.USUAL, true, Plan.USUAL_SEED, Plan.USUAL_SECONDS);
    }

    static Rehearsal printing(Plan plan, Function<Sketch, String> program) {
        return of(plan, next -> printed(program.apply(maze(next))));
    }

    static Rehearsal of(Plan plan, Function<Turn.Next, ProgramRun> program) {
        List<Turn.Next> turns = new ArrayList<>();
        Turn turn = new Tester(plan).begin();
        while (turn instanceof Turn.Next next) {
            turns.add(next);
            assertThat(turns.size()).isLessThanOrEqualTo(200);
            turn = new Tester(plan).after(next.state(), program.apply(next));
        }
        Turn.Over over = (Turn.Over) turn;
        assertThat(over.runs()).isEqualTo(turns.size());
        return new Rehearsal(over, TestResult.of(over, failure -> "http://clew.example/link"), turns);
    }

    static Sketch maze(Turn.Next next) {
        return Sketch.of(next.maze().replace('\n', '/'));
    }

    static ProgramRun printed(String output) {
        return new ProgramRun(ProgramRun.Ended.EXIT, 0, 0.05, output, "");
    }

    static Searched search(Programs.Kind kind, Sketch maze, int seed) {
        Order order = Order.all().get(seed % Order.all().size());
        Programs run = new Programs(kind, new Problem(maze.maze(), order, false).space(), new Random(seed));
        return new Searched(run.visits(), run.path(), run.events);
    }

    static String lines(List<Spot> spots) {
        return spots.stream().map(spot -> spot.name() + "\n").collect(joining());
    }

    static String list(List<Spot> spots) {
        return spots.stream().map(Spot::name).toList() + "\n";
    }

    Failure failure() {
        return requireNonNull(over.failure(), "It passed");
    }

    void assertPassed(String what) {
        assertThat(result.passed()).as("%s: %s", what, result.report()).isTrue();
    }

    void assertShrunk(String what) {
        assertThat(result.passed()).as("%s passed", what).isFalse();
        assertThat(failure().maze().size()).as("%s: %s", what, result.report()).isLessThanOrEqualTo(12);
    }
}
