package clew.run.walk;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.space.TooManyStates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Every state that a walker can reach, numbered from 0 at the start, with its moves and the best way on. The moves are
 * those of the solvers' own {@link StateSpace}. O(moves × log states) time.
 */
public final class MoveGraph {
    public static final int MAX_STATES = 50_000;
    public static final int MAX_MOVES = 250_000;

    private static final long FAR = Long.MAX_VALUE;

    /** The cheapest way to a goal, and among those the shortest. */
    private record WayToGoal(int state, long cost, int moves) {
        static final Comparator<WayToGoal> NEAREST =
                Comparator.comparingLong(WayToGoal::cost).thenComparingInt(WayToGoal::moves);
    }

    private final StateSpace space;
    private final List<Integer> states = new ArrayList<>(); // states[n]: the space's own number for n
    private final List<int[]> moves = new ArrayList<>(); // moves[n]: where each move from n leads
    private final int[] next; // next[n]: where the best move from n leads, or NONE
    private final int fewestMoves;

    public MoveGraph(Problem problem) {
        if (problem.maze().startCount() == 0) {
            throw new Refusal("This maze has no start, so there is nowhere to put the mouse.");
        }
        try {
            space = problem.space(MAX_STATES);
            fewestMoves = explore();
        } catch (TooManyStates e) {
            throw tooMany();
        }
        next = new int[size()];
        findBestMoves();
    }

    /** Breadth first, so the first goal that it meets gives the fewest moves. The walk ends at a goal. */
    private int explore() {
        Map<Integer, Integer> numbers = new HashMap<>(Map.of(space.start(), 0));
        states.add(space.start());
        int fewest = NONE;
        for (int n = 0, depth = 0, levelEnd = 1, count = 0; n < size(); n++) {
            if (n == levelEnd) {
                depth++;
                levelEnd = size();
            }
            if (isGoal(n) && fewest == NONE) {
                fewest = space.moves(depth);
            }
            int[] near = isGoal(n) ? new int[0] : space.neighbours(state(n));
            for (int i = 0; i < near.length; i++) {
                if (numbers.putIfAbsent(near[i], size()) == null) {
                    states.add(near[i]);
                }
                near[i] = numbers.getOrDefault(near[i], NONE);
            }
            moves.add(near);
            count += near.length;
            if (size() > MAX_STATES || count > MAX_MOVES) {
                throw tooMany();
            }
        }
        return fewest;
    }

    private static Refusal tooMany() {
        return new Refusal("Walk takes up to 50,000 states and 250,000 moves between them, and this maze has more."
                + " A cell counts once for each set of keys, goals or breaks that you could have there.");
    }

    /** Dijkstra's search, backward from every goal. */
    private void findBestMoves() {
        int[][] into = reversed();
        WayToGoal[] best = new WayToGoal[size()];
        PriorityQueue<WayToGoal> heap = new PriorityQueue<>(WayToGoal.NEAREST);
        for (int n = 0; n < size(); n++) {
            next[n] = NONE;
            best[n] = new WayToGoal(n, isGoal(n) ? 0 : FAR, 0);
            if (isGoal(n)) {
                heap.add(best[n]);
            }
        }
        while (!heap.isEmpty()) {
            WayToGoal reach = heap.remove();
            if (!reach.equals(best[reach.state])) {
                continue;
            }
            for (int from : into[reach.state]) {
                WayToGoal through = new WayToGoal(from, reach.cost + cost(from, reach.state), reach.moves + 1);
                if (WayToGoal.NEAREST.compare(through, best[from]) < 0) {
                    best[from] = through;
                    next[from] = reach.state;
                    heap.add(through);
                }
            }
        }
    }

    private int[][] reversed() {
        int[] count = new int[size()];
        moves.stream().flatMapToInt(Arrays::stream).forEach(to -> count[to]++);
        int[][] into = Arrays.stream(count).mapToObj(int[]::new).toArray(int[][]::new);
        for (int from = 0; from < size(); from++) {
            for (int to : moves.get(from)) {
                into[to][--count[to]] = from;
            }
        }
        return into;
    }

    public StateSpace space() {
        return space;
    }

    public int size() {
        return states.size();
    }

    /** The space's own number for a state. */
    public int state(int n) {
        return states.get(n);
    }

    /** {@code Shape.NONE} for the made-up state that leads to several starts. */
    public int cell(int n) {
        return space.cell(state(n));
    }

    public boolean isGoal(int n) {
        return space.isGoal(state(n));
    }

    /** Where each move leads, in the space's order. */
    public int[] moves(int n) {
        return moves.get(n).clone();
    }

    public long cost(int from, int to) {
        return space.cost(state(from), state(to));
    }

    /** The next state on a cheapest way to a goal; {@code Shape.NONE} at a goal, and where no way leads to one. */
    public int next(int n) {
        return next[n];
    }

    public boolean isSolvable() {
        return fewestMoves != NONE;
    }

    /** From the start to a goal, whatever they cost; {@code Shape.NONE} if there is no way. */
    public int fewestMoves() {
        return fewestMoves;
    }
}
