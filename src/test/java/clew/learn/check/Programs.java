package clew.learn.check;

import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.StateSpace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Searches as students write them, right and wrong, with a log of all that they might print. They share no code with the checker. */
public final class Programs {
    public enum Act {
        VISIT,
        PUSH,
        LEAVE,
        DEAD_END
    }

    /** Something that a search does, with the cells that are waiting just then. */
    public record Event(Act act, Spot cell, @Nullable Spot from, List<Spot> frontier) {}

    /** A right one has its variant, unless its run happens to be the textbook's; a wrong one has its bug. */
    public enum Kind {
        RECURSION(Solver.DFS, null, null, p -> p.recurse(p.start, null, false, true)),
        UNMARKING(Solver.DFS, Variant.UNMARKS, null, p -> p.recurse(p.start, null, true, true)),
        STACK(Solver.DFS, null, null, p -> p.frontier(true, false, false, false)),
        STACK_ON_PUSH(Solver.DFS, Variant.MARKS_ON_PUSH, null, p -> p.frontier(true, true, false, false)),
        STACK_WITH_COPIES(Solver.DFS, Variant.MARKS_ON_POP, null, p -> p.frontier(true, false, true, false)),
        QUEUE(Solver.BFS, null, null, p -> p.frontier(false, true, false, false)),
        QUEUE_WITH_COPIES(Solver.BFS, Variant.MARKS_ON_POP, null, p -> p.frontier(false, false, true, false)),
        QUEUE_TESTING_EARLY(Solver.BFS, Variant.EARLY_GOAL_TEST, null, p -> p.frontier(false, true, false, true)),
        LEVELS(Solver.BFS, Variant.LEVEL_BY_LEVEL, null, Programs::levels),
        DIJKSTRA(Solver.DIJKSTRA, null, null, p -> p.heap(null, null, false)),
        DIJKSTRA_WITH_COPIES(Solver.DIJKSTRA, Variant.MARKS_ON_POP, null, p -> p.heap(null, null, true)),
        ASTAR(Solver.ASTAR, null, null, p -> p.heap(null, p.heuristic(), false)),
        ASTAR_WITH_COPIES(Solver.ASTAR, Variant.MARKS_ON_POP, null, p -> p.heap(null, p.heuristic(), true)),

        QUEUE_AS_DFS(Solver.DFS, null, Cause.QUEUE_FOR_STACK, p -> p.frontier(false, true, false, false)),
        STACK_AS_BFS(Solver.BFS, null, Cause.STACK_FOR_QUEUE, p -> p.frontier(true, true, false, false)),
        IGNORING_TRUE(Solver.DFS, null, Cause.RESULT_IGNORED, p -> p.recurse(p.start, null, false, false)),
        ADDING_ONE(Solver.DIJKSTRA, Cause.COSTS_IGNORED),
        NOT_ADDING(Solver.DIJKSTRA, Cause.COSTS_NOT_ADDED),
        CHARGING_CELL_LEFT(Solver.DIJKSTRA, Cause.COST_OF_CELL_LEFT),
        BY_CELL(Solver.DIJKSTRA, Cause.HEAP_BY_CELL),
        LARGEST_FIRST(Solver.DIJKSTRA, Cause.LARGEST_FIRST),
        BLIND(Solver.ASTAR, Cause.HEURISTIC_IGNORED),
        GREEDY_SEARCH(Solver.GREEDY, null, null, p -> p.heap(Cause.HEURISTIC_ONLY, p.heuristic(), false)),
        ASTAR_AS_GREEDY(Solver.GREEDY, null, Cause.COST_ADDED, p -> p.heap(null, p.heuristic(), false)),
        GREEDY(Solver.ASTAR, null, Cause.HEURISTIC_ONLY, p -> p.heap(Cause.HEURISTIC_ONLY, p.heuristic(), false));

        public final Solver solver;
        public final @Nullable Variant variant;
        public final @Nullable Cause bug;

