package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.shape.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What the cells that a variable holds say about it. */
public final class Cells {

    public static final List<Direction> SIDES = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private static final int LONGEST_MOVE = 2;

    private Cells() {}

    /** In moves, of which a diagonal is one. */
    public static int distance(Spot from, Spot to) {
        return Math.max(Math.abs(from.row() - to.row()), Math.abs(from.col() - to.col()));
    }

    public static boolean areNeighbours(Spot from, Spot to) {
        return Math.abs(from.row() - to.row()) + Math.abs(from.col() - to.col()) == 1;
    }

    public static boolean isChain(List<Spot> cells) {
        return IntStream.range(1, cells.size()).allMatch(i -> areNeighbours(cells.get(i - 1), cells.get(i)));
    }

    /** Whether most cells touch an earlier one, as in a search and not in a list of walls or of test cases. */
    public static boolean spread(List<Spot> cells) {
        Set<Spot> near = new HashSet<>();
        int touching = 1;
        for (Spot cell : cells) {
            touching += near.contains(cell) ? 1 : 0;
            for (int i = 0; i < 9; i++) {
                near.add(new Spot(cell.row() + i / 3 - 1, cell.col() + i % 3 - 1));
            }
        }
        return 10 * touching >= 7 * cells.size();
    }

    /** How many different cells lie beside an earlier one, as nearly all do in a search. */
    static int joined(List<Spot> cells) {
        Set<Spot> seen = new HashSet<>();
        int joined = 0;
        for (Spot cell : cells) {
            if (seen.add(cell) && SIDES.stream().map(cell::step).anyMatch(seen::contains)) {
                joined++;
            }
        }
        return joined;
    }

    /** Directions look like cells, but they lie round (0, 0) and leave it out. */
    static boolean areOffsets(List<Spot> cells, String name) {
        Spot origin = new Spot(0, 0);
        return cells.stream().allMatch(cell -> distance(origin, cell) <= LONGEST_MOVE)
                && (NameHints.isOffset(name)
                        || (!cells.contains(origin)
                                && cells.stream().anyMatch(cell -> cell.row() < 0 || cell.col() < 0)));
    }
}
