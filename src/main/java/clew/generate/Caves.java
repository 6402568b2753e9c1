package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.trace.CellSet;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;
import java.util.Arrays;

/** Smooths random rock into caverns with a cellular automaton, and joins them by tunnels. O(cells) time and space. */
public final class Caves extends Generation<Field> {
    private static final int ROCK_PERCENTAGE = 47;
    private static final int ROUNDS = 4;

    private final Counter round;
    private final CellSet flipped; // the cells that this round has changed so far

    public Caves(Run run, Settings settings) {
        super(run, settings, Field.closed(run, settings));
        round = run.counter(0);
        flipped = run.set(shape.size());
    }

    @Override
    protected Maze execute() {
        // @begin
        // It begins as solid rock.
        digAroundStartAndGoal();
        int[] cells = otherInnerCells();
        for (int cell : cells) {
            if (dice.below(100) >= ROCK_PERCENTAGE) maze.dig(cell);
        }
        step("start", NONE);
        for (int i = 0; i < ROUNDS; i++) {
            // A round looks only at what the last one left.
            takeSnapshot();
            step("round", NONE);
            for (int cell : cells) {
                boolean rock = wasAtLeastHalfRockAround(cell);
                if (rock && maze.isFloor(cell)) {
                    makeRock(cell);
                    step("fill", cell);
                } else if (!rock && !maze.isFloor(cell)) {
                    makeFloor(cell);
                    step("clear", cell);
                }
            }
        }
        // The least digging from the start to each cavern.
        int[] tunnels = Tunnels.plan(maze, start);
        step("tunnels", tunnels.length > 0, NONE, NONE);
        for (int cell : tunnels) {
            maze.dig(cell);
            step("dig", cell);
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    private void digAroundStartAndGoal() {
        Arrays.stream(maze.clearings()).forEach(maze::dig);
    }

    /** Leaves out the cells on the shape's edge, which stay rock, so that the cave is enclosed. */
    private int[] otherInnerCells() {
        run.touch(ROUNDS * shape.size());
        return Arrays.stream(maze.spots())
                .filter(cell -> lattice.countNeighbours(cell, near -> true) == shape.ports(cell))
                .toArray();
    }

    /** Begins a round. The snapshot is the cave as it stands, with the flipped cells turned back. */
    private void takeSnapshot() {
        round.add(1);
        for (int cell = 0; flipped.size() > 0; cell++) {
            flipped.remove(cell);
        }
    }

    private void makeRock(int cell) {
        maze.fill(cell);
        flipped.add(cell);
    }

    private void makeFloor(int cell) {
        maze.dig(cell);
        flipped.add(cell);
    }

    private boolean wasAtLeastHalfRockAround(int cell) {
        int[] around = lattice.neighbourhood(cell);
        return 2 * rockInSnapshot(around) >= around.length;
    }

    private int rockInSnapshot(int[] cells) {
        int rock = 0;
        for (int cell : cells) {
            rock += maze.isFloor(cell) == flipped.contains(cell) ? 1 : 0;
        }
        return rock;
    }

    @Override
    protected void show(GeneratorView view) {
        view.legend(CellState.OPEN, "Floor")
                .variable("round", "Round", () -> round.get() + " of " + ROUNDS)
                .variable("changed-in-it", "Changed in it", flipped::size)
                .fact("percentage", () -> ROCK_PERCENTAGE)
                .fact("rock", () -> rockInSnapshot(lattice.neighbourhood(view.current())))
                .fact("around", () -> lattice.neighbourhood(view.current()).length)
                .keyMoments("round", "tunnels");
    }
}
