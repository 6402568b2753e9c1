package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.solve.catalogue.Guarantee;
import clew.solve.catalogue.Solver;
import clew.space.Estimate;
import clew.space.Goals;
import clew.space.Order;
import clew.space.Problem;
import clew.space.Rules;
import clew.space.StateLimit;
import clew.space.StateSpace;
import clew.testing.RandomMazes;
import clew.trace.Budget;
import clew.trace.Trace;
import clew.view.Cursor;
import clew.view.Frame;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each rule, and each mixture of rules, against brute force on seeded random mazes. */
class RulesTest {
    private static final List<Solver> SOLVERS =
            List.of(Solver.DFS, Solver.DFS_UNWIND, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);

    enum Rule {
        KEYS,
        EVERY_KEY,
        BREAKS,
        TURNS,
        ROLL,
        HEIGHTS,
        EVERY_GOAL,
        STARTS
    }

    @ParameterizedTest
    @EnumSource
    void aRuleAloneAgreesWithBruteForce(Rule rule) {
        int changed = 0;
        for (int seed = 0; seed < 120; seed++) {
            Problem problem = problem(EnumSet.of(rule), seed);
            assertAgrees(problem, rule + ", seed " + seed);
            Maze bare = MazeBuilder.from(problem.maze())
                    .build(
                            problem.maze().starts().stream().limit(1).toList(),
                            problem.maze().goals());
            Problem plain = new Problem(bare, problem.order(), problem.diagonals());
            changed += new RuleOracle(plain).leastCost().equals(new RuleOracle(problem).leastCost()) ? 0 : 1;
        }
        assertThat(changed).as("mazes in which the rule changes the answer").isGreaterThan(10);
    }

    @Test
    void rulesCombine() {
        for (int seed = 0; seed < 250; seed++) {
            assertAgrees(mixture(seed), "seed " + seed);
        }
    }

    @Test
    void theOtherSearchesKeepTheRulesToo() {
        int finished = 0;
        for (int seed = 0; seed < 80; seed++) {
            Problem problem = mixture(seed);
            RuleOracle oracle = new RuleOracle(problem);
            for (Solver solver :
                    List.of(Solver.DFS_STACK, Solver.ITERATIVE_DEEPENING, Solver.IDA_STAR, Solver.ALL_ROUTES)) {
                Solution solution = Samples.run(solver, problem);
                if (solution.outcome() != Outcome.GAVE_UP) {
                    finished++;
                    assertThat(solution.found()).isEqualTo(oracle.leastCost().isPresent());
                    assertKeepsGuarantees(solver, problem, solution, oracle, solver.id() + ", seed " + seed);
                    assertThat(Samples.frames(solver.program(problem).trace(new Budget(60, 1 << 20))))
                            .allMatch(frame -> frame.caption().endsWith("."));
                }
            }
        }
        assertThat(finished).isGreaterThan(200);
    }

    private static void assertAgrees(Problem problem, String which) {
        RuleOracle oracle = new RuleOracle(problem);
        OptionalLong least = oracle.leastCost();
        for (Solver solver : SOLVERS) {
            String name = solver.id() + ", " + which;
            Solution solution = solver.program(problem).run();
            assertThat(solution.outcome()).as(name).isEqualTo(least.isPresent() ? Outcome.FOUND : Outcome.NO_PATH);
            if (least.isEmpty()) {
                assertThat(solution.visited()).as(name).isEqualTo(oracle.reachable());
            }
            assertKeepsGuarantees(solver, problem, solution, oracle, name);
        }
    }

    private static void assertKeepsGuarantees(
            Solver solver, Problem problem, Solution solution, RuleOracle oracle, String name) {
        if (solution.found()) {
            assertThat(oracle.costsOf(solution.path())).as(name).contains(solution.cost());
            if (solver.guarantees(problem).contains(Guarantee.LEAST_COST)) {
                assertThat(solution.cost())
                        .as(name)
                        .isEqualTo(oracle.leastCost().orElseThrow());
            }
            if (solver.guarantees(problem).contains(Guarantee.FEWEST_MOVES)) {
                assertThat(solution.moves())
                        .as(name)
                        .isEqualTo(oracle.fewestMoves().orElseThrow());
            }
        }
    }

