package clew.learn.bugs;

import static clew.shape.Shape.NONE;

import clew.shape.Grid;
import clew.space.StateSpace;
import clew.trace.CellSet;
import clew.trace.CellStack;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The path is a simple route from the start to the current cell, and the cells removed from it stay visited.
 *
 * @param left every cell that the search has backed out of
 */
record Invariant(StateSpace moves, CellStack path, CellSet visited, CellSet left) {
    static final String STATEMENT =
            "The path is a simple route from the start to the current cell, and removed cells stay visited.";

    record Breach(int cell, String reason) {}

    /** The current cell is {@code NONE} once the search has backed out of the start. */
    Optional<Breach> breach(int current) {
        return inRoute().or(() -> atEnd(current)).or(this::inVisited);
    }

    /** Whatever keeps the path from being a simple route. */
    Optional<Breach> inRoute() {
        BitSet seen = new BitSet();
        for (int i = 0; i < path.size(); i++) {
            int cell = path.get(i);
            if (seen.get(cell)) {
                return at(cell, name(cell) + " is on the path more than once, so the path is not a simple route.");
            }
            if (i > 0 && !moves.joins(path.get(i - 1), cell)) {
                int before = path.get(i - 1);
                return at(before, "The path jumps from " + name(before) + " to " + name(cell) + ", which is no move.");
            }
            seen.set(cell);
        }
        return Optional.empty();
    }

    private Optional<Breach> atEnd(int current) {
        int end = path.isEmpty() ? NONE : path.peek();
        if (end == current) {
            return Optional.empty();
        }
        String where = current == NONE ? "has backed out of every cell" : "is back at " + name(current);
        return at(end, "The path still ends at " + name(end) + ", but the search " + where + ".");
    }

    private Optional<Breach> inVisited() {
        BitSet onPath = new BitSet();
        path.first(path.size()).forEach(onPath::set);
        return IntStream.range(0, moves.maze().size())
                .filter(cell -> left.contains(cell) && !onPath.get(cell) && !visited.contains(cell))
                .mapToObj(cell -> new Breach(
                        cell, name(cell) + " left the path and is not visited, so it can be explored all over again."))
                .findFirst();
    }

    private static Optional<Breach> at(int cell, String reason) {
        return Optional.of(new Breach(cell, reason));
    }

    private String name(int cell) {
        Grid grid = moves.maze().grid();
        return grid.name(cell);
    }
}
