package clew.web.check;

import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.SearchOptions;
import clew.solve.catalogue.Solver;
import java.util.List;

/** The link to what a program did on a maze that is small enough to travel in it. */
public final class ReplayLink {
    private ReplayLink() {}

    /** It begins with a slash. With no cells to replay, it shows the right search. */
    public static String of(Maze maze, Solver solver, Subject subject, List<Spot> spots) {
        Address address = new Address(MazeSource.of(maze), SearchOptions.of(solver));
        return spots.isEmpty()
                ? address.link()
                : "/check?"
                        + Submission.of(new Assignment(address, subject, null, false), spots)
                                .params()
                                .query();
    }
}