    @Test
    void theEstimateIsConsistentAndNoTwoStatesShareAName() {
        for (int seed = 0; seed < 150; seed++) {
            Problem problem = mixture(seed);
            StateSpace space = problem.space();
            Estimate h = space.estimate();
            List<Integer> states = new ArrayList<>(List.of(space.start()));
            Set<Integer> seen = new HashSet<>(states);
            for (int i = 0; i < states.size(); i++) {
                int from = states.get(i);
                for (int to : space.neighbours(from)) {
                    if (problem.heuristicFlaw().isEmpty() && h.from(from) > space.cost(from, to) + h.from(to)) {
                        throw new AssertionError("Inconsistent at " + space.name(from) + ", seed " + seed);
                    }
                    if (seen.add(to)) {
                        states.add(to);
                    }
                }
            }
            assertThat(states.stream().map(space::name).collect(Collectors.toSet()))
                    .hasSameSizeAs(states);
        }
    }

    @Test
    void aStepLooksTheSameFromEitherSideAndTheVerdictIsTrue() {
        for (int seed = 0; seed < 90; seed++) {
            Problem problem = mixture(seed);
            Trace<Solution> trace =
                    SOLVERS.get(seed % SOLVERS.size()).program(problem).trace();
            Cursor wandering = new Cursor(trace);
            for (int step : new Random(seed).ints(6, 1, trace.total() + 1).toArray()) {
                Frame fresh = Samples.frame(new Cursor(trace), step);
                assertThat(Samples.frame(wandering, step)).isEqualTo(fresh);
            }
            if (trace.result().found()) {
                boolean best = trace.result().cost()
                        == new RuleOracle(problem).leastCost().orElseThrow();
                assertThat(Samples.lastCaption(trace))
                        .containsPattern(best ? "none is (shorter|cheaper)" : "the (shortest takes|cheapest costs)");
            }
        }
    }

    @Test
    void breadthFirstPromisesNoShortestRouteToARollingBall() {
        Maze maze = Samples.drawn("...G/.#.#/...S/##..");
        Problem rolling = new Problem(maze, Order.DEFAULT, false).with(Rules.NONE.rolling());
        assertThat(Solver.BFS.program(rolling).run().cost()).isEqualTo(Cost.of(8));
        assertThat(Solver.DIJKSTRA.program(rolling).run().cost()).isEqualTo(Cost.of(6));
        assertThat(Solver.BFS.guarantees(rolling)).doesNotContain(Guarantee.LEAST_COST);
        assertThat(Solver.BFS.promise(rolling)).contains("may not be the shortest");
    }

    @Test
    void aMazeWithNoKeyToCollectEndsAtItsGoal() {
        Problem problem = new Problem(Samples.drawn("S..G"), Order.DEFAULT, false).with(Rules.NONE.ending(Goals.KEYS));
        assertThat(Solver.BFS.program(problem).run().moves()).isEqualTo(3);
    }

    @Test
    void thirtyGoalsAreTooManyForABlindSearchButNotForAStar() {
        Maze rooms = RandomMazes.perfect(new Grid(6, 8), 3);
        List<Integer> dots = IntStream.range(0, rooms.size())
                .filter(cell -> cell % 8 < 5)
                .boxed()
                .toList();
        Problem open = new Problem(MazeBuilder.open(rooms.shape(), Walls.THIN).build(5, dots), Order.DEFAULT, false)
                .with(Rules.NONE.ending(Goals.ALL));
        assertThat(dots).hasSize(30);
        assertThat(Solver.ASTAR.program(open).run().moves()).isEqualTo(30);

        Trace<Solution> blind = Solver.BFS.program(open).trace();
        assertThat(blind.result().outcome()).isEqualTo(Outcome.GAVE_UP);
        assertThat(Samples.lastCaption(blind)).contains(StateLimit.WORDS, "may still exist");
        assertThat(Solver.BFS.promise(open)).contains("Gives up past " + StateLimit.WORDS);
    }

    @Test
    void statesThatAreNumberedAsTheyAreMetGiveTheSameAnswer() {
        Maze maze = RandomMazes.on(new Grid(12, 12), Walls.BLOCK, 45, true, 1, 5);
        Problem few = new Problem(maze, Order.DEFAULT, false).with(Rules.NONE.breaking(144));
        Problem many = few.with(Rules.NONE.breaking(Rules.MAX_BREAKS));
        assertThat(List.of(few.mayRunOutOfStates(), many.mayRunOutOfStates())).containsExactly(false, true);
        for (Solver solver : List.of(Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR)) {
            assertThat(solver.program(many).run().visits().toArray())
                    .hasSizeGreaterThan(10)
                    .isEqualTo(solver.program(few).run().visits().toArray());
        }
    }

