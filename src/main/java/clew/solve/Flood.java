package clew.solve;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.shape.Shape;
import clew.space.Distances;
import clew.trace.Numbers;
import java.util.Arrays;
import java.util.stream.IntStream;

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
    private final Shape shape;
    private final int stride; // the most ports of any cell
    private int[] across = new int[0]; // across[stride * c + p]: the cell across port p of c, for speed
    private final byte[] exits; // exits[c]: a bit for each port of c that is not known to be walled
    private final boolean[] drained;
    private final IntList suspects = new IntList(); // cells that may have lost their way downhill since the last flood

    /** A growing list of ints. */
    private static final class IntList {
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
        this.shape = maze.shape();
        this.stride = shape.cells().map(shape::ports).max().orElseThrow();
        this.exits = new byte[maze.size()];
        this.drained = new boolean[maze.size()];
    }

    /** Begins with no wall known but the outer one. */
    void floodEmptyMaze() {
        int[] moves = Distances.toGoalsWithoutWalls(maze);
        across = new int[stride * maze.size()];
        shape.cells().forEach(cell -> {
            distance.set(cell, moves[cell] == Distances.UNREACHED ? DRY : moves[cell]);
            for (int port = 0; port < shape.ports(cell); port++) {
                across[stride * cell + port] = shape.across(cell, port);
                exits[cell] = (byte) (exits[cell] | (shape.across(cell, port) == NONE ? 0 : 1 << port));
            }
        });
    }

    /** Notes the walls round a cell, and says how many are new. */
    int sense(int cell) {
        int found = exits[cell] & ~maze.openPorts(cell);
        for (int ports = found; ports != 0; ports &= ports - 1) {
            int beyond = beside(cell, ports);
            if (maze.isWall(beyond)) {
                IntStream.range(0, shape.ports(beyond)).forEach(port -> close(beyond, shape.across(beyond, port)));
            } else {
                close(cell, beyond);
            }
        }
        return Integer.bitCount(found);
    }

    private void close(int cell, int beyond) {
        if (beyond != NONE) {
            exits[cell] = (byte) (exits[cell] & ~(1 << shape.port(cell, beyond)));
            exits[beyond] = (byte) (exits[beyond] & ~(1 << shape.port(beyond, cell)));
            suspects.add(cell);
            suspects.add(beyond);
        }
    }

    /** Makes every distance right for the known walls, and says how many changed. */
    int reflood() {
        IntList dry = drain();
        long[] shore = Arrays.stream(dry.items, 0, dry.size)
                .mapToLong(cell -> (long) lowestBeside(cell) << 32 | cell)
                .filter(entry -> entry >> 32 != DRY)
                .sorted()
                .toArray();
        IntList wet = new IntList(); // a queue, in order of distance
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

    private IntList drain() {
        IntList dry = new IntList();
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

    private void fill(int cell, int level, IntList wet) {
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

    /** The cell across the first of these ports, given as their bits. */
    private int beside(int cell, int ports) {
        return across[stride * cell + Integer.numberOfTrailingZeros(ports)];
    }
}
