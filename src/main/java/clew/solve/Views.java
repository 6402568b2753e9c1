package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.CostSum;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.space.Corners;
import clew.space.Estimate;
import clew.space.EstimateFaults;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.space.States;
import clew.trace.CellCollection;
import clew.trace.CellHeap;
import clew.trace.CellStack;
import clew.trace.CostTree;
import clew.trace.Parents;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import clew.view.TraceTable;
import clew.view.View;
import clew.view.Wave;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parts of a view that several solvers share. */
public final class Views {
    static final String MOVES = "Moves from the start";
    static final String COST = "Cost from the start, g";

    private Views() {}

    /** A value that belongs to the current cell, or a dash at a step that has none. */
    static Supplier<Object> ofCurrent(View view, IntFunction<?> value) {
        return () -> view.step().cell() == NONE ? "–" : value.apply(view.step().cell());
    }

    /** A side of a cell in words. Where two sides lead the same way, as outward in a ring, it names the cell beyond. */
    static String side(Shape shape, int cell, int port) {
        String way = shape.way(cell, port);
        long alike = IntStream.range(0, shape.ports(cell))
                .filter(other -> shape.way(cell, other).equals(way))
                .count();
        return alike == 1 || shape.across(cell, port) == NONE
                ? way
                : way + " to " + shape.name(shape.across(cell, port));
    }

    /** A search tree and its frontier. */
    public static void tree(View view, Parents parent, CellCollection frontier, String waiting) {
        view.tree().by("start", "enqueue", "push").replacing("cheaper");
        view.fill(parent::contains, CellState.VISITED, "Visited")
                .fill(frontier::contains, CellState.FRONTIER, waiting)
                .frontier(frontier::size)
                .arrows(parent)
                .legend(
                        Look.sample(PortMark.ARROW),
                        view.shape() instanceof Graph ? "Edge from a parent" : "Points to its parent");
    }

    /** Shades a tree's visited cells by their depth in it. */
    static void depthWave(View view, StateSpace space, Parents parent, CellCollection frontier, String meaning) {
        view.wave(
                new Wave(meaning, visited(parent, frontier), cell -> space.moves(parent.depth(cell)), Long::toString));
    }

    /** Shades a tree's visited cells by the cost of the way to them. */
    static void costWave(View view, CostTree parent, CellCollection frontier) {
        view.wave(new Wave(COST, visited(parent, frontier), parent::cost, Labels::cost));
    }

    private static IntPredicate visited(Parents parent, CellCollection frontier) {
        return cell -> parent.contains(cell) && !frontier.contains(cell);
    }

    /** The table of a search whose stack is its path. A row has the path as it is on entering the cell. */
    static void pathTable(View view, CellStack path) {
        view.table()
                .parent(cell -> path.size() > 1 ? path.get(path.size() - 2) : NONE)
                .frontier("Path stack, top first", path);
    }

    static void depthColumn(View view, StateSpace space, CellStack path) {
        view.table().column("Depth", cell -> space.moves(path.size() - 1));
    }

    /** Numbers in cells, with their entry in the legend. */
    static void labels(View view, IntPredicate cells, IntFunction<String> text, String meaning) {
        view.label(cells, text).legend(new Look().label("7"), meaning);
    }

    /** Puts the rule in the legend, which goes wherever the board does: into an embedded player, and onto a slide. */
    static void corners(View view, Corners corners) {
        view.legend(Look.diagonalSample(), corners.words());
    }

    /** What a listing's {@code neighbours} and {@code cell} stand for in this search, with a line for each sentence. */
    static String rules(StateSpace space) {
        Problem problem = space.problem();
        List<String> lines = new ArrayList<>();
        if (problem.diagonals()) {
            lines.add(problem.corners().words() + ".");
        }
        space.states()
                .filter(States::isLayered)
                .ifPresent(states -> lines.add("Each \"cell\" here is a state: (" + states.parts() + ")."));
        lines.addAll(problem.ruleWords());
        if (problem.maze().startCount() > 1) {
            lines.add("start is S*, whose neighbours the starts are.");
        }
        return String.join("\n", lines);
    }

    /** Marks where a graph's estimates are too high or inconsistent. */
    static void faults(View view, Problem problem) {
        EstimateFaults faults = problem.estimateFaults();
        if (!faults.tooHigh().isEmpty()) {
            view.overlay((node, look) -> look.mark(Mark.FAULT, faults.tooHigh().contains(node)))
                    .legend(new Look().mark(Mark.FAULT), problem.estimateName() + " overestimates");
        }
        if (!faults.inconsistent().isEmpty()) {
            Map<Integer, List<Graph.Edge>> leaving =
                    faults.inconsistent().stream().collect(Collectors.groupingBy(Graph.Edge::from));
            view.overlay((node, look) -> leaving.getOrDefault(node, List.of())
                            .forEach(move ->
                                    look.mark(PortMark.FAULT, view.shape().port(node, move.to()))))
                    .legend(Look.sample(PortMark.FAULT), problem.estimateName() + " is inconsistent");
        }
    }

    /** The g, h and f of a search that is ordered by f. */
    public static void estimates(View view, StateSpace space, Estimate h, CostTree parent, CellHeap heap) {
        Problem problem = space.problem();
        IntFunction<CostSum> sum = cell -> CostSum.of(parent.cost(cell), h.from(cell));
        String formula = "g + " + problem.estimateName() + " = f";
        String proof = problem.heuristicFlaw()
                .map(flaw -> "But " + flaw + ", so a cheaper route may exist.")
                .orElse("No f in the heap is lower and " + problem.estimateName()
                        + " never overestimates, so no route is cheaper.");
        costWave(view, parent, heap);
        faults(view, problem);
        labels(view, parent::contains, cell -> Labels.cost(parent.cost(cell) + h.from(cell)), "Estimated total, f");
        view.variable("sum", formula, ofCurrent(view, cell -> sum.apply(cell).text()))
                .variable("visited", "Visited", () -> space.moves(parent.size() - heap.size()))
                .fact("g", ofCurrent(view, cell -> sum.apply(cell).g()))
                .fact("h", ofCurrent(view, cell -> sum.apply(cell).h()))
                .fact("f", ofCurrent(view, cell -> sum.apply(cell).f()))
                .fact("proof", () -> proof)
                .panel(
                        "Heap: " + formula + ", least first",
                        heap,
                        cell -> view.name(cell) + " " + sum.apply(cell).text())
                .keyMoments("cheaper");
        view.tree().valued("f", cell -> parent.cost(cell) + h.from(cell));
        view.table()
                .column("g", cell -> sum.apply(cell).g())
                .column(problem.estimateName(), cell -> sum.apply(cell).h())
                .column("f", cell -> sum.apply(cell).f())
                .parent(parent::get)
                .frontier(
                        "Heap, least f first",
                        heap,
                        new TraceTable.Key("f", cell -> parent.cost(cell) + h.from(cell)),
                        new TraceTable.Key(problem.estimateName(), h::from))
                .filledBy("push", "cheaper");
    }
}
