package clew.generate;

import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.view.Look;
import clew.view.Overlay;

/** How the rooms that were asked for lie on the cells of the finished maze. */
public interface RoomLayout {
    Lattice rooms();

    Lattice cells();

    Walls walls();

    int cellOf(int room);

    /** The room that a cell shows, or {@code Shape.NONE} for a cell between rooms. */
    int roomOf(int cell);

    /** Whether the cell is part of the maze and may be floor, which a block of the outer wall may not. */
    boolean isInside(int cell);

    /** Paints a cell's walls as the finished maze has them. */
    void paint(int cell, Look look, Rooms maze);

    /** Paints a cell's walls, and over them a generator's working state, which is given room by room. */
    void paint(int cell, Look look, Rooms maze, Overlay working);

    /** The walls as they stand. */
    MazeBuilder builder(Rooms maze);

    default int start() {
        return cellOf(rooms().ends.start());
    }

    default int goal() {
        return cellOf(rooms().ends.goal());
    }
}
