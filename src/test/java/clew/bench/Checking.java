package clew.bench;

import static java.util.stream.Collectors.joining;

import clew.learn.check.Check;
import clew.learn.check.Judge;
import clew.learn.check.Subject;
import clew.learn.check.output.Printout;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import java.util.ArrayList;
import java.util.List;

/** Reading and checking a run is linear if a visit costs the same in a long run as in a short one. */
public final class Checking {
    private Checking() {}

    public static void main(String[] args) {
        for (Solver solver : List.of(Solver.DFS, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR)) {
            for (boolean right : List.of(true, false)) {
                double small = nanosPerVisit(solver, right, 80, 12);
                double large = nanosPerVisit(solver, right, 320, 2);
                System.out.printf(
                        "%-8s %-5s %.0f ns a visit at 80×80, %.0f at 320×320: %.2f×%n",
                        solver.id(), right ? "right" : "wrong", small, large, large / small);
            }
        }
    }

    /** The best of some tries, in an open room, where ties are most common. A wrong run has every cause tried on it. */
    private static double nanosPerVisit(Solver solver, boolean right, int side, int tries) {
        Maze maze = MazeBuilder.open(new Grid(side, side), Walls.BLOCK).build();
        Problem problem = new Problem(maze, Order.parse("uldr"), false, Heuristic.CHEBYSHEV);
        List<Integer> visits =
                new ArrayList<>(solver.program(problem).run().visits().boxed().toList());
        if (!right) {
            visits.add(visits.size() - 9, visits.get(visits.size() / 2));
        }
        String output = visits.stream()
                .map(cell -> "Queued " + maze.shape().name(cell) + "\nVisiting "
                        + maze.shape().name(cell))
                .collect(joining("\n"));
        long best = Long.MAX_VALUE;
        for (int i = 0; i < tries; i++) {
            long start = System.nanoTime();
            Judge judge = new Check(problem.space(), solver, null, false, Subject.VISITS).judge();
            if (judge.report(Printout.read(output, judge).spots()).valid() != right) {
                throw new IllegalStateException("The run was misjudged");
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / visits.size();
    }
}
