package clew.learn;

import static java.util.stream.Collectors.joining;

import clew.learn.bugs.LessonDfs;
import clew.learn.bugs.Switch;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A line of a harness's input, and the engine's answer as "visits|path".
 *
 * <p>The line is a module, its function, and numbers: rows, columns, the straight and diagonal costs, the start, the
 * goals and the directions (each after its count), and then for every cell its exits, its terrain and its estimate.
 */
record ListingCase(String job, String expected) {
    static ListingCase of(String module, Solver solver, Problem problem) {
        Trace<Solution> trace = solver.program(problem).trace();
        String entry = switch (solver) {
            case BFS, DIJKSTRA, ASTAR -> solver.id();
            case IDA_STAR -> "ida";
            default -> "solve";
        };
        return new ListingCase(
                module + " " + entry + " " + numbers(problem),
                spaced(trace.steps().filter(Step::expands).map(Step::cell)) + "|"
                        + spaced(trace.result().path().stream()));
    }

    /** Each cell entered comes with the length of the path. Without pops, a wrong route is every cell entered. */
    static ListingCase ofLesson(String module, Set<Switch> bugs, Problem problem) {
        Trace<Solution> trace = LessonDfs.program(problem.maze(), bugs).trace();
        Cursor cursor = new Cursor(trace);
        List<Step> entries = trace.steps().filter(Step::expands).toList();
        Stream<String> visits = entries.stream()
                .map(step ->
                        step.cell() + ":" + cursor.seek(step.number()).view().read("path-length"));
        Stream<Integer> path = trace.kinds().contains("wrong-route")
                ? entries.stream().map(Step::cell)
                : trace.result().path().stream();
        return new ListingCase(module + " solve " + numbers(problem), spaced(visits) + "|" + spaced(path));
    }

    private static String numbers(Problem problem) {
        Maze maze = problem.maze();
        StateSpace moves = problem.space();
        List<Direction> ways = moves.square().directions();
        List<Number> numbers = new ArrayList<>(
                List.of(maze.grid().rows(), maze.grid().cols(), Cost.STRAIGHT, Cost.DIAGONAL, maze.start()));
        numbers.add(maze.goals().size());
        numbers.addAll(maze.goals());
        numbers.add(ways.size());
        ways.forEach(way -> numbers.addAll(List.of(way.rowStep(), way.colStep())));
        IntStream.range(0, maze.size())
                .forEach(cell -> numbers.add(IntStream.range(0, ways.size())
                        .map(i -> moves.square().isOpen(cell, ways.get(i)) ? 1 << i : 0)
                        .sum()));
        IntStream.range(0, maze.size()).forEach(cell -> numbers.add(maze.terrain(cell)));
        IntStream.range(0, maze.size())
                .forEach(cell -> numbers.add(Math.round(problem.weight() * estimate(problem, cell))));
        return spaced(numbers.stream());
    }

    private static long estimate(Problem problem, int cell) {
        Grid grid = problem.maze().grid();
        return problem.maze().goals().stream()
                .mapToLong(goal -> problem.heuristic()
                        .estimate(Math.abs(grid.row(goal) - grid.row(cell)), Math.abs(grid.col(goal) - grid.col(cell))))
                .min()
                .orElseThrow();
    }

    private static String spaced(Stream<?> items) {
        return items.map(String::valueOf).collect(joining(" "));
    }
}
