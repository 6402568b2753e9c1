package clew.learn.recording.judge;

import clew.learn.check.Cause;
import clew.learn.check.Overestimate;
import clew.learn.check.Spot;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Traversal.Move;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Contents.Item;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Verdict.Visited;
import clew.solve.catalogue.Solver;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The keys in a heap as a wrong visit is taken from it. The checker guesses them from the order, but a recording has them.
 *
 * @param taken the entry of that visit
 * @param least the entry with the least key, which may be the same
 */
record HeapKeys(SearchContext run, Hypothesis hypothesis, Visited visit, Item taken, Item least) {

    private static final double ROUNDING = 1e-6;

    /** Empty unless every entry shows its key. Moves the recording. */
    static Optional<HeapKeys> at(Visited visit, Hypothesis hypothesis, SearchContext run) {
        VariableLayer layer = run.main().layer();
        if (layer.kind() != LayerKind.HEAP || !(layer.form() instanceof VariableLayer.ManyCells form)) {
            return Optional.empty();
        }
        List<Item> before = entries(run, visit.step() - 1);
        List<Item> gone = new ArrayList<>(before);
        gone.removeIf(item -> !item.spot().equals(visit.spot()));
        entries(run, visit.step()).forEach(gone::remove);
        if (gone.size() != 1
                || before.stream()
                        .anyMatch(item -> Double.isNaN(key(item)) || beginsWithItsCell(item, form.reader()))) {
            return Optional.empty();
        }
        Item least = Collections.min(before, Comparator.comparingDouble(HeapKeys::key));
        return Optional.of(new HeapKeys(run, hypothesis, visit, gone.get(0), least));
    }

    private static List<Item> entries(SearchContext run, int step) {
        run.recording().seek(Math.max(1, step));
        return run.reader().read(run.main().layer()).stream()
                .flatMap(held -> held.items().stream())
                .toList();
    }

    private static boolean beginsWithItsCell(Item item, CellReader reader) {
        List<Value> parts = item.detail().items();
        return reader.offset() == 0
                && parts.size() > 1
                && parts.stream().allMatch(part -> CellReader.exact(part) == null);
    }

    /** The number that an entry begins with, or its field f or priority; else NaN. */
    private static double key(Item item) {
        Optional<Value> key = item.detail() instanceof HeapObject node && node.kind() == HeapObject.Kind.OBJECT
                ? node.entries()
                        .filter(field -> NameHints.has(field.name(), "f", "priority"))
                        .map(HeapObject.Entry::value)
                        .findFirst()
                : item.detail().items().stream().findFirst();
        return key.orElse(Value.NULL) instanceof Value.Num number ? number.value() : Double.NaN;
    }

    /** If not, the numbers may be no keys at all. */
    boolean takesLeast() {
        return key(taken) <= key(least);
    }

    /**
     * Whether the heap's order is broken: it did not give up its least key. This is said only of Python's heappop,
     * which is known to go by an entry's first number.
     */
    boolean isBroken() {
        return !takesLeast()
                && !taken.detail().items().isEmpty()
                && run.source().at(visit.step()).contains("heappop(");
    }

    Mistake broken(String deed, List<Integer> legal) {
        String grounds = "Its key is %s, but %s is waiting with only %s."
                .formatted(text(key(taken)), least.spot().name(), text(key(least)));
        String advice = "heappop gives the least entry only if each went in by heappush, and none was changed since.";
        return new Mistake(Mistake.Kind.FAILURE, visit.step(), visit.spot(), legal, deed, grounds, advice);
    }

    /** From the causes that the key bears out, or else the key itself. */
    String advice(List<Cause> causes) {
        String advice = Wording.advice(causes.stream().filter(this::allows).toList());
        if (!advice.isEmpty()) {
            return advice;
        }
        String should = hypothesis.solver() == Solver.ASTAR
                ? "A* needs the cost so far plus an estimate that is never too high."
                : "Look at how it is worked out.";
        return "Its key in " + run.main().layer().name() + " is " + text(key(taken)) + ". " + should;
    }

    private boolean allows(Cause cause) {
        double key = key(taken);
        return switch (cause) {
            case HEURISTIC_ONLY -> isEstimate(key);
            case HEURISTIC_IGNORED -> isStartsCost(key - sum(this::cost));
            case COSTS_IGNORED -> isRest(key - sum(HeapKeys::length)) || isRest(key - sum(move -> 1));
            case COSTS_NOT_ADDED -> isRest(key - terrain(visit.spot()));
            case COST_OF_CELL_LEFT -> isRest(key - sum(move -> length(move) * terrain(move.from())));
            case DIAGONAL_COST -> isRest(key - sum(move -> terrain(move.to())));
            case HEURISTIC_TOO_HIGH -> isDistance(key - sum(this::cost), HeapKeys::overestimates);
            case LARGEST_FIRST, STACK_FOR_QUEUE -> key < 0;
            case HEAP_BY_CELL -> false;
            default -> true;
        };
    }

    private boolean isRest(double rest) {
        return isStartsCost(rest) || isEstimate(rest);
    }

    /** Whether what is left of a key is 0, or the start's own cost, which some programs add. */
    private boolean isStartsCost(double rest) {
        return DoubleStream.of(0, terrain(run.start())).anyMatch(cost -> Math.abs(cost - rest) < ROUNDING);
    }

    private boolean isEstimate(double rest) {
        return isDistance(
                rest,
                (far, near) ->
                        DoubleStream.of(far + near, Math.hypot(far, near), far, far + (Math.sqrt(2) - 1) * near));
    }

    private static DoubleStream overestimates(int far, int near) {
        return Stream.of(Overestimate.values()).mapToDouble(wrong -> (double) wrong.of(far, near));
    }

    /** Whether it is the distance to some goal by one of these measures, which take the longer way first. */
    private boolean isDistance(double rest, BiFunction<Integer, Integer, DoubleStream> measures) {
        return run.maze().goals().stream()
                .map(goal -> Spot.of(run.maze().shape(), goal))
                .flatMapToDouble(goal -> {
                    int rows = Math.abs(goal.row() - visit.spot().row());
                    int cols = Math.abs(goal.col() - visit.spot().col());
                    return measures.apply(Math.max(rows, cols), Math.min(rows, cols));
                })
                .anyMatch(distance -> Math.abs(distance - rest) < ROUNDING);
    }

    /** Over the moves by which the entry came from the start. */
    private double sum(ToDoubleFunction<Move> price) {
        NavigableMap<Integer, Visited> turns = new TreeMap<>();
        hypothesis.traversal().everyTurn().forEach(turn -> turns.put(turn.step(), turn.visit()));
        double sum = 0;
        for (Visited to = visit; turns.lowerKey(to.since()) != null && to.since() < to.step(); ) {
            Visited from = turns.lowerEntry(to.since()).getValue();
            sum += price.applyAsDouble(new Move(from.spot(), to.spot(), to.since(), true));
            to = from;
        }
        return sum;
    }

    private double cost(Move move) {
        return length(move) * terrain(move.to());
    }

    private static double length(Move move) {
        return Math.hypot(move.way().row(), move.way().col());
    }

    private int terrain(Spot spot) {
        return run.isOpen(spot) ? run.maze().terrain(spot.cell(run.maze().shape())) : 1;
    }

    private static String text(double key) {
        return Double.isFinite(key)
                ? new BigDecimal(key, new MathContext(9)).stripTrailingZeros().toPlainString()
                : String.valueOf(key);
    }
}
