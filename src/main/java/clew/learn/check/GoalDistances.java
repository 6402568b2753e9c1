package clew.learn.check;

import clew.learn.Terms;
import clew.shape.Cost;
import clew.space.StateSpace;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/** How far each cell is from the nearest goal, by cost or by moves, as a {@code Cost}. */
final class GoalDistances {
    private static final long NEVER = Long.MAX_VALUE / 2;

    private record Reach(int cell, long cost) {}

    private final StateSpace moves;
    private final boolean byCost;
    private final long[] least;

    GoalDistances(StateSpace moves, boolean byCost) {
        this.moves = moves;
        this.byCost = byCost;
        least = new long[moves.maze().size()];
        Arrays.fill(least, NEVER);
        Queue<Reach> heap = new PriorityQueue<>(Comparator.comparingLong(Reach::cost));
        for (int goal : moves.maze().goals()) {
            least[goal] = 0;
            heap.add(new Reach(goal, 0));
        }
        while (!heap.isEmpty()) {
            Reach reach = heap.remove();
            int cell = reach.cell();
            if (reach.cost() > least[cell]) {
                continue;
            }
            for (int before : moves.predecessors(cell)) {
                if (via(before, cell) < least[before]) {
                    least[before] = via(before, cell);
                    heap.add(new Reach(before, least[before]));
                }
            }
        }
    }

    boolean isSolvable() {
        return from(moves.maze().start()) != NEVER;
    }

    long from(int cell) {
        return least[cell];
    }

    /** From a cell, if the first move is to this neighbour. */
    long via(int cell, int near) {
        return price(cell, near) + least[near];
    }

    long price(int cell, int near) {
        return byCost ? moves.cost(cell, near) : Cost.STRAIGHT;
    }

    /** "costs 12" or "takes 3 moves". */
    String words(long amount) {
        String number = new Terms(moves.maze().shape()).cost(amount);
        return byCost ? "costs " + number : "takes " + number + (amount == Cost.STRAIGHT ? " move" : " moves");
    }
}
