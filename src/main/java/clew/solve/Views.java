package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.CostSum;
import clew.shape.Direction;
import clew.space.Corners;
import clew.space.Estimate;
import clew.space.Problem;
import clew.trace.CellCollection;
import clew.trace.CellHeap;
import clew.trace.CostTree;
import clew.trace.Parents;
import clew.view.CellState;
import clew.view.Look;
import clew.view.PortMark;
import clew.view.View;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** The parts of a view that several solvers share. */
final class Views {
    private Views() {}

    /** A value that belongs to the current cell, or a dash at a step that has none. */
    static Supplier<Object> ofCurrent(View view, IntFunction<?> value) {
        return () -> view.step().cell() == NONE ? "–" : value.apply(view.step().cell());
    }

    /** A search tree and its frontier. */
    static void tree(View view, Parents parent, CellCollection frontier, String waiting) {
        view.fill(parent::contains, CellState.VISITED, "Visited")
                .fill(frontier::contains, CellState.FRONTIER, waiting)
                .frontier(frontier::size)
                .arrows(parent)
                .legend(Look.sample(PortMark.ARROW), "Points to its parent");
    }

    /** Numbers in cells, with their entry in the legend. */
    static void labels(View view, IntPredicate cells, IntFunction<String> text, String meaning) {
        view.label(cells, text).legend(new Look().label("7"), meaning);
    }

    /** Puts the rule in the legend, which goes wherever the board does: into an embedded player, and onto a slide. */
    static void corners(View view, Corners corners) {
        view.legend(new Look().thread(Direction.UP_LEFT.bit() | Direction.DOWN_RIGHT.bit()), corners.words());
    }

    /** The g, h and f of a search that is ordered by f. */
    static void estimates(View view, Problem problem, CostTree parent, CellHeap heap) {
        Estimate h = Estimate.of(problem);
        IntFunction<CostSum> sum = cell -> CostSum.of(parent.cost(cell), h.from(cell));
        boolean trusted = !problem.heuristic().overestimates(problem.diagonals());
        labels(view, parent::contains, cell -> Labels.cost(parent.cost(cell) + h.from(cell)), "Estimated total, f");
        view.variable("g + h = f", ofCurrent(view, cell -> sum.apply(cell).text()))
                .variable("Visited", () -> parent.size() - heap.size())
                .fact("g", ofCurrent(view, cell -> sum.apply(cell).g()))
                .fact("h", ofCurrent(view, cell -> sum.apply(cell).h()))
                .fact("f", ofCurrent(view, cell -> sum.apply(cell).f()))
                .fact(
                        "proof",
                        () -> trusted
                                ? "No f in the heap is lower and h never overestimates, so no route is cheaper."
                                : "But Manhattan distance overestimates diagonals, so a cheaper route may exist.")
                .panel(
                        "Heap: g + h = f, least first",
                        heap,
                        cell -> view.name(cell) + " " + sum.apply(cell).text())
                .keyMoments("cheaper");
    }
}
