package clew.solve;

import static clew.shape.Shape.NONE;
import static clew.testing.Highlights.lineOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.solve.catalogue.Guarantee;
import clew.solve.catalogue.Solver;
import clew.space.Estimate;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Step;
import clew.trace.Trace;
import clew.trace.listing.Listing;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Look;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every solver must do. A solver comes under it by being in the catalogue. */
class SolverContractTest {
    @Property(seed = "1", tries = 700)
    void keepsItsGuarantees(@ForAll(supplier = Samples.Problems.class) Problem any) {
        for (Solver solver : Solver.values()) {
            if (solver.runsOn(any.maze().shape())) {
                checkResult(solver, Samples.suited(any, solver));
            } else {
                assertThatThrownBy(() -> solver.program(any)).hasMessageStartingWith(solver.title() + " needs ");
            }
        }
    }

    @Property(seed = "1", tries = 400)
    void anEstimateIsTooHighExactlyWhereThatIsPointedOut(@ForAll long seed) {
        Maze maze = RandomMazes.notPlainSquare(seed);
        double weight = maze.shape() instanceof Graph ? Math.floorMod(seed, 5) / 2.0 : 1;
        Problem problem = new Problem(maze, Order.DEFAULT, false).weighted(weight);
        Oracle oracle = new Oracle(problem);
        Estimate estimate = problem.space().estimate();

        assertThat(maze.shape()
                        .cells()
                        .filter(cell -> Cost.value(estimate.from(cell)) > oracle.leastCostFrom(cell) + 1e-9))
                .containsExactlyInAnyOrderElementsOf(problem.estimateFaults().tooHigh());
    }

    @Property(seed = "1", tries = 300)
    void aWeightCostsNoMoreThanItsPromiseSays(
            @ForAll(supplier = Samples.Problems.class) Problem any, @ForAll Random random) {
        Problem problem = any.weighted(List.of(0.0, 0.5, 1.3, 3.0).get(random.nextInt(4)));
        for (Solver solver : List.of(Solver.ASTAR, Solver.IDA_STAR)) {
            checkResult(solver, problem);
            Solution solution = Samples.run(solver, problem);
            if (solution.found() && solver.promise(problem).contains("at most")) {
                assertThat(Cost.value(solution.cost()))
                        .isLessThan(problem.weight() * new Oracle(problem).leastCost() + 1e-6);
            }
        }
    }

    @Property(seed = "1", tries = 150)
    void aSpreadTakesAnyNumberOfStarts(@ForAll(supplier = Samples.Problems.class) Problem any, @ForAll Random random) {
        Maze maze = any.maze();
        List<Integer> starts = maze.shape()
                .cells()
                .filter(cell -> !maze.isWall(cell) && random.nextInt(8) == 0)
                .boxed()
                .toList();
        checkResult(
                Solver.SPREAD,
                new Problem(maze.withEnds(starts, List.of()), any.order(), any.diagonals(), any.corners()));
    }

