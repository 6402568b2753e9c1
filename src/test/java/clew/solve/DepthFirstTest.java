package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DepthFirstTest {
    private static final String LESSON = "S..../.#.#./#...#/..##./....G";

    @Test
    void takesTheNineteenStepsOfTheLesson() {
        Cursor cursor = new Cursor(Samples.trace(Solver.DFS, LESSON));
        List<String> steps = IntStream.rangeClosed(1, cursor.trace().total())
                .mapToObj(step -> String.join(
                        " ",
                        cursor.seek(step).step().kind(),
                        cursor.view().read("current"),
                        cursor.view().read("path-length"),
                        cursor.view().read("visited")))
                .toList();
        assertThat(steps).containsExactlyElementsOf("""
                start (0, 0) 1 1
                move (1, 0) 2 2
                dead-end (1, 0) 2 2
                backtrack (0, 0) 1 2
                move (0, 1) 2 3
                move (0, 2) 3 4
                move (1, 2) 4 5
                move (2, 2) 5 6
                move (2, 3) 6 7
                dead-end (2, 3) 6 7
                backtrack (2, 2) 5 7
                move (2, 1) 6 8
                move (3, 1) 7 9
                move (4, 1) 8 10
                move (4, 2) 9 11
                move (4, 3) 10 12
                move (4, 4) 11 13
                goal (4, 4) 11 13
                done (4, 4) 11 13
                """.lines().toList());
    }

    @Test
    void showsTheLessonsRouteOnlyAtTheLastStep() {
        List<Frame> frames = Samples.frames(Samples.trace(Solver.DFS, LESSON));
        assertThat(frames.subList(0, 18))
                .allMatch(frame -> cells(frame, CellState.ROUTE).isEmpty());
        assertThat(cells(frames.get(18), CellState.ROUTE)).hasSize(11);
        assertThat(Samples.trace(Solver.BFS, LESSON).result().moves()).isEqualTo(10);
    }

    @Test
    void theLessonsDeadEndsAreKeyMoments() {
        Trace<Solution> trace = Samples.trace(Solver.DFS, LESSON);
        assertThat(trace.steps().filter(new Cursor(trace).view()::isKeyMoment).map(Step::number))
                .containsExactly(3, 10, 18, 19);
    }

    @Test
    void unwindsTheLessonInThirtyOneSteps() {
        List<Integer> route = List.of(0, 1, 2, 7, 12, 11, 16, 15, 20, 21, 22, 23, 24);
        List<String> expected = new ArrayList<>(List.of("start 0", "move 5", "dead-end 5", "backtrack 0"));
        route.stream().skip(1).forEach(cell -> expected.add("move " + cell));
        expected.add("goal 24");
        IntStream.range(0, 13).forEach(i -> expected.add("unwind " + route.get(12 - i)));
        expected.add("done 24");

        List<Frame> frames = Samples.frames(Samples.trace(Solver.DFS_UNWIND, LESSON));
        assertThat(frames.stream()
                        .map(frame -> frame.step().kind() + " " + frame.step().cell()))
                .hasSize(31)
                .containsExactlyElementsOf(expected);
        for (int unwound = 0; unwound <= 13; unwound++) {
            assertThat(cells(frames.get(16 + unwound), CellState.ROUTE))
                    .containsExactlyInAnyOrderElementsOf(route.subList(13 - unwound, 13));
        }
    }

    /** The path is a simple route from the start to the current cell, and cells that leave it stay visited. */
    @Property(seed = "1", tries = 150)
    void theInvariantHoldsAtEveryStep(@ForAll(supplier = Samples.Problems.class) Problem problem) {
        StateSpace moves = problem.space();
        List<Integer> path = new ArrayList<>();
        Set<Integer> abandoned = new HashSet<>();
        for (Frame frame : Samples.frames(Solver.DFS.program(problem).trace())) {
            Step step = frame.step();
            switch (step.kind()) {
                case "start", "move" -> path.add(step.cell());
                case "backtrack" -> abandoned.add(path.remove(path.size() - 1));
                case "done", "no-path" -> {
                    return;
                }
                default -> {}
            }
            assertThat(path)
                    .startsWith(problem.maze().start())
                    .endsWith(step.cell())
                    .doesNotHaveDuplicates();
            assertThat(IntStream.range(1, path.size())).allMatch(i -> moves.joins(path.get(i - 1), path.get(i)));
            assertThat(cells(frame, CellState.PATH)).containsExactlyInAnyOrderElementsOf(path);
            assertThat(Set.copyOf(cells(frame, CellState.VISITED))).isEqualTo(abandoned);
        }
    }

    static List<Integer> cells(Frame frame, CellState state) {
        return IntStream.range(0, frame.board().size())
                .filter(cell -> frame.board().look(cell).state() == state)
                .boxed()
                .toList();
    }
}