        @SuppressWarnings("ImmutableEnumChecker") // it has no state
        private final Consumer<Programs> body;

        Kind(Solver solver, Cause bug) {
            this(solver, null, bug, p -> p.heap(bug, null, p.random.nextBoolean()));
        }

        Kind(Solver solver, @Nullable Variant variant, @Nullable Cause bug, Consumer<Programs> body) {
            this.solver = solver;
            this.variant = variant;
            this.bug = bug;
            this.body = body;
        }
    }

    /** A search that unmarks can take exponential time. */
    private static final int MAX_EVENTS = 3000;

    public final List<Event> events = new ArrayList<>();
    private final Map<Integer, Integer> parent = new HashMap<>();
    private final Set<Integer> marked = new HashSet<>();
    private final StateSpace moves;
    private final Maze maze;
    private final Shape shape;
    private final int start;
    private final Random random;
    private int goal = Shape.NONE;

    public Programs(Kind kind, StateSpace moves, Random random) {
        this.moves = moves;
        this.random = random;
        maze = moves.maze();
        shape = maze.shape();
        start = maze.start();
        kind.body.accept(this);
    }

    public boolean finished() {
        return events.size() < MAX_EVENTS;
    }

    public List<Spot> visits() {
        return events.stream()
                .filter(event -> event.act == Act.VISIT)
                .map(Event::cell)
                .toList();
    }

    /** Empty if it found none. */
    public List<Spot> path() {
        List<Spot> path = new ArrayList<>();
        for (int cell = goal; cell != Shape.NONE; cell = parent.getOrDefault(cell, Shape.NONE)) {
            path.add(0, Spot.of(shape, cell));
        }
        return path;
    }

    private void log(Act act, int cell, @Nullable Integer from, Collection<Integer> frontier) {
        events.add(new Event(
                act,
                Spot.of(shape, cell),
                from == null ? null : Spot.of(shape, from),
                frontier.stream().map(waiting -> Spot.of(shape, waiting)).toList()));
    }

    private boolean recurse(int cell, @Nullable Integer from, boolean unmarks, boolean heedsResult) {
        if (from != null && goal == Shape.NONE) {
            parent.put(cell, from);
        }
        marked.add(cell);
        log(Act.VISIT, cell, from, List.of());
        if (maze.isGoal(cell) || !finished()) {
            goal = goal == Shape.NONE ? cell : goal;
            return true;
        }
        int before = events.size();
        for (int near : moves.neighbours(cell)) {
            if (!marked.contains(near) && recurse(near, cell, unmarks, heedsResult) && heedsResult) {
                return true;
            }
        }
        if (events.size() == before) {
            log(Act.DEAD_END, cell, from, List.of());
        }
        log(Act.LEAVE, cell, from, List.of());
        if (unmarks) {
            marked.remove(cell);
        }
        return false;
    }

    private void frontier(boolean stack, boolean marksOnPush, boolean printsCopies, boolean testsEarly) {
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        Set<Integer> done = new HashSet<>();
        marked.add(start);
        if (random.nextBoolean()) {
            log(Act.PUSH, start, null, waiting);
        }
        while (!waiting.isEmpty()) {
            int cell = stack ? waiting.removeLast() : waiting.removeFirst();
            boolean copy = !done.add(cell);
            if (!copy || printsCopies) {
                log(Act.VISIT, cell, parent.get(cell), waiting);
            }
            if (maze.isGoal(cell)) {
                goal = cell;
                return;
            }
            for (int near : copy ? new int[0] : moves.neighbours(cell)) {
                if (marksOnPush ? marked.add(near) : !done.contains(near)) {
                    parent.merge(near, cell, (first, last) -> stack ? last : first);
                    if (testsEarly && maze.isGoal(near)) {
                        goal = near;
                        return;
                    }
                    waiting.addLast(near);
                    log(Act.PUSH, near, cell, waiting);
                }
            }
        }
    }

