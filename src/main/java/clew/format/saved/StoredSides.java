package clew.format.saved;

import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Tiling;
import java.util.stream.IntStream;

/** The sides at which the link and the save file store a cell's thin walls, so that each wall is stored once. */
final class StoredSides {
    private static final int[] SQUARE = {Direction.RIGHT.port(), Direction.DOWN.port()};

    private StoredSides() {}

    /** On a square they are right and below. Elsewhere they are the ports to later cells, as if there were no mask. */
    static int[] of(Tiling tiling, int cell) {
        Tiling whole = tiling.unmasked();
        return whole instanceof Grid
                ? SQUARE
                : IntStream.range(0, whole.ports(cell))
                        .filter(port -> whole.across(cell, port) > cell)
                        .toArray();
    }
}
