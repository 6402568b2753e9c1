package clew.run.replay;

import clew.draw.Overview;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.Watch;
import clew.solve.Solution;
import clew.space.Distances;
import clew.space.StateSpace;
import clew.space.Statistics;

/**
 * What a page says about a run's maze. It is worked out with the run, so that showing a cached run is light work.
 *
 * @param overview a PNG of the whole maze; empty if the maze is small enough to be shown whole
 * @param overviewKey what the overview's colours mean
 */
@SuppressWarnings("ArrayRecordComponent") // never changed or compared
public record MazeSummary(Maze maze, Statistics statistics, byte[] overview, String overviewKey) {
    public static MazeSummary of(Maze maze, Address address, Object result) {
        StateSpace moves = address.options().on(maze).space();
        Statistics statistics = Statistics.of(moves);
        if (!Viewport.isWindowed(maze.shape())) {
            return new MazeSummary(maze, statistics, new byte[0], "");
        }
        if (result instanceof Solution solution) {
            String key = "The search runs from green, first, to blue, last"
                    + (solution.found() ? "; its route is purple." : ".");
            return new MazeSummary(maze, statistics, Overview.png(maze, solution), key);
        }
        if (address.watch() == Watch.DISTANCES && !moves.problem().hasRules()) {
            byte[] overview = Overview.png(maze, Distances.of(moves));
            return new MazeSummary(maze, statistics, overview, "Distances run from green, near, to blue, far.");
        }
        String key = address.watch() == Watch.GENERATOR ? "The finished maze." : "The whole maze.";
        return new MazeSummary(maze, statistics, Overview.png(maze), key);
    }

    long bytes() {
        return maze.bytes() + overview.length;
    }
}
