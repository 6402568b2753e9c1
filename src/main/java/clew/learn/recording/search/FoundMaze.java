package clew.learn.recording.search;

import clew.format.reading.Legend;
import clew.learn.recording.layer.Orientation;
import clew.maze.Maze;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The maze that a recording is shown on.
 *
 * @param grid the program's own grid, if the maze was read from that
 * @param known false for an empty board that stands in for a maze that Clew did not find
 * @param goalKnown false where nothing names the goal, so that it is only the usual one
 * @param arrival the step at which the program finds that it is at the goal, or 0
 * @param notes how it was read
 */
public record FoundMaze(
        Maze maze,
        Legend legend,
        Orientation orientation,
        @Nullable OwnGrid grid,
        boolean known,
        boolean goalKnown,
        int arrival,
        List<String> notes) {}
