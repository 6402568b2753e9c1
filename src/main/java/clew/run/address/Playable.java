package clew.run.address;

import clew.maze.Maze;
import clew.trace.Program;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The description of a run that the player can show. Making one does none of the run's work.
 *
 * @param params what a step request sends to name it; equal parameters must mean an equal run
 * @param path the page that it belongs on, from the application's root
 * @param page that page's parameters, but for the step
 * @param address the maze and rules that it is about; null if it is on no maze
 * @param size its cells, and anything else that its memory grows with, counted as cells
 * @param program called only when the run is not in the cache
 */
public record Playable(
        Params params,
        String title,
        String path,
        Params page,
        @Nullable Address address,
        int size,
        Function<Mazes, Program<?>> program) {

    /** Gives a program its maze, once the work has been admitted. */
    public interface Mazes {
        Maze at(MazeAddress address);
    }
}
