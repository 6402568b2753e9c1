package clew.bench;

import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Goals;
import clew.space.Order;
import clew.space.Problem;
import clew.space.Rules;
import clew.trace.Program;
import clew.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** What a state of a search with six keys and doors costs, against a cell of a plain search of about the same length. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx1g"})
@State(Scope.Benchmark)
public class Keys {
    /** With six keys, every layer of the first maze fits within the limit on states, and those of the second do not. */
    @Param({"fitting", "overflowing", "plain"})
    public String kind;

    private Program<Solution> bfs;

    @Setup
    public void make() {
        bfs = search(kind);
    }

    @Benchmark
    public Solution untraced() {
        return bfs.run();
    }

    @Benchmark
    public Trace<Solution> traced() {
        return bfs.trace();
    }

    private static Program<Solution> search(String kind) {
        int side = kind.equals("plain") ? 450 : kind.equals("fitting") ? 61 : 70;
        Maze maze = new Recipe(
                        Generator.BACKTRACKER, new Grid(side, side), 1, Walls.BLOCK, 50, 0, GrowthRule.DEFAULT, 0)
                .make();
        if (kind.equals("plain")) {
            return Solver.BFS.program(new Problem(maze, Order.DEFAULT, false));
        }
        int[] open = maze.shape().cells().filter(cell -> !maze.isWall(cell)).toArray();
        Random random = new Random(1);
        Map<Integer, Item> items = new HashMap<>();
        Item.ALL.forEach(item -> items.put(open[random.nextInt(open.length)], item));
        Problem problem = new Problem(maze.withItems(items), Order.DEFAULT, false).with(Rules.NONE.ending(Goals.KEYS));
        if (problem.mayRunOutOfStates() != kind.equals("overflowing")) {
            throw new IllegalStateException("The maze is not " + kind);
        }
        return Solver.BFS.program(problem);
    }

    /** Takes JMH's own options. */
    public static void main(String[] args) throws Exception {
        Map<String, Double> msEach = new HashMap<>();
        OptionsBuilder options = new OptionsBuilder();
        options.parent(new CommandLineOptions(args))
                .include(Keys.class.getName())
                .shouldFailOnError(true);
        for (RunResult result : new Runner(options).run()) {
            String kind = result.getParams().getParam("kind");
            Solution solution = search(kind).run();
            System.out.printf(
                    "%s: %s after %d expansions%n", kind, solution.outcome().id(), solution.expansions());
            msEach.put(
                    result.getPrimaryResult().getLabel() + kind,
                    result.getPrimaryResult().getStatistics().getPercentile(50) / solution.expansions());
        }
        for (String kind : List.of("fitting", "overflowing")) {
            for (String how : List.of("untraced", "traced")) {
                double ratio = msEach.get(how + kind) / msEach.get(how + "plain");
                System.out.printf(
                        "A state / a plain cell, %-22s %5.2f  at most 3  %s%n",
                        kind + ", " + how, ratio, ratio <= 3 ? "met" : "MISSED");
            }
        }
    }
}
