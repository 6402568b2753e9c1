package clew.trace;

import static clew.shape.Shape.NONE;

/**
 * A search tree that knows the cost of the route to each cell. Only the links are logged: a cost follows from the
 * parent's, so a cell may be put again only while it has no children.
 */
public final class CostTree extends Parents {
    /** The cost of one link. */
    @FunctionalInterface
    public interface Weight {
        long of(int from, int to);
    }

    private final Weight weight;
    private final long[] cost; // cost[c]: the sum of the weights from the root to c

    CostTree(Run run, int cells, Weight weight) {
        super(run, cells);
        this.weight = weight;
        this.cost = new long[cells];
    }

    public long cost(int cell) {
        return cost[cell];
    }

    /** What the cell would cost with this parent. */
    public long costVia(int cell, int from) {
        return from == NONE ? 0 : cost[from] + weight.of(from, cell);
    }

    @Override
    public void put(int cell, int from) {
        super.put(cell, from);
        cost[cell] = costVia(cell, from);
    }

    @Override
    void replay(int cell, int bits, boolean forward) {
        super.replay(cell, bits, forward);
        cost[cell] = costVia(cell, get(cell));
    }

    @Override
    long bytes() {
        return super.bytes() + 8L * cost.length;
    }
}
