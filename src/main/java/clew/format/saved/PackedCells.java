package clew.format.saved;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A tiling's mask, walls and terrain within a link. */
final class PackedCells {
    private PackedCells() {}

    static void writeMask(Shape shape, DataOutputStream out) throws IOException {
        BitSet bits = new BitSet();
        shape.cells().forEach(bits::set);
        write(bits, shape.size(), out);
    }

    static Tiling readMask(Tiling whole, DataInputStream in) throws IOException {
        return MaskedTiling.of(whole, read(whole.size(), in)::get);
    }

    static void writeWalls(Maze maze, Tiling tiling, DataOutputStream out) throws IOException {
        BitSet bits = new BitSet();
        int count = 0;
        for (int cell = 0; cell < maze.size(); cell++) {
            if (maze.walls() == Walls.BLOCK) {
                bits.set(count++, maze.isWall(cell));
            } else {
                for (int port : StoredSides.of(tiling, cell)) {
                    bits.set(count++, !maze.isOpen(cell, port));
                }
            }
        }
        write(bits, count, out);
    }

    static void readWalls(MazeBuilder builder, Tiling tiling, DataInputStream in) throws IOException {
        if (builder.walls() == Walls.BLOCK) {
            read(tiling.size(), in).stream()
                    .filter(cell -> cell < tiling.size())
                    .forEach(builder::block);
            return;
        }
        BitSet bits = read(
                IntStream.range(0, tiling.size())
                        .map(cell -> StoredSides.of(tiling, cell).length)
                        .sum(),
                in);
        for (int cell = 0, bit = 0; cell < tiling.size(); cell++) {
            for (int port : StoredSides.of(tiling, cell)) {
                builder.wall(cell, port, bits.get(bit++));
            }
        }
    }

    static void writeTerrain(Maze maze, DataOutputStream out) throws IOException {
        byte[] costs = new byte[maze.size()];
        int open = 0;
        for (int cell = 0; cell < maze.size(); cell++) {
            if (!maze.isWall(cell)) {
                costs[open++] = (byte) maze.terrain(cell);
            }
        }
        out.write(costs, 0, open);
    }

    static void readTerrain(MazeBuilder builder, DataInputStream in) throws IOException {
        int size = builder.shape().size();
        byte[] costs = new byte
                [(int) IntStream.range(0, size)
                        .filter(cell -> !builder.isWall(cell))
                        .count()];
        in.readFully(costs);
        for (int cell = 0, open = 0; cell < size; cell++) {
            if (!builder.isWall(cell)) {
                builder.terrain(cell, costs[open++]);
            }
        }
    }

    private static void write(BitSet bits, int count, DataOutputStream out) throws IOException {
        out.write(Arrays.copyOf(bits.toByteArray(), (count + 7) / 8));
    }

    private static BitSet read(int count, DataInputStream in) throws IOException {
        byte[] bytes = new byte[(count + 7) / 8];
        in.readFully(bytes);
        return BitSet.valueOf(bytes);
    }
}
