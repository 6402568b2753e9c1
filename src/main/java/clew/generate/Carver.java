package clew.generate;

import clew.generate.catalogue.Recipe;
import clew.trace.CellSet;
import clew.trace.Run;

/** A generator that starts with every wall standing and grows the maze room by room. */
abstract class Carver extends Generation<Rooms> {
    /** The rooms that are part of the maze. */
    protected final CellSet inMaze;

    protected Carver(Run run, Recipe recipe) {
        super(run, recipe, Rooms.closed(run, recipe));
        inMaze = run.set(grid.size());
    }

    protected final int randomCell() {
        return dice.below(grid.size());
    }

    protected final int randomNeighbour(int cell) {
        return dice.neighbour(grid, cell, near -> true);
    }

    /** A random neighbour that is not yet in the maze, or {@code Shape.NONE}. */
    protected final int randomNewNeighbour(int cell) {
        return dice.neighbour(grid, cell, near -> !inMaze.contains(near));
    }

    /** A random neighbour that is in the maze, or {@code Shape.NONE}. */
    protected final int randomNeighbourInMaze(int cell) {
        return dice.neighbour(grid, cell, inMaze::contains);
    }
}
