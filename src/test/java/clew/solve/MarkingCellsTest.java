package clew.solve;

import static clew.testing.Highlights.lineOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.learn.Tools;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.catalogue.MarkedListings;
import clew.solve.catalogue.Solver;
import clew.space.Estimate;
import clew.space.Marking;
import clew.space.Order;
import clew.space.Problem;
import clew.space.Rules;
import clew.space.StateSpace;
import clew.testing.Needs;
import clew.testing.RandomMazes;
import clew.trace.Step;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Resources;
import clew.view.Cursor;
import clew.view.Mark;
import clew.view.Window;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** The mistake is really run, and all that is said of it is true. */
class MarkingCellsTest {
    private static final List<Solver> SOLVERS =
            Arrays.stream(Solver.values()).filter(Solver::canMarkCells).toList();

    private static final List<Problem> PROBLEMS = IntStream.range(0, 200)
            .mapToObj(seed -> seed % 3 == 0 ? roomy(seed) : RulesTest.mixture(seed))
            .map(problem -> marking(problem, Marking.CELLS))
            .filter(problem -> problem.rules().marksCells())
            .toList();

    /** With many routes, so that the mistake often finds a worse one. */
    private static Problem roomy(int seed) {
        Maze maze = RandomMazes.on(new Grid(8, 8), Walls.BLOCK, seed % 2 == 0 ? 45 : 20, true, 1, 977L * seed);
        Rules rules = seed % 2 == 0 ? Rules.NONE.breaking(1) : Rules.NONE.turning(Cost.of(9), Direction.UP);
        return new Problem(maze, Order.DEFAULT, false).with(rules);
    }

    private static Problem marking(Problem problem, Marking what) {
        return problem.with(problem.rules().marking(what));
    }

    @Test
    void theEndingIsTrueAndTheLossIsTheKeyMoment() {
        int lost = 0;
        int worse = 0;
        int lucky = 0;
        for (Problem problem : PROBLEMS) {
            RuleOracle oracle = new RuleOracle(marking(problem, Marking.STATES));
            OptionalLong least = oracle.leastCost();
            for (Solver solver : SOLVERS) {
                Trace<Solution> trace = solver.program(problem).trace();
                Solution solution = trace.result();
                String ending = Samples.lastCaption(trace);
                assertThat(solution.outcome()).isNotEqualTo(Outcome.NO_PATH);
                assertThat(solver.guarantees(problem)).isEmpty();
                if (!solution.found()) {
                    assertThat(ending).contains(least.isPresent() ? "That is wrong" : "proves nothing");
                    assertLoss(trace, least.isPresent());
                    lost += least.isPresent() ? 1 : 0;
                } else if (solver == Solver.DIJKSTRA) {
                    boolean right = solution.cost() == least.orElseThrow();
                    assertThat(solution.cost()).isGreaterThanOrEqualTo(least.orElseThrow());
                    assertThat(ending).contains(right ? "got away with it" : " " + Cost.text(least.orElseThrow()));
                    assertLoss(trace, !right);
                    worse += right ? 0 : 1;
                    lucky += right ? 1 : 0;
                } else if (solver == Solver.BFS && !problem.rules().turns()) {
                    assertLoss(trace, solution.moves() > oracle.fewestMoves().orElseThrow());
                }
            }
        }
        assertThat(List.of(lost, worse, lucky)).allMatch(count -> count > 2);
    }

    private static void assertLoss(Trace<Solution> trace, boolean expected) {
        Cursor cursor = new Cursor(trace);
        List<Step> losses = trace.steps()
                .filter(step -> step.kind().equals("discard") && cursor.view().isKeyMoment(step))
                .toList();
        assertThat(losses).hasSize(expected ? 1 : 0);
        for (Step loss : losses) {
            String name = cursor.view().name(loss.other());
            assertThat(cursor.seek(loss.number()).caption()).contains(name, "the answer is lost");
            assertThat(cursor.seek(trace.total()).caption()).contains(name + ", which step " + loss.number() + " ");
            assertThat(cursor.board(Window.whole(cursor.view().shape()))
                            .look(cursor.view().cellOf(loss.other()))
                            .has(Mark.RINGED))
                    .isTrue();
        }
    }

    @Test
    void everyKindOfStepHasACaptionAndALineAndEveryLineFits() {
        for (Solver solver : SOLVERS) {
            for (Problem problem : PROBLEMS.subList(0, 15)) {
                Trace<Solution> trace = solver.program(problem).trace();
                assertThat(Samples.frames(trace))
                        .allMatch(frame -> !frame.caption().contains("{"));
                for (Listing listing : trace.listings().all()) {
                    assertThat(trace.kinds()).allMatch(kind -> lineOf(listing, kind) >= 0);
                    assertThat(listing.lines().get(lineOf(listing, "discard")).changed())
                            .isTrue();
                    assertThat(listing.lines())
                            .allMatch(line ->
                                    line.text().length() <= 56 && !line.text().contains("@"));
                }
            }
        }
    }

    /** The Python listings, on each problem's states as a table. ListingsRunTest runs those of the other languages. */
    @Test
    void theListingsMakeTheSameMistake(@TempDir Path folder) throws Exception {
        List<Object> jobs = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (Solver solver : List.of(Solver.DFS, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR)) {
            Tools.write(folder.resolve(solver.id() + ".py"), MarkedListings.source(solver.id(), Language.PYTHON));
            for (Problem problem : PROBLEMS.subList(0, 60)) {
                Solution solution = solver.program(problem).run();
                jobs.add(List.of(solver.id(), table(problem.space())));
                expected.add(solution.visits().boxed().toList() + " " + solution.path());
            }
        }
        Tools.write(folder.resolve("jobs.json"), JsonMapper.shared().writeValueAsString(jobs));
        for (String file : List.of("maze.py", "states.py")) {
            Tools.write(folder.resolve(file), Resources.text("harness/" + file));
        }
        assertThat(Tools.run(folder, Needs.program("python3"), "states.py").lines())
                .containsExactlyElementsOf(expected);
    }

    private record Row(int state, int place, boolean goal, long h, Map<Integer, Long> moves) {}

    /** A row for each state that can be reached, the start first. */
    private static List<Row> table(StateSpace space) {
        Estimate h = space.estimate();
        Map<Integer, Row> rows = new LinkedHashMap<>();
        List<Integer> waiting = new ArrayList<>(List.of(space.start()));
        for (int i = 0; i < waiting.size(); i++) {
            rows.computeIfAbsent(waiting.get(i), state -> {
                Map<Integer, Long> moves = new LinkedHashMap<>();
                Arrays.stream(space.neighbours(state)).forEach(near -> moves.put(near, space.cost(state, near)));
                waiting.addAll(moves.keySet());
                return new Row(state, space.cell(state), space.isGoal(state), h.from(state), moves);
            });
        }
        return List.copyOf(rows.values());
    }

    @Test
    void itChangesNothingWithoutLayersAndOtherSolversRefuseIt() {
        Problem plain = new Problem(Samples.drawn("S.#/..G"), Order.DEFAULT, false);
        assertThat(marking(plain, Marking.CELLS)).isEqualTo(plain);
        Problem layered = plain.with(Rules.NONE.breaking(1).marking(Marking.CELLS));
        assertThatThrownBy(() -> Solver.GREEDY.program(layered)).hasMessageContaining("mark states, not cells");
        assertThat(Solver.BFS.promise(layered)).contains("may miss");
    }
}
