package clew.shape.mask;

import static clew.shape.Shape.NONE;

import clew.shape.Shape;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Joins the separate parts of a set of cells, shortest bridges first, as Kruskal's algorithm would. All parts grow by one
 * layer of cells at a time, and two that meet are joined along the ways they grew. It takes 12 bytes a cell.
 */
final class Bridges {
    private final Shape shape;
    private final BitSet kept;
    private final int[] queue; // the cells that have been reached, layer by layer
    private final int[]
            cameFrom; // cameFrom[c]: the next cell on a shortest way from c to a kept one; NONE if unreached
    private final int[] parent; // a union-find forest, in which a tree is a part and all that grew from it
    private int reached;
    private int parts;

    private Bridges(Shape shape, BitSet kept) {
        this.shape = shape;
        this.kept = kept;
        queue = new int[shape.size()];
        cameFrom = new int[shape.size()];
        parent = new int[shape.size()];
        Arrays.fill(cameFrom, NONE);
    }

    /** Adds the bridges' cells to the set. The shape must be connected. */
    static void join(Shape shape, BitSet kept) {
        new Bridges(shape, kept).join();
    }

    private void join() {
        // Last cell first, so that of equally short bridges between letters the lowest is built, where it is least in
        // the way.
        for (int cell = kept.length() - 1; cell >= 0; cell = kept.previousSetBit(cell - 1)) {
            reach(cell, cell);
        }
        parts = reached;
        for (int begin = 0, end = reached; parts > 1; begin = end, end = reached) {
            meetNeighbours(begin, end, false);
            meetNeighbours(begin, end, true);
        }
    }

    /**
     * Bridges each cell of the layer to the other parts that it touches and, if {@code grow} is set, adds the next
     * layer. The first pass does not grow, because a meeting within this layer gives a bridge that is one cell shorter.
     */
    private void meetNeighbours(int begin, int end, boolean grow) {
        for (int i = begin; i < end && parts > 1; i++) {
            int cell = queue[i];
            for (int port = 0; port < shape.ports(cell); port++) {
                int near = shape.across(cell, port);
                if (near != NONE && cameFrom[near] != NONE) {
                    bridge(cell, near);
                } else if (near != NONE && grow) {
                    reach(near, cell);
                }
            }
        }
    }

    private void reach(int cell, int from) {
        cameFrom[cell] = from;
        parent[cell] = from;
        queue[reached++] = cell;
    }

    private void bridge(int cell, int near) {
        if (root(cell) != root(near)) {
            parent[root(near)] = root(cell);
            parts--;
            keepWayBack(cell);
            keepWayBack(near);
        }
    }

    private void keepWayBack(int from) {
        for (int cell = from; !kept.get(cell); cell = cameFrom[cell]) {
            kept.set(cell);
        }
    }

    private int root(int of) {
        int cell = of;
        while (parent[cell] != cell) {
            parent[cell] = parent[parent[cell]];
            cell = parent[cell];
        }
        return cell;
    }
}
