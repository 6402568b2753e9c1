package clew.bench;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Budget;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/** Whether generators take linear time, and how much of the step budget each needs at its largest size. */
public final class Generators {
    private static final Grid SMALL = new Grid(316, 316);
    private static final Grid LARGE = new Grid(1000, 1000);
    private static final double TARGET = 20;
    private static final int ROUNDS = 5;
    private static final int WALKS = 20;

    /** CPU time, which other work on the machine disturbs less than the clock. */
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Generators() {}

    public static void main(String[] args) {
        System.out.printf(
                "%-14s %10s %10s %6s %20s%n", "generator", "316² ms", "1000² ms", "ratio", "most steps, at side");
        for (Generator generator : Generator.values()) {
            if (generator.maxSide() >= LARGE.rows()) {
                double small = Double.MAX_VALUE;
                double large = Double.MAX_VALUE;
                for (int round = 0; round < ROUNDS; round++) {
                    small = Math.min(small, milliseconds(generator, SMALL, round));
                    large = Math.min(large, milliseconds(generator, LARGE, round));
                }
                System.out.printf(
                        "%-14s %10.1f %10.1f %5.1f× %,14d %5d%s%n",
                        generator.id(),
                        small,
                        large,
                        large / small,
                        steps(generator, 1).getMax(),
                        generator.maxSide(),
                        large / small > TARGET ? "  MISSED: the target is at most 20×" : "");
            } else {
                LongSummaryStatistics steps = steps(generator, WALKS);
                System.out.printf(
                        "%-43s %,14d %5d  (mean of %d seeds: %,.0f)%n",
                        generator.id(), steps.getMax(), generator.maxSide(), WALKS, steps.getAverage());
            }
        }
        System.out.printf("The budget is %,d steps.%n", Budget.DEFAULT.steps());
    }

    private static double milliseconds(Generator generator, Grid rooms, long seed) {
        long began = THREADS.getCurrentThreadCpuTime();
        new Recipe(generator, rooms, seed, Walls.THIN).make();
        return (THREADS.getCurrentThreadCpuTime() - began) / 1e6;
    }

    private static LongSummaryStatistics steps(Generator generator, int seeds) {
        Grid largest = new Grid(generator.maxSide(), generator.maxSide());
        Budget countOnly = new Budget(Budget.DEFAULT.steps(), 1);
        return LongStream.range(0, seeds)
                .map(seed -> new Recipe(generator, largest, seed, Walls.THIN)
                        .program()
                        .trace(countOnly)
                        .total())
                .summaryStatistics();
    }
}
