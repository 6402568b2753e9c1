package clew.generate;

import static clew.shape.Shape.NONE;

import clew.shape.Tiling;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A tiling's neighbours, and the walls between them. A wall is an int, made of the earlier of its two cells and that
 * cell's port. A subclass may answer faster, for a tiling that can have millions of cells.
 */
public class Lattice {
    static final int MAX_PORTS = 8;

    private final Tiling shape;
    private final int portBits;
    final StartAndGoal ends;

    public Lattice(Tiling shape) {
        this(shape, 3);
    }

    /** @param portBits enough bits for every port that leads to a later cell */
    protected Lattice(Tiling shape, int portBits) {
        this.shape = shape;
        this.portBits = portBits;
        this.ends = StartAndGoal.of(shape);
    }

    public final Tiling shape() {
        return shape;
    }

    /** Writes the cell's wanted neighbours into the array, in the order of its ports, and says how many they are. */
    protected int neighbours(int cell, IntPredicate wanted, int[] found) {
        int count = 0;
        for (int port = 0; port < shape.ports(cell); port++) {
            int near = shape.across(cell, port);
            if (near != NONE && wanted.test(near)) {
                found[count++] = near;
            }
        }
        return count;
    }

    final int[] neighbours(int cell) {
        int[] found = new int[MAX_PORTS];
        return Arrays.copyOf(found, neighbours(cell, near -> true, found));
    }

    final int countNeighbours(int cell, IntPredicate wanted) {
        return neighbours(cell, wanted, new int[MAX_PORTS]);
    }

    /** The cell itself, and those that share a side or a corner with it. */
    protected int[] neighbourhood(int cell) {
        IntStream.Builder found = IntStream.builder().add(cell);
        for (int neighbour : neighbours(cell)) {
            circleCorner(cell, neighbour, 1, found);
            circleCorner(cell, neighbour, -1, found);
        }
        return found.build().distinct().toArray();
    }

    /**
     * Hands over the cells around one corner of a cell. They are found by leaving each cell through the port next to
     * the one by which it was entered.
     */
    private void circleCorner(int cell, int neighbour, int turn, IntConsumer found) {
        for (int from = cell, at = neighbour; at != NONE && at != cell; ) {
            found.accept(at);
            int next = shape.across(at, Math.floorMod(shape.port(at, from) + turn, shape.ports(at)));
            from = at;
            at = next;
        }
    }

    /** Every wall that stands between two cells. */
    public void forEachWall(IntConsumer action) {
        shape.cells()
                .forEach(cell -> Arrays.stream(neighbours(cell))
                        .filter(near -> near > cell)
                        .forEach(near -> action.accept(wallBetween(cell, near))));
    }

    protected int wallCount() {
        int[] count = {0};
        forEachWall(wall -> count[0]++);
        return count[0];
    }

    protected int wallBetween(int cell, int neighbour) {
        int earlier = Math.min(cell, neighbour);
        return wall(earlier, shape.port(earlier, Math.max(cell, neighbour)));
    }

    protected final int wall(int earlier, int port) {
        return earlier << portBits | port;
    }

    /** Every wall's number is below this. */
    final int wallLimit() {
        return wall(shape.size(), 0);
    }

    /** The earlier of a wall's two cells. */
    public final int before(int wall) {
        return wall >> portBits;
    }

    /** The later of a wall's two cells. */
    public int after(int wall) {
        return shape.across(before(wall), port(wall));
    }

    /** The earlier cell's port at this wall. */
    protected final int port(int wall) {
        return wall & ((1 << portBits) - 1);
    }

    final int first() {
        return IntStream.range(0, shape.size()).filter(shape::has).findFirst().orElseThrow();
    }
}
