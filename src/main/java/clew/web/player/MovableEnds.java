package clew.web.player;

import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.Params;
import clew.run.address.Watch;
import clew.space.Rules;

/** Tells the page which starts and goals it may drag. It needs them all, since an address that names one must name each. */
public final class MovableEnds {
    private MovableEnds() {}

    /** As an address's query. It is empty while the maze is being generated, and lacks starts that are too many for a link. */
    public static String query(Address address, Maze maze) {
        if (address.watch() == Watch.GENERATOR) {
            return "";
        }
        Params ends = Params.NONE;
        if (maze.startCount() <= Rules.MAX_STARTS) {
            for (int start : maze.starts()) {
                ends = ends.and(MazeAddress.START.name(), maze.shape().id(start));
            }
        }
        for (int goal : maze.goals()) {
            ends = ends.and(MazeAddress.GOAL.name(), maze.shape().id(goal));
        }
        return ends.query();
    }
}
