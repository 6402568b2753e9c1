package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.learn.check.HeapPolicy.Push;
import clew.learn.check.HeapPolicy.Stale;
import clew.shape.Cost;
import clew.space.Heuristic;
import clew.space.Order;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Dijkstra's algorithm, A* and greedy search may take any entry of least key. A visit takes time logarithmic in the size of the heap. */
final class HeapValidator extends Validator {
    /** The cost that a search gives a neighbour. */
    interface Pricing {
        long cost(long soFar, int from, int to);
    }

    /** What a search orders its heap by. */
    interface Ranking {
        Ranking BY_COST = (cost, cell) -> cost;

        /** Leaves the key to the heuristic. */
        Ranking GREEDY = (cost, cell) -> 0;

        long key(long cost, int cell);
    }

    /** A route to a cell, found during the visit with this number. */
    private record Entry(long key, int cell, long cost, int visit, int from) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            if (key != other.key) {
                return Long.compare(key, other.key);
            }
            return cell != other.cell
                    ? Integer.compare(cell, other.cell)
                    : cost != other.cost ? Long.compare(cost, other.cost) : Integer.compare(visit, other.visit);
        }
    }

    /** Square roots are rounded, so two sums that are equal on paper may differ by this much. */
    private static final long ROUNDING = Cost.STRAIGHT / 1_000_000;

    private static final int PAGE = 256;

    private final HeapPolicy policy;
    private final Pricing pricing;
    private final Ranking ranking;
    private final @Nullable Heuristic heuristic;
    private final NavigableSet<Entry> heap = new TreeSet<>();
    // A program adds in floating point, where one of two routes that tie may seem a hair cheaper, and get an entry too.
    private final NavigableSet<Entry> optional = new TreeSet<>();
    private boolean hasFractions;

    private final Map<Integer, long[]> best = new HashMap<>(); // in pages, so that a short run in a large maze is cheap
    private @Nullable Entry last;
    private @Nullable Entry goal; // the entry by which a goal was first visited
    private boolean oldestFirst = true; // whether every tie so far went to the earlier insertion

    /** @param heuristic added to each key; null for Dijkstra's algorithm */
    HeapValidator(
            SearchGraph graph, @Nullable Heuristic heuristic, HeapPolicy policy, Pricing pricing, Ranking ranking) {
        super(graph);
        this.heuristic = heuristic;
        this.policy = policy;
        this.pricing = pricing;
        this.ranking = ranking;
        push(graph.start(), NONE, 0);
    }

    /** With the right costs. */
    static HeapValidator of(SearchGraph graph, @Nullable Heuristic heuristic, HeapPolicy policy, Ranking ranking) {
        return new HeapValidator(graph, heuristic, policy, (soFar, from, to) -> soFar + graph.cost(from, to), ranking);
    }

    /** The cost of the route by which the search first visited a goal, or else of the best to one that it has seen. */
    long routeCost() {
        return goal != null
                ? goal.cost()
                : graph.maze.goals().stream().mapToLong(this::best).min().orElseThrow();
    }

    private void push(int cell, int from, long cost) {
        heap.add(entry(cell, from, cost));
        page(cell)[cell % PAGE] = Math.min(cost, best(cell));
    }

    private Entry entry(int cell, int from, long cost) {
        countEntries(1);
        return new Entry(key(cell, cost), cell, cost, count(), from);
    }

    private long key(int cell, long cost) {
        return ranking.key(cost, cell) + (heuristic == null ? 0 : graph.estimate(heuristic, cell));
    }

    /** The least cost found for the cell so far. */
    private long best(int cell) {
        return page(cell)[cell % PAGE];
    }

    private long[] page(int cell) {
        return best.computeIfAbsent(cell / PAGE, unused -> {
            long[] page = new long[PAGE];
            Arrays.fill(page, Long.MAX_VALUE);
            return page;
        });
    }

    private boolean isStale(Entry entry, boolean wasVisited) {
        return policy.push() == Push.IF_CHEAPER_EVEN_VISITED ? entry.cost() > best(entry.cell()) : wasVisited;
    }

    private boolean isSkipped(Entry entry, boolean wasVisited) {
        return policy.stale() == Stale.SKIPPED && isStale(entry, wasVisited);
    }

    private long greatestTie() {
        return heap.first().key() + (heuristic == Heuristic.EUCLIDEAN ? ROUNDING : 0);
    }

    @Override
    IntStream candidates() {
        return heap.stream()
                .takeWhile(entry -> entry.key() <= greatestTie())
                .filter(entry -> !isSkipped(entry, visited.get(entry.cell())))
                .mapToInt(Entry::cell);
    }

    @Override
    boolean isCandidate(int cell) {
        return leastEntry(cell, visited.get(cell)) != null;
    }

    /** The cell's entry among those that tie for first, if it has one. */
    private @Nullable Entry leastEntry(int cell, boolean wasVisited) {
        Entry tie = heap.isEmpty() ? null : heap.first();
        while (tie != null && tie.key() <= greatestTie()) {
            Entry own = heap.ceiling(new Entry(tie.key(), cell, Long.MIN_VALUE, 0, NONE));
            if (own != null && own.key() == tie.key() && own.cell() == cell && !isSkipped(own, wasVisited)) {
                return own;
            }
            tie = heap.ceiling(new Entry(tie.key() + 1, NONE, 0, 0, NONE));
        }
        return wasVisited && !optional.isEmpty() ? optionalEntry(cell) : null;
    }

    private @Nullable Entry optionalEntry(int cell) {
        Entry own = optional.ceiling(new Entry(key(cell, best(cell)), cell, Long.MIN_VALUE, 0, NONE));
        return own != null
                        && own.cell() == cell
                        && !isSkipped(own, true)
                        && (heap.isEmpty() || own.key() <= greatestTie())
                ? own
                : null;
    }

    @Override
    int take(int cell, boolean again) {
        Entry taken = Objects.requireNonNull(leastEntry(cell, again));
        heap.remove(taken);
        optional.remove(taken);
        optional.headSet(new Entry(taken.key(), NONE, 0, 0, NONE)).clear();
        noteTie(taken);
        last = taken;
        goal = goal == null && graph.isGoal(cell) ? taken : goal;
        if (policy.stale() == Stale.SEARCHED_AGAIN || !isStale(taken, again)) {
            long soFar = policy.costFromTable() ? best(cell) : taken.cost();
            for (int near : graph.neighbours(cell)) {
                relax(cell, near, pricing.cost(soFar, cell, near));
            }
        }
        while (!heap.isEmpty()
                && isSkipped(heap.first(), visited.get(heap.first().cell()))) {
            heap.pollFirst();
        }
        return taken.from();
    }

    private void relax(int from, int near, long cost) {
        boolean wanted = switch (policy.push()) {
            case IF_CHEAPER -> !visited.get(near) && cost < best(near);
            case IF_CHEAPER_EVEN_VISITED -> cost < best(near);
            case IF_UNVISITED -> !visited.get(near);
            case ONLY_ONCE -> best(near) == Long.MAX_VALUE;
        };
        hasFractions |= cost % Cost.STRAIGHT != 0;
        if (wanted) {
            push(near, from, cost);
        } else if (hasFractions && cost == best(near) && policy.showsSecondEntry(visited.get(near))) {
            optional.add(entry(near, from, cost));
        }
    }

    /** If this cell ties with the one taken last, notes what that says about the order of insertion. */
    private void noteTie(Entry later) {
        if (last != null && last.key() == later.key()) {
            oldestFirst &= last.visit() <= later.visit();
            if (last.visit() == later.visit()) {
                prefer(last.from(), last.cell(), later.cell());
            }
        }
    }

    @Override
    List<Order> orders() {
        heap.stream().filter(entry -> !visited.get(entry.cell())).forEach(this::noteTie);
        return oldestFirst && heuristic == null ? super.orders() : List.of();
    }

    @Override
    String objection(int cell) {
        return heap.stream()
                .filter(entry -> entry.cell() == cell)
                .findFirst()
                .map(entry -> heuristic == null
                        ? "costs " + terms.cost(entry.key()) + " so far, but " + waiting() + " costs only "
                                + terms.cost(heap.first().key()) + "."
                        : "has " + sum(entry) + " by " + graph.estimateWords(heuristic) + ", but " + waiting()
                                + " has only " + sum(heap.first()) + ".")
                .orElseGet(this::unreached);
    }

    private String waiting() {
        return shape.name(heap.first().cell()) + " is waiting and";
    }

    private String sum(Entry entry) {
        return ranking.equals(Ranking.GREEDY)
                ? "h = " + terms.cost(entry.key())
                : "g + h = " + terms.cost(entry.cost()) + " + " + terms.cost(entry.key() - entry.cost());
    }

    @Override
    String grounds(int from) {
        if (heuristic == null) {
            return terms.say("no waiting cell costs less");
        }
        return terms.say("no waiting cell has a lower %s", ranking.equals(Ranking.GREEDY) ? "h" : "g + h");
    }
}
