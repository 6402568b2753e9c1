package clew.bench;

import clew.solve.catalogue.Solver;
import clew.web.side.TableSteps;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;

/** The table's share of a step, half way through a million expansions against half way through 900. */
public final class Tables {
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 7;
    private static final int STEPS = 300;

    private Tables() {}

    public static void main(String[] args) {
        for (Solver solver : List.of(Solver.BFS, Solver.DIJKSTRA)) {
            TableSteps small = new TableSteps(solver, TableSteps.room(30));
            TableSteps huge = new TableSteps(solver, TableSteps.room(1000));
            double[] ratios = new double[ROUNDS];
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                ratios[Math.max(0, round)] = nanos(huge) / nanos(small);
            }
            Arrays.sort(ratios);
            double ratio = ratios[ROUNDS / 2];
            System.out.printf(
                    "A step with the Table, 1000×1000 / 30×30, %-9s %5.2f  at most 1.5  %s%n",
                    solver.id(), ratio, ratio <= 1.5 ? "met" : "MISSED");
        }
    }

    private static double nanos(TableSteps run) {
        run.at(run.total() / 2);
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        run.walk(STEPS, 1);
        return (double) (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before);
    }
}
