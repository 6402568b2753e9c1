package clew.run.replay;

import clew.draw.Overview;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.Watch;
import clew.solve.Solution;
import clew.space.Distances;
import clew.space.StateSpace;
import clew.space.Statistics;
import java.util.function.Function;

/**
 * What a page says about a run's maze. It is worked out with the run, so that showing a cached run is light work.
 *
 * @param overview a PNG of the whole maze; empty if the maze is small enough to be shown whole
 * @param darkOverview the same for the dark theme
 * @param overviewKey what the overview shows
 */
@SuppressWarnings("ArrayRecordComponent") // never changed or compared
public record MazeSummary(Maze maze, Statistics statistics, byte[] overview, byte[] darkOverview, String overviewKey) {
    public static MazeSummary of(Maze maze, Address address, Object result) {
        StateSpace moves = address.options().on(maze).space();
        Statistics statistics = Statistics.of(moves);
        if (!Viewport.isWindowed(maze.shape())) {
            return new MazeSummary(maze, statistics, new byte[0], new byte[0], "");
        }
        if (result instanceof Solution solution) {
            String key = "How the search ends, shaded in order of visit"
                    + (solution.found() ? ", with its route in purple." : ".");
            return drawn(maze, statistics, theme -> Overview.png(maze, solution, theme), key);
        }
        if (address.watch() == Watch.DISTANCES && !moves.problem().hasRules()) {
            Distances distances = Distances.of(moves);
            return drawn(maze, statistics, theme -> Overview.png(maze, distances, theme), "The finished distance map.");
        }
        String key = address.watch() == Watch.GENERATOR ? "The finished maze." : "The whole maze.";
        return drawn(maze, statistics, theme -> Overview.png(maze, theme), key);
    }

    private static MazeSummary drawn(
            Maze maze, Statistics statistics, Function<Overview.Theme, byte[]> overview, String key) {
        return new MazeSummary(
                maze, statistics, overview.apply(Overview.Theme.LIGHT), overview.apply(Overview.Theme.DARK), key);
    }

    long bytes() {
        return maze.bytes() + overview.length + darkOverview.length;
    }
}