    @Test
    void rulesThatMakeNoSenseTogetherAreRefused() {
        Problem square = new Problem(RandomMazes.perfect(new Grid(7, 7), 1), Order.DEFAULT, true);
        Problem hexagons = new Problem(RandomMazes.perfect(new HexGrid(3, 3), 1), Order.DEFAULT, false);
        Maze crowded = square.maze().withEnds(0, IntStream.range(0, 41).boxed().toList());
        assertThatThrownBy(() -> square.with(Rules.NONE.rolling())).hasMessageContaining("without diagonals");
        assertThatThrownBy(() -> square.with(Rules.NONE.breaking(1))).hasMessageContaining("diagonals");
        assertThatThrownBy(() -> Rules.NONE.rolling().breaking(1)).hasMessageContaining("stops the ball");
        assertThatThrownBy(() -> hexagons.with(Rules.NONE.turning(0, Direction.UP)))
                .hasMessageContaining("square cells");
        assertThatThrownBy(() -> new Problem(crowded, Order.DEFAULT, false).with(Rules.NONE.ending(Goals.ALL)))
                .hasMessageContaining("at most 40 goals");
        assertThatThrownBy(() -> Solver.TREMAUX.program(hexagons.with(Rules.NONE.breaking(1))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("One wall may be broken");
    }

    static Problem mixture(int seed) {
        Random random = new Random(31L * seed + 7);
        random.nextInt(); // the first draws of close seeds are alike
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        while (rules.size() < 2 + seed % 3) {
            rules.add(List.of(Rule.values()).get(random.nextInt(Rule.values().length)));
            if (rules.contains(Rule.ROLL)) {
                rules.remove(Rule.BREAKS);
            }
        }
        return problem(rules, seed);
    }

    private static Problem problem(Set<Rule> wanted, int seed) {
        Random random = new Random(seed);
        random.nextInt();
        Maze maze = maze(wanted, random);
        int[] open = maze.shape().cells().filter(cell -> !maze.isWall(cell)).toArray();
        Maze furnished = maze;
        Rules rules = Rules.NONE;
        for (Rule rule : wanted) {
            switch (rule) {
                case KEYS, EVERY_KEY -> {
                    Map<Integer, Item> items = new HashMap<>();
                    for (int cell : some(open, 2 + open.length / 4, random)) {
                        items.put(cell, new Item(2 * random.nextInt(3), random.nextInt(3) > 0));
                    }
                    furnished = furnished.withItems(items);
                    rules = rule == Rule.EVERY_KEY ? rules.ending(Goals.KEYS) : rules;
                }
                case BREAKS -> rules = rules.breaking(1 + random.nextInt(3));
                case TURNS ->
                    rules = rules.turning(
                            Cost.of(List.of(0.0, 0.5, 1.0, 1000.0).get(random.nextInt(4))),
                            Direction.STRAIGHT.get(random.nextInt(4)));
                case ROLL -> rules = rules.rolling();
                case HEIGHTS -> {
                    furnished = furnished.withHeights(cell -> random.nextInt(5));
                    rules = rules.climbing(random.nextInt(3));
                }
                case EVERY_GOAL -> {
                    furnished = furnished.withEnds(furnished.starts(), some(open, random.nextInt(5), random));
                    rules = rules.ending(Goals.ALL);
                }
                case STARTS -> furnished = furnished.withEnds(some(open, random.nextInt(5), random), furnished.goals());
            }
        }
        boolean diagonals = maze.isSquare() && rules.keepMovesAlike() && !rules.turns() && rules.breaks() == 0;
        return new Problem(furnished, Order.all().get(random.nextInt(24)), diagonals && random.nextInt(3) == 0)
                .with(rules);
    }

    private static Maze maze(Set<Rule> rules, Random random) {
        boolean needsSquare = rules.contains(Rule.ROLL) || rules.contains(Rule.TURNS);
        boolean takesGraph = EnumSet.of(Rule.EVERY_GOAL, Rule.STARTS).containsAll(rules);
        Maze other = RandomMazes.notPlainSquare(random.nextLong());
        if (random.nextBoolean()
                && other.size() < 60
                && (other.isSquare() || (!needsSquare && (takesGraph || !(other.shape() instanceof Graph))))) {
            return other;
        }
        return RandomMazes.on(
                new Grid(1 + random.nextInt(6), 2 + random.nextInt(5)),
                random.nextBoolean() ? Walls.THIN : Walls.BLOCK,
                10 * random.nextInt(5),
                random.nextInt(3) == 0,
                1 + random.nextInt(2),
                random.nextLong());
    }

    private static List<Integer> some(int[] cells, int count, Random random) {
        return random.ints(count, 0, cells.length).mapToObj(i -> cells[i]).toList();
    }
}
