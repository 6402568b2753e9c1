package clew.bench;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Distances;
import clew.space.Order;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Program;
import clew.trace.Trace;
import clew.view.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.alg.util.Pair;
import org.jgrapht.opt.graph.sparse.SparseIntUndirectedGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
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

/** What the solvers and their traces cost on two 1001×1001 block mazes, against a bare loop and JGraphT. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 7, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx1g"})
public class Algorithms {
    @State(Scope.Benchmark)
    public static class Both {
        @Param({"perfect", "scatter"})
        public String kind;

        Maze maze;
        Program<Solution> bfs;
        int[] blocked;

        @Setup
        public void make() {
            maze = maze(kind);
            bfs = program(Solver.BFS, maze);
            blocked = IntStream.range(0, maze.size())
                    .map(cell -> maze.isWall(cell) ? 1 : 0)
                    .toArray();
            require(bareSearch(blocked, maze).length - 1 == bfs.run().moves(), "the bare search disagrees");
        }
    }

    @State(Scope.Benchmark)
    public static class AtFirstStep {
        Cursor cursor;

        @Setup
        public void trace(Both both) {
            cursor = new Cursor(both.bfs.trace());
        }

        @Setup(Level.Invocation)
        public void rewind() {
            cursor.seek(1);
        }
    }

    @State(Scope.Benchmark)
    public static class Informed {
        @Param({"perfect", "scatter"})
        public String kind;

        Maze maze;
        Program<Solution> astar;
        Graph<Integer, Integer> graph;

        @Setup
        public void make() {
            maze = maze(kind);
            astar = program(Solver.ASTAR, maze);
            StateSpace moves = new Problem(maze, Order.DEFAULT, false).space();
            List<Pair<Integer, Integer>> edges = new ArrayList<>();
            for (int cell = 0; cell < maze.size(); cell++) {
                for (int near : moves.neighbours(cell)) {
                    if (near > cell) {
                        edges.add(Pair.of(cell, near));
                    }
                }
            }
            graph = new SparseIntUndirectedGraph(maze.size(), edges);
            AStarShortestPath<Integer, Integer> theirs = search();
            Solution ours = astar.run();
            require(path(theirs).getLength() == ours.moves(), "JGraphT disagrees");
            System.out.printf(
                    "%s: JGraphT expands %d cells, Clew %d%n", kind, theirs.getNumberOfExpandedNodes(), ours.visited());
            // On an open field many cells tie, and the two break ties differently.
            require(
                    kind.equals("scatter")
                            || Math.abs(theirs.getNumberOfExpandedNodes() - ours.visited()) < ours.visited() / 100,
                    "unequal work");
        }

        AStarShortestPath<Integer, Integer> search() {
            Grid grid = maze.grid();
            return new AStarShortestPath<>(
                    graph, (a, b) -> Math.abs(grid.row(a) - grid.row(b)) + Math.abs(grid.col(a) - grid.col(b)));
        }

        GraphPath<Integer, Integer> path(AStarShortestPath<Integer, Integer> search) {
            return search.getPath(maze.start(), maze.goals().get(0));
        }
    }

    /** The most hexagons that a maze can have, and a square with about as many open cells, so that caches favour neither. */
    @State(Scope.Benchmark)
    public static class Small {
        final Maze square = farthestGoal(new Recipe(Generator.BACKTRACKER, new Grid(77, 77), 1, Walls.BLOCK).make());
        final int[] blocked = IntStream.range(0, square.size())
                .map(cell -> square.isWall(cell) ? 1 : 0)
                .toArray();
        final Program<Solution> hexagons = program(
                Solver.BFS,
                farthestGoal(new Recipe(Generator.BACKTRACKER, new HexGrid(109, 110), 1, Walls.THIN).make()));

        private static Maze farthestGoal(Maze maze) {
            Distances distances = Distances.of(maze);
            return maze.withEnds(
                    maze.start(),
                    maze.shape()
                            .cells()
                            .filter(cell -> distances.to(cell) == distances.farthest())
                            .limit(1)
                            .boxed()
                            .toList());
        }
    }

    @Benchmark
    public int[] bare(Both both) {
        return bareSearch(both.blocked, both.maze);
    }

    @Benchmark
    public Solution untraced(Both both) {
        return both.bfs.run();
    }

    @Benchmark
    public Trace<Solution> traced(Both both) {
        return both.bfs.trace();
    }

    @Benchmark
    public Cursor seek(AtFirstStep first) {
        return first.cursor.seek(Integer.MAX_VALUE);
    }

    @Benchmark
    public Solution astar(Informed informed) {
        return informed.astar.run();
    }

    @Benchmark
    public GraphPath<Integer, Integer> jgrapht(Informed informed) {
        return informed.path(informed.search());
    }

    @Benchmark
    public Solution hexagons(Small small) {
        return small.hexagons.run();
    }

    @Benchmark
    public int[] bareSmall(Small small) {
        return bareSearch(small.blocked, small.square);
    }

    /** The path, goal first. The outer wall is closed, so it needs no bounds checks. */
    private static int[] bareSearch(int[] blocked, Maze maze) {
        int[] offsets = {maze.grid().cols(), 1, -maze.grid().cols(), -1};
        int[] parent = new int[blocked.length]; // 0, a corner of the wall, stands for "not reached"
        int[] queue = new int[blocked.length];
        int start = maze.start();
        int goal = maze.goals().get(0);
        queue[0] = start;
        parent[start] = start;
        for (int head = 0, tail = 1; head < tail && queue[head] != goal; head++) {
            int cell = queue[head];
            for (int offset : offsets) {
                if (blocked[cell + offset] == 0 && parent[cell + offset] == 0) {
                    parent[cell + offset] = cell;
                    queue[tail++] = cell + offset;
                }
            }
        }
        require(parent[goal] != 0, "the maze has no path");
        int length = 0;
        for (int cell = goal; cell != start; cell = parent[cell]) {
            queue[length++] = cell;
        }
        queue[length] = start;
        return Arrays.copyOf(queue, length + 1);
    }

    /** From the first seed that leaves a path. */
    private static Maze maze(String kind) {
        Generator generator = kind.equals("perfect") ? Generator.BACKTRACKER : Generator.SCATTER;
        return IntStream.iterate(1, seed -> seed + 1)
                .mapToObj(seed -> new Recipe(generator, new Grid(500, 500), seed, Walls.BLOCK).make())
                .filter(maze -> program(Solver.BFS, maze).run().found())
                .findFirst()
                .orElseThrow();
    }

    private static Program<Solution> program(Solver solver, Maze maze) {
        return solver.program(new Problem(maze, Order.DEFAULT, false));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException("Not a fair comparison: " + otherwise);
        }
    }

    /** Takes JMH's own options. */
    public static void main(String[] args) throws Exception {
        Map<String, Double> ms = new HashMap<>();
        OptionsBuilder options = new OptionsBuilder();
        options.parent(new CommandLineOptions(args))
                .include(Algorithms.class.getName())
                .shouldFailOnError(true);
        for (RunResult result : new Runner(options).run()) {
            String kind = result.getParams().getParam("kind");
            String name = result.getPrimaryResult().getLabel() + (kind == null ? "" : " " + kind);
            ms.put(name, result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        System.out.println();
        for (String kind : List.of("perfect", "scatter")) {
            Trace<Solution> trace = program(Solver.BFS, maze(kind)).trace();
            double bytes = trace.bytes() + trace.result().bytes();
            atMost(2, "BFS untraced / bare, " + kind, ms.get("untraced " + kind) / ms.get("bare " + kind));
            atMost(4, "BFS traced / bare, " + kind, ms.get("traced " + kind) / ms.get("bare " + kind));
            atMost(
                    64,
                    "Bytes per expanded cell, " + kind,
                    bytes / trace.result().expansions());
            atMost(1, "Seek / traced run, " + kind, ms.get("seek " + kind) / ms.get("traced " + kind));
            double lead = ms.get("jgrapht " + kind) / ms.get("astar " + kind);
            boolean hasTarget = kind.equals("perfect");
            report("JGraphT's A* / Clew's, " + kind, lead, hasTarget ? "at least 10" : "no target", lead >= 10);
        }
        Small small = new Small();
        double hexagon = ms.get("hexagons") / small.hexagons.run().expansions();
        double square =
                ms.get("bareSmall") / program(Solver.BFS, small.square).run().expansions();
        atMost(3, "BFS on a hexagon / bare, a cell", hexagon / square);
    }

    private static void atMost(int limit, String measure, double value) {
        report(measure, value, "at most " + limit, value <= limit);
    }

    private static void report(String measure, double value, String target, boolean met) {
        System.out.printf(
                "%-34s %6.2f  %-12s %s%n",
                measure, value, target, target.equals("no target") ? "" : met ? "met" : "MISSED");
    }
}
