package clew.space;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import java.util.Arrays;
import java.util.OptionalInt;

/** The fewest moves from a maze's start to each cell, whatever the terrain. O(cells) time and space. */
public final class Distances {
    /** The distance of a wall, or of a cell that is walled off. */
    public static final int UNREACHED = -1;

    private final int[] moves;
    private final int farthest;
    private final OptionalInt toGoal;

    private Distances(int[] moves, int farthest, OptionalInt toGoal) {
        this.moves = moves;
        this.farthest = farthest;
        this.toGoal = toGoal;
    }

    /** By straight moves. */
    public static Distances of(Maze maze) {
        return of(StateSpace.of(maze));
    }

    /** From the nearest start, by the space's moves between cells. Its other rules do not count. */
    public static Distances of(StateSpace ways) {
        Maze maze = ways.maze();
        Wave wave = new Wave(ways.cells());
        int farthest = wave.from(maze.starts().stream().mapToInt(start -> start).toArray());
        int[] moves = wave.moves;
        OptionalInt toGoal = maze.goals().stream()
                .mapToInt(goal -> moves[goal])
                .filter(distance -> distance != UNREACHED)
                .min();
        return new Distances(moves, farthest, toGoal);
    }

    /** The moves from each cell of a tiling to the nearest goal, if no wall stood; {@link #UNREACHED} outside a mask. */
    public static int[] toGoalsWithoutWalls(Maze maze) {
        Wave wave = new Wave(
                StateSpace.of(MazeBuilder.open(maze.shape(), Walls.THIN).build()));
        wave.from(maze.goals().stream().mapToInt(goal -> goal).toArray());
        return wave.moves;
    }

    /** The moves to a cell, or {@link #UNREACHED}. */
    public int to(int cell) {
        return moves[cell];
    }

    /** The moves to the nearest goal, if any can be reached. */
    public OptionalInt toGoal() {
        return toGoal;
    }

    /** The greatest distance of any cell that can be reached. */
    public int farthest() {
        return farthest;
    }

    /** Breadth-first search over one region of a maze after another. */
    static final class Wave {
        final int[] moves;
        private final StateSpace ways;
        private final int[] queue;

        Wave(StateSpace ways) {
            this.ways = ways;
            queue = new int[ways.maze().size()];
            moves = new int[ways.maze().size()];
            Arrays.fill(moves, UNREACHED);
        }

        /** Numbers all that can be reached from these cells, and returns the greatest distance. */
        int from(int... sources) {
            int tail = 0;
            for (int source : sources) {
                queue[tail++] = source;
                moves[source] = 0;
            }
            for (int head = 0; head < tail; head++) {
                int cell = queue[head];
                for (int i = 0; i < ways.degree(cell); i++) {
                    int near = ways.neighbour(cell, i);
                    if (moves[near] == UNREACHED) {
                        moves[near] = moves[cell] + 1;
                        queue[tail++] = near;
                    }
                }
            }
            return tail == 0 ? 0 : moves[queue[tail - 1]];
        }
    }
}
