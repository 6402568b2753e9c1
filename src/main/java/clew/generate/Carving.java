package clew.generate;

import clew.maze.MazeBuilder;
import clew.view.Look;
import clew.view.Overlay;

/**
 * A maze in the making. A generator works on its <em>places</em>, and the board shows its <em>cells</em>: the two differ
 * where rooms are shown between blocks of wall.
 */
public sealed interface Carving permits Rooms, Field {
    Lattice places();

    /** The cell that shows a place. */
    int cellOf(int place);

    /** The place that a cell shows, or {@code Shape.NONE} for a doorway or a pillar. */
    int placeOf(int cell);

    boolean isDeadEnd(int place);

    /** A random neighbour by which a dead end could be opened up, or {@code Shape.NONE}. */
    int wayOut(int deadEnd, Dice dice);

    /** Opens a dead end by its way out, and says how many dead ends that does away with. */
    int openUp(int deadEnd, int wayOut);

    /** Every wall or cell where an obstacle may stand, leaving room around the start and the goal. */
    int[] spots();

    /** Puts an obstacle on one of the {@link #spots}, and returns the place that it is at or beside. */
    int obstruct(int spot);

    /** Paints a cell's walls, and over them the working state of a generator, which is given by place. */
    void paint(int cell, Look look, Overlay working);

    /** Paints a cell's walls as the finished maze has them. */
    void paint(int cell, Look look);

    /** The walls as they stand. */
    MazeBuilder builder();
}
