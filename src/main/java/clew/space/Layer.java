package clew.space;

import clew.maze.Item;
import clew.shape.Direction;

/** All that a state holds besides its cell: the keys in hand, the way faced, the walls broken and the goals visited. */
public record Layer(long bits) {
    // The lowest bit of each part. The keys come first, a bit for each lock, and the goals last, a bit for each.
    private static final int FACING = Item.LOCKS;
    private static final int BROKEN = FACING + 2;
    private static final int GOALS = BROKEN + 14;

    static final Layer EMPTY = new Layer(0);

    /** A bit for each lock whose key is held. */
    public int keys() {
        return (int) bits & ((1 << FACING) - 1);
    }

    /** Whether this key is held, or the key to this door. */
    public boolean holds(Item item) {
        return (keys() >> item.lock() & 1) != 0;
    }

    /** It means nothing unless turns count. */
    public Direction facing() {
        return Direction.ofPort((int) (bits >> FACING) & 3);
    }

    public int broken() {
        return (int) (bits >> BROKEN) & ((1 << (GOALS - BROKEN)) - 1);
    }

    /** A bit for each goal that has been visited, in the maze's order. Always 0 unless all must be. */
    public long goals() {
        return bits >>> GOALS;
    }

    Layer withKey(int lock) {
        return new Layer(bits | 1L << lock);
    }

    Layer turned(Direction way) {
        return new Layer((bits & ~(3L << FACING)) | (long) way.port() << FACING);
    }

    Layer withBreak() {
        return new Layer(bits + (1L << BROKEN));
    }

    Layer withGoal(int index) {
        return new Layer(bits | 1L << (GOALS + index));
    }
}
