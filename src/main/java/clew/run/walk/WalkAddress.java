package clew.run.walk;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.RuleParameters;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.shape.Tiling;
import clew.space.Corners;
import clew.space.Marking;
import clew.space.Problem;
import clew.space.Rules;

/** A maze and the rules for moving in it: a run's address without whatever concerns only the solver. */
public record WalkAddress(MazeAddress maze, boolean diagonals, Corners corners, Rules rules) {
    /** That of the largest printed maze with block walls, whose QR code leads here. */
    public static final int MAX_SIDE = 121;

    /** The most rooms a side that Walk chooses by itself, such that a maze with block walls still fits the page. */
    public static final int LARGEST_OFFERED = 50;

    private static final int SMALLEST_OFFERED = 8;

    public static WalkAddress of(Address run) {
        SearchOptions options = run.options();
        return new WalkAddress(
                run.maze(),
                options.diagonals(),
                options.corners(),
                options.rules().marking(Marking.STATES));
    }

    public Params params() {
        return maze.params().and(moves());
    }

    /** The parameters that say how one may move. */
    public Params moves() {
        return Params.NONE
                .andUnless("diagonals", diagonals, false)
                .andUnless("corners", corners.id(), Corners.KEEP.id())
                .and(RuleParameters.of(rules));
    }

    /**
     * The parameters of another maze like this one, without a seed. One that came from a file has no recipe to follow,
     * so a square maze of about its size follows it.
     */
    public Params another(Maze loaded) {
        if (maze.source() instanceof MazeSource.Generated) {
            return maze.source().params().without("seed").and(moves());
        }
        double rooms = loaded.shape().count() / (loaded.isSquare() && loaded.walls() == Walls.BLOCK ? 4.0 : 1.0);
        long side = Math.max(SMALLEST_OFFERED, Math.min(LARGEST_OFFERED, Math.round(Math.sqrt(rooms))));
        return Params.NONE.and("rows", side).and("cols", side);
    }

    /** The default solver's run. Its order of neighbours is the one by which every walk's moves are numbered. */
    public Address run() {
        return new Address(maze, SearchOptions.parse(moves()), Watch.SOLVER);
    }

    public Problem on(Maze loaded) {
        return run().options().on(loaded);
    }

    /** Refuses a maze too large for the page to hold whole. */
    public void requireWhole() {
        maze.source()
                .tiling()
                .flatMap(Tiling::square)
                .filter(grid -> Math.max(grid.rows(), grid.cols()) > MAX_SIDE)
                .ifPresent(grid -> {
                    throw new Refusal("Walk takes mazes of up to %d cells a side, and this one is %d by %d."
                            .formatted(MAX_SIDE, grid.rows(), grid.cols()));
                });
    }
}
