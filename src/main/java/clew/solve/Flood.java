package clew.solve;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.space.Estimate;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Numbers;
import java.util.Arrays;

/**
 * A micromouse's map: the walls that it knows, and each cell's distance from the goals if there are no others.
 *
 * <p>A reflood touches only the cells whose distance changes. It drains those that have lost their way downhill, then
 * lets the water back in from the cells around them, nearest to a goal first.
 */
final class Flood {
    static final int DRY = Integer.MAX_VALUE; // the distance of a cell that is cut off from every goal

    private final Maze maze;
    private final Numbers distance;
    private final int[] offsets; // offsets[w]: from a cell to the next in the wth straight direction
    private final byte[] exits; // exits[c]: the bits of the ways out of c that are not known to be walled
    private final boolean[] drained;
    private final Pile suspects = new Pile(); // cells that may have lost their way downhill since the last flood

    /** A growing list of ints. */
    private static final class Pile {
        int[] items = new int[64];
        int size;

        void add(int item) {
            if (size == items.length) {
                items = Arrays.copyOf(items, 2 * size);
            }
            items[size++] = item;
        }
    }

    Flood(Maze maze, Numbers distance) {
        this.maze = maze;
        this.distance = distance;
        this.offsets = Direction.STRAIGHT.stream()
                .mapToInt(way -> way.rowStep() * maze.grid().cols() + way.colStep())
                .toArray();
        this.exits = new byte[maze.size()];
        this.drained = new boolean[maze.size()];
    }

    /** With no wall known but the outer one, a distance is the rows and columns to the nearest goal. */
    void floodEmptyMaze() {
        Grid grid = maze.grid();
        Maze empty = MazeBuilder.open(grid, Walls.THIN).build(maze.start(), maze.goals());
        Estimate manhattan = Estimate.of(new Problem(empty, Order.DEFAULT, false, Heuristic.MANHATTAN));
        for (int cell = 0; cell < maze.size(); cell++) {
            exits[cell] = (byte) empty.exits(cell);
            distance.set(cell, (int) (manhattan.from(cell) / Cost.STRAIGHT));
        }
    }

    /** Notes the walls round a cell, and says how many are new. */
    int sense(int cell) {
        int found = exits[cell] & ~maze.exits(cell);
        for (Direction way : Direction.STRAIGHT) {
            if ((found & way.bit()) != 0) {
                int beyond = maze.grid().beside(cell, way);
                if (maze.isWall(beyond)) {
                    Direction.STRAIGHT.forEach(side -> close(beyond, side));
                } else {
                    close(cell, way);
                }
            }
        }
        return Integer.bitCount(found);
    }

    private void close(int cell, Direction way) {
        int beyond = maze.grid().beside(cell, way);
        if (beyond != NONE) {
            exits[cell] = (byte) (exits[cell] & ~way.bit());
            exits[beyond] = (byte) (exits[beyond] & ~way.opposite().bit());
            suspects.add(cell);
            suspects.add(beyond);
        }
    }

    /** Makes every distance right for the known walls, and says how many changed. */
    int reflood() {
        Pile dry = drain();
        long[] shore = Arrays.stream(dry.items, 0, dry.size)
                .mapToLong(cell -> (long) lowestBeside(cell) << 32 | cell)
                .filter(entry -> entry >> 32 != DRY)
                .sorted()
                .toArray();
        Pile wet = new Pile(); // a queue, in order of distance
        for (int inlet = 0, front = 0; inlet < shore.length || front < wet.size; ) {
            int level = front < wet.size ? distance.get(wet.items[front]) : DRY;
            if (inlet < shore.length && shore[inlet] >> 32 <= level) {
                fill((int) shore[inlet], (int) (shore[inlet++] >> 32) + 1, wet);
                continue;
            }
            int cell = wet.items[front++];
            for (int ways = exits[cell]; ways != 0; ways &= ways - 1) {
                fill(beside(cell, ways), level + 1, wet);
            }
        }
        for (int i = 0; i < dry.size; i++) {
            fill(dry.items[i], DRY, wet);
        }
        return dry.size;
    }

    private Pile drain() {
        Pile dry = new Pile();
        while (suspects.size > 0) {
            int cell = suspects.items[--suspects.size];
            int level = distance.get(cell);
            if (!drained[cell] && level != 0 && level != DRY && lowestBeside(cell) >= level) {
                drained[cell] = true;
                dry.add(cell);
                for (int ways = exits[cell]; ways != 0; ways &= ways - 1) {
                    if (distance.get(beside(cell, ways)) == level + 1) {
                        suspects.add(beside(cell, ways));
                    }
                }
            }
        }
        return dry;
    }

    private void fill(int cell, int level, Pile wet) {
        if (drained[cell]) {
            drained[cell] = false;
            distance.set(cell, level);
            wet.add(cell);
        }
    }

    private int lowestBeside(int cell) {
        int lowest = DRY;
        for (int ways = exits[cell]; ways != 0; ways &= ways - 1) {
            int near = beside(cell, ways);
            lowest = drained[near] ? lowest : Math.min(lowest, distance.get(near));
        }
        return lowest;
    }

    /** The next cell in the first of these directions, given as their bits. */
    private int beside(int cell, int ways) {
        return cell + offsets[Integer.numberOfTrailingZeros(ways)];
    }
}
