package clew.format.saved;

import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A tiling's mask, walls, terrain, starts, keys, doors and heights within a link. */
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

    static void writeStarts(Maze maze, DataOutputStream out) throws IOException {
        out.writeInt(maze.startCount());
        for (int start : maze.starts()) {
            out.writeInt(start);
        }
    }

    static List<Integer> readStarts(DataInputStream in) throws IOException {
        List<Integer> starts = new ArrayList<>();
        for (int left = count(in, Maze.MAX_STARTS); left > 0; left--) {
            starts.add(in.readInt());
        }
        return starts;
    }

    static void writeItems(Maze maze, DataOutputStream out) throws IOException {
        Map<Integer, Item> items = maze.items();
        out.writeInt(items.size());
        for (Map.Entry<Integer, Item> item : items.entrySet()) {
            out.writeInt(item.getKey());
            out.writeByte(item.getValue().letter());
        }
    }

    static Maze readItems(Maze maze, DataInputStream in) throws IOException {
        Map<Integer, Item> items = new HashMap<>();
        for (int left = count(in, Maze.MAX_ITEMS); left > 0; left--) {
            items.put(in.readInt(), Item.ofLetter(in.readUnsignedByte()).orElseThrow(IOException::new));
        }
        return maze.withItems(items);
    }

    static void writeHeights(Maze maze, DataOutputStream out) throws IOException {
        for (int cell = 0; cell < maze.size(); cell++) {
            out.writeByte(maze.height(cell));
        }
    }

    static Maze readHeights(Maze maze, DataInputStream in) throws IOException {
        byte[] heights = new byte[maze.size()];
        in.readFully(heights);
        return maze.withHeights(cell -> heights[cell]);
    }

    private static int count(DataInputStream in, int most) throws IOException {
        int count = in.readInt();
        if (count < 0 || count > most) {
            throw new IOException("A list is longer than any maze's");
        }
        return count;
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