    @ParameterizedTest
    @EnumSource
    void solvesWhatEveryGeneratorMakes(Generator generator) {
        for (Walls walls : Walls.values()) {
            for (int loops : List.of(0, 60)) {
                Maze maze = new Recipe(generator, new Grid(6, 9), 1, walls, loops, 0, GrowthRule.DEFAULT, 25).make();
                for (Solver solver : Solver.values()) {
                    checkResult(solver, new Problem(maze, solver.defaultOrder(), false));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"REGIONS", "SPREAD"})
    void takesNoMoveWhenTheStartIsAGoal(Solver solver) {
        Maze maze = Samples.drawn("S../.../..G").withEnds(4, List.of(0, 4));
        Solution solution =
                solver.program(new Problem(maze, solver.defaultOrder(), true)).run();
        assertThat(solution.path()).containsExactly(4);
        assertThat(solution.cost()).isZero();
    }

    static void checkResult(Solver solver, Problem problem) {
        Solution solution = Samples.run(solver, problem);
        Oracle oracle = new Oracle(problem);
        solution.finding().ifPresent(finding -> FindingChecks.check(finding, solution.outcome(), problem, oracle));
        assertThat(solution.outcome() == Outcome.COMPLETE).isNotEqualTo(solver.seeksRoute());
        Set<Guarantee> sure = solver.guarantees(problem);
        if (sure.contains(Guarantee.FINDS_PATH) || (solver.forgets() && solution.outcome() != Outcome.GAVE_UP)) {
            assertThat(solution.outcome())
                    .as(solver.id())
                    .isEqualTo(oracle.hasPath() ? Outcome.FOUND : Outcome.NO_PATH);
        } else {
            assertThat(solution.outcome()).as(solver.id()).isNotEqualTo(Outcome.NO_PATH);
        }
        List<Integer> path = solution.path();
        if (!solution.found()) {
            assertThat(path).isEmpty();
            return;
        }
        assertThat(path).as(solver.id()).startsWith(problem.maze().start()).doesNotHaveDuplicates();
        assertThat(path.stream().filter(problem.maze()::isGoal)).containsExactly(path.get(path.size() - 1));
        assertThat(Cost.value(solution.cost())).isCloseTo(oracle.costOf(path), within(1e-6));
        if (sure.contains(Guarantee.FEWEST_MOVES)) {
            assertThat(solution.moves()).as(solver.id()).isEqualTo(oracle.fewestMoves());
        }
        if (sure.contains(Guarantee.LEAST_COST)) {
            assertThat(Cost.value(solution.cost())).as(solver.id()).isCloseTo(oracle.leastCost(), within(1e-6));
        }
    }

    @Property(seed = "1", tries = 600)
    void tracingChangesNothing(@ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        Trace<Solution> trace = Samples.shortTrace(solver, any);
        Solution untraced = trace.program().run();
        assertThat(trace.result()).usingRecursiveComparison().isEqualTo(untraced);
        assertThat(trace.steps()
                        .filter(Step::expands)
                        .mapToInt(Step::cell)
                        .distinct()
                        .toArray())
                .isEqualTo(untraced.visits().toArray());
        Frame last = Samples.frame(new Cursor(trace), trace.total());
        assertThat(last.step().kind())
                .isEqualTo(untraced.found() ? "done" : untraced.outcome().id());
        assertThat(slots(last).filter(cell -> last.board().look(cell).state() == CellState.ROUTE))
                .containsExactlyInAnyOrderElementsOf(untraced.path());
    }

    @Property(seed = "1", tries = 360)
    void aFrameIsTheSameHoweverItIsReached(
            @ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        Trace<Solution> trace = Samples.shortTrace(solver, any);
        List<Frame> forward = Samples.frames(trace);
        Cursor cursor = new Cursor(trace);
        IntStream backward = IntStream.iterate(trace.total(), step -> step >= 1, step -> step - 1);
        IntStream seeking = new Random(1).ints(20, 1, trace.total() + 1);
        IntStream.concat(backward, seeking)
                .forEach(step -> assertThat(Samples.frame(cursor, step)).isEqualTo(forward.get(step - 1)));
    }

    @Property(seed = "1", tries = 480)
    void everyStepIsExplainedAndFitsThePlayer(
            @ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        Trace<Solution> trace = Samples.shortTrace(solver, any);
        for (Listing listing : trace.listings().all()) {
            assertThat(trace.kinds()).allMatch(kind -> lineOf(listing, kind) >= 0, "has a line");
        }
        List<Frame> frames = Samples.frames(trace);
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            assertThat(frame.caption()).hasSizeBetween(10, 130).endsWith(".").doesNotContain("{", "–");
            assertThat(frame.caption().contains("cell") && any.maze().shape() instanceof Graph)
                    .as(frame.caption())
                    .isFalse();
            assertThat(frame.variables()).hasSizeLessThanOrEqualTo(6);
            assertThat(frame.panels()).hasSizeLessThanOrEqualTo(2).allMatch(panel -> panel.more() >= 0);
            assertThat(slots(frame)
                            .allMatch(cell -> frame.board().look(cell).label().length() <= 4))
                    .isTrue();
            if (i > 0 && !Set.of("done", "reflood").contains(frame.step().kind())) {
                Frame before = frames.get(i - 1);
                assertThat(slots(frame).filter(cell -> !frame.board().sameAt(cell, before.board())))
                        .as("cells changed by %s", frame.step())
                        .hasSizeLessThanOrEqualTo(any.maze().isSquare() ? 6 : 9);
            }
        }
    }

    @Property(seed = "1", tries = 240)
    void theLegendExplainsEveryStateAndMark(
            @ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        Trace<Solution> trace = Samples.shortTrace(solver, any);
        Set<String> explained = new Cursor(trace)
                .view().legend().stream().flatMap(key -> symbols(key.look())).collect(Collectors.toSet());
        Set<String> drawn = Samples.frames(trace).stream()
                .flatMap(frame -> slots(frame).map(frame.board()::look))
                .flatMap(SolverContractTest::symbols)
                .collect(Collectors.toSet());
        drawn.removeAll(Set.of("", "open", "outside", "wall", "w", "cost", "start", "goal", "here")); // the maze's own
        assertThat(explained).containsAll(drawn);
    }

    /** A look's state, label and marks, whichever way they point. */
    private static Stream<String> symbols(Look look) {
        Stream<String> marks = Arrays.stream(look.tokens(Look.SAMPLE_SHAPE).split(" "))
                .map(token -> token.replaceAll("^(t|a|h|mm?|w|u|x)[drul]{1,2}$|\\d", "$1"));
        return Stream.concat(marks, Stream.of(look.state().id(), look.label().isEmpty() ? "" : "label"));
    }

    @Property(seed = "1", tries = 360)
    void theFrontierIsWhatThePanelsHold(@ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        Trace<Solution> trace = Samples.shortTrace(solver, any);
        Cursor cursor = new Cursor(trace);
        Frame frame = Samples.frame(cursor, trace.total() / 2);
        int held = frame.panels().stream().mapToInt(panel -> panel.size()).sum();
        int expected = switch (solver) {
            case WALL_FOLLOWER, TREMAUX, FLOOD_FILL -> 0;
            case DFS_UNWIND -> (held + 1) / 2; // two calls for a cell
            case ALL_ROUTES -> held - Integer.parseInt(cursor.view().read("routes"));
            default -> held;
        };
        assertThat(cursor.view().frontierSize()).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 360)
    void aCellIsReachedFromOneThatWasReachedBefore(
            @ForAll Solver solver, @ForAll(supplier = Samples.Problems.class) Problem any) {
        List<Step> steps = Samples.shortTrace(solver, any).steps().toList();
        boolean[] named = new boolean[any.maze().size()];
        for (Step step : steps) {
            assertThat(step.other() == NONE || named[step.other()])
                    .as("%s", step)
                    .isTrue();
            if (step.cell() != NONE) {
                named[step.cell()] = true;
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"DFS", "DFS_UNWIND", "BFS", "DIJKSTRA", "ASTAR", "DFS_STACK", "ITERATIVE_DEEPENING", "IDA_STAR"})
    void itsOwnSourceFitsTheListingPanel(Solver solver) {
        Listing listing = Samples.trace(solver, "S.G").listings().all().get(0);
        assertThat(listing.lines())
                .hasSizeBetween(10, 32)
                .allSatisfy(line -> assertThat(line.text())
                        .hasSizeLessThanOrEqualTo(58)
                        .doesNotContain("@", "step(", "expand(", "execute(", "protected "));
    }

    @ParameterizedTest
    @EnumSource
    void saysWhatItIs(Solver solver) {
        assertThat(solver.about()).hasSizeBetween(150, 450).endsWith(".");
    }

    private static Stream<Integer> slots(Frame frame) {
        return IntStream.range(0, frame.board().size()).boxed();
    }
}
