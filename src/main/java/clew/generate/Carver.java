package clew.generate;

import clew.trace.CellSet;
import clew.trace.Run;

/** A generator that starts with every wall standing and grows the maze room by room. */
abstract class Carver extends Generation<Rooms> {
    /** The rooms that are part of the maze. */
    protected final CellSet inMaze;

    protected Carver(Run run, Settings settings) {
        super(run, settings, Rooms.closed(run, settings));
        inMaze = run.set(shape.size());
    }

    protected final int randomCell() {
        int cell = dice.below(shape.size());
        while (!shape.has(cell)) {
            cell = dice.below(shape.size());
        }
        return cell;
    }

    protected final int[] neighbours(int cell) {
        return lattice.neighbours(cell);
    }

    protected final int randomNeighbour(int cell) {
        return dice.neighbour(lattice, cell, near -> true);
    }

    /** A random neighbour that is not yet in the maze, or {@code Shape.NONE}. */
    protected final int randomNewNeighbour(int cell) {
        return dice.neighbour(lattice, cell, near -> !inMaze.contains(near));
    }

    /** A random neighbour that is in the maze, or {@code Shape.NONE}. */
    protected final int randomNeighbourInMaze(int cell) {
        return dice.neighbour(lattice, cell, inMaze::contains);
    }
}
