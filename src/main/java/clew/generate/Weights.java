package clew.generate;

/** A random weight for every wall, worked out from the seed when it is asked for, so that none is stored. */
record Weights(long seed) {
    static final int HEAVIEST = 999;

    int of(int wall) {
        return 1 + Dice.drawAt(seed, wall, HEAVIEST);
    }

    /** Orders walls by weight, and equal ones by number. With no ties, there is only one minimum spanning tree. */
    long rank(int wall) {
        return (long) of(wall) << Integer.SIZE | wall;
    }
}
