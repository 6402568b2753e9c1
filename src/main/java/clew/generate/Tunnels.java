package clew.generate;

import static clew.shape.Shape.NONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Plans tunnels by a breadth-first search in which floor is free and each cell of rock costs 1. O(cells) time and space. */
final class Tunnels {
    private Tunnels() {}

    /** The rock to dig so that all floor is joined to the start. Each tunnel is listed from its cavern back toward the start. */
    static int[] plan(Field cave, int start) {
        Lattice lattice = cave.places();
        int size = lattice.shape().size();
        int[] from = new int[size]; // from[c]: the cell that c was reached from
        Arrays.fill(from, NONE);
        from[start] = start;
        // Two queues share this array: the floor's grows from the front, and the rock's from the back.
        int[] queues = new int[size];
        int floorHead = 0;
        int floorTail = 0;
        int rockHead = size - 1;
        int rockTail = size - 1;
        queues[floorTail++] = start;
        BitSet planned = new BitSet();
        IntStream.Builder tunnels = IntStream.builder();
        while (floorHead < floorTail || rockHead > rockTail) {
            int cell = floorHead < floorTail ? queues[floorHead++] : queues[rockHead--];
            for (int near : lattice.neighbours(cell)) {
                if (from[near] != NONE || !cave.isInside(near)) {
                    continue;
                }
                from[near] = cell;
                if (cave.isFloor(near)) {
                    queues[floorTail++] = near;
                    for (int rock = cell; !cave.isFloor(rock) && !planned.get(rock); rock = from[rock]) {
                        planned.set(rock);
                        tunnels.add(rock);
                    }
                } else {
                    queues[rockTail--] = near;
                }
            }
        }
        return tunnels.build().toArray();
    }
}
