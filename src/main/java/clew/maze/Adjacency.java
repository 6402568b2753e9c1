package clew.maze;

import clew.shape.Shape;
import java.util.stream.IntStream;

/** The neighbours that can be reached from each cell of a maze, in the order of its ports. */
public final class Adjacency {
    private final int[] first; // first[c]: where c's neighbours begin; first[c + 1] is where they end
    private final int[] neighbours;

    Adjacency(Maze maze) {
        Shape shape = maze.shape();
        first = new int[shape.size() + 1];
        IntStream.Builder all = IntStream.builder();
        for (int cell = 0; cell < shape.size(); cell++) {
            first[cell + 1] = first[cell];
            for (int port = 0; port < shape.ports(cell); port++) {
                if (maze.isOpen(cell, port)) {
                    all.add(shape.across(cell, port));
                    first[cell + 1]++;
                }
            }
        }
        neighbours = all.build().toArray();
    }

    public int degree(int cell) {
        return first[cell + 1] - first[cell];
    }

    public int neighbour(int cell, int i) {
        return neighbours[first[cell] + i];
    }

    long bytes() {
        return 4L * (first.length + neighbours.length);
    }
}