    private void levels() {
        marked.add(start);
        for (List<Integer> level = List.of(start); !level.isEmpty(); ) {
            List<Integer> next = new ArrayList<>();
            for (int cell : level) {
                log(Act.VISIT, cell, parent.get(cell), next);
                if (maze.isGoal(cell)) {
                    goal = cell;
                    return;
                }
                for (int near : moves.neighbours(cell)) {
                    if (marked.add(near)) {
                        parent.put(near, cell);
                        next.add(near);
                        log(Act.PUSH, near, cell, next);
                    }
                }
            }
            Collections.shuffle(next, random);
            level = next;
        }
    }

    private Heuristic heuristic() {
        return random.nextBoolean()
                ? Heuristic.tightest(moves.diagonals())
                : random.nextBoolean() ? Heuristic.EUCLIDEAN : Heuristic.CHEBYSHEV;
    }

    /** In doubles, with ties by cell or by chance. It either keeps a closed set, or prints every entry as it comes off. */
    private void heap(@Nullable Cause bug, @Nullable Heuristic heuristic, boolean printsCopies) {
        record Entry(double key, int tie, int cell, double cost) {}
        boolean tiesByCell = random.nextBoolean();
        PriorityQueue<Entry> heap = new PriorityQueue<>(Comparator.comparingDouble(Entry::key)
                .thenComparingInt(Entry::tie)
                .thenComparingDouble(Entry::cost));
        Map<Integer, Double> best = new HashMap<>(Map.of(start, 0.0));
        heap.add(new Entry(0, 0, start, 0));
        while (!heap.isEmpty() && finished()) {
            Entry entry = heap.remove();
            int cell = entry.cell;
            if (!marked.add(cell) && !printsCopies) {
                continue;
            }
            log(
                    Act.VISIT,
                    cell,
                    parent.get(cell),
                    heap.stream().map(Entry::cell).toList());
            if (maze.isGoal(cell)) {
                goal = cell;
                return;
            }
            for (int near : moves.neighbours(cell)) {
                double length = Cost.value(shape.distance(cell, near));
                double price = bug == Cause.COSTS_IGNORED
                        ? 1
                        : length * maze.terrain(bug == Cause.COST_OF_CELL_LEFT ? cell : near);
                double cost = (bug == Cause.COSTS_NOT_ADDED ? 0 : entry.cost) + price;
                boolean closed = marked.contains(near) && (!printsCopies || bug == Cause.COSTS_NOT_ADDED);
                if (!closed && cost < best.getOrDefault(near, Double.MAX_VALUE)) {
                    best.put(near, cost);
                    parent.put(near, cell);
                    double key = bug == Cause.HEAP_BY_CELL
                            ? near
                            : bug == Cause.LARGEST_FIRST ? -cost : bug == Cause.HEURISTIC_ONLY ? 0 : cost;
                    heap.add(new Entry(
                            key + estimate(heuristic, near),
                            tiesByCell || bug == Cause.HEAP_BY_CELL || bug == Cause.HEURISTIC_ONLY
                                    ? near
                                    : random.nextInt(),
                            near,
                            cost));
                    log(Act.PUSH, near, cell, List.of());
                }
            }
        }
    }

    private double estimate(@Nullable Heuristic heuristic, int cell) {
        if (!maze.isSquare()) {
            return heuristic == null ? 0 : Cost.value(moves.estimate().from(cell));
        }
        Grid grid = maze.grid();
        return maze.goals().stream()
                .mapToDouble(end -> {
                    int rows = Math.abs(grid.row(cell) - grid.row(end));
                    int cols = Math.abs(grid.col(cell) - grid.col(end));
                    return heuristic == null
                            ? 0
                            : heuristic == Heuristic.EUCLIDEAN
                                    ? Math.hypot(rows, cols)
                                    : Cost.value(heuristic.estimate(rows, cols));
                })
                .min()
                .orElseThrow();
    }

    public static Direction way(Spot from, Spot to) {
        return Direction.toward(to.row() - from.row(), to.col() - from.col());
    }
}
