package clew.format.saved;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.Tiling;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The {@code maze} parameter of a link: a version byte and a zlib stream, in URL-safe Base64. The layout, which
 * docs/formats.md gives, must open forever. The stream's checksum catches a link that was cut or mistyped, and its
 * header fixes how many bytes are inflated, so that no link unpacks past the largest maze.
 */
public final class MazeLink {
    public static final int MAX_LENGTH = 6000;

    private static final int VERSION = 1;
    private static final int THIN = 1;
    private static final int TERRAIN = 2;

    private MazeLink() {}

    /** Empty when the maze is too large for a link. */
    public static Optional<String> encode(Maze maze) {
        return encode(pack(maze));
    }

    /** The same, for a maze that is already packed. */
    public static Optional<String> encode(byte[] packed) {
        return Optional.of(Base64.getUrlEncoder().withoutPadding().encodeToString(packed))
                .filter(link -> link.length() <= MAX_LENGTH);
    }

    public static Maze decode(String link) {
        return unpack(bytes(link));
    }

    /** A link's tiling without any mask, from its header alone. Empty for a graph. */
    public static Optional<Tiling> tiling(String link) {
        return tiling(bytes(link));
    }

    /** The same, from the first kilobyte or more of a packed maze. */
    public static Optional<Tiling> tiling(byte[] packed) {
        try (DataInputStream in = open(packed)) {
            in.readUnsignedByte();
            return Optional.of(new Grid(in.readUnsignedShort(), in.readUnsignedShort()));
        } catch (IOException cause) {
            throw damaged();
        }
    }

    private static byte[] bytes(String link) {
        if (link.length() > MAX_LENGTH) {
            throw new Refusal("The parameter maze takes at most 6,000 characters. Open a larger maze as a file.");
        }
        try {
            return Base64.getUrlDecoder().decode(link.strip());
        } catch (IllegalArgumentException notBase64) {
            throw damaged();
        }
    }

    /** The bytes of a link, however many. */
    public static byte[] pack(Maze maze) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(VERSION);
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(packed))) {
            out.writeByte((maze.walls() == Walls.THIN ? THIN : 0) | (maze.hasTerrain() ? TERRAIN : 0));
            out.writeShort(maze.grid().rows());
            out.writeShort(maze.grid().cols());
            out.writeInt(maze.start());
            out.writeByte(maze.goals().size());
            for (int goal : maze.goals()) {
                out.writeInt(goal);
            }
            out.write(wallBits(maze));
            if (maze.hasTerrain()) {
                out.write(terrain(maze));
            }
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return packed.toByteArray();
    }

    private static DataInputStream open(byte[] packed) {
        if (packed.length == 0) {
            throw damaged();
        }
        if (packed[0] != VERSION) {
            throw new Refusal("The parameter maze is damaged, or comes from a later version of Clew. "
                    + "It takes the packed maze of a link that Clew made.");
        }
        return new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1)));
    }

    public static Maze unpack(byte[] packed) {
        DataInputStream in = open(packed);
        try (in) {
            Maze maze = read(in);
            if (in.read() != -1) { // reaching the end also verifies the checksum
                throw damaged();
            }
            return maze;
        } catch (IOException | Refusal cause) {
            throw damaged();
        }
    }

    private static Maze read(DataInputStream in) throws IOException {
        int flags = in.readUnsignedByte();
        if (flags > (THIN | TERRAIN)) {
            throw damaged();
        }
        Grid grid = new Grid(in.readUnsignedShort(), in.readUnsignedShort());
        int start = in.readInt();
        List<Integer> goals = new ArrayList<>();
        for (int left = in.readUnsignedByte(); left > 0; left--) {
            goals.add(in.readInt());
        }
        MazeBuilder builder = readWalls(in, grid, (flags & THIN) != 0 ? Walls.THIN : Walls.BLOCK);
        if ((flags & TERRAIN) != 0) {
            readTerrain(in, builder);
        }
        return builder.build(start, goals);
    }

    private static int wallBytes(Grid grid, Walls walls) {
        return (grid.size() * (walls == Walls.THIN ? 2 : 1) + 7) / 8;
    }

    private static byte[] wallBits(Maze maze) {
        BitSet bits = new BitSet();
        for (int cell = 0; cell < maze.size(); cell++) {
            if (maze.walls() == Walls.THIN) {
                bits.set(2 * cell, !maze.isOpen(cell, RIGHT));
                bits.set(2 * cell + 1, !maze.isOpen(cell, DOWN));
            } else if (maze.isWall(cell)) {
                bits.set(cell);
            }
        }
        return Arrays.copyOf(bits.toByteArray(), wallBytes(maze.grid(), maze.walls()));
    }

    private static MazeBuilder readWalls(DataInputStream in, Grid grid, Walls walls) throws IOException {
        byte[] bytes = new byte[wallBytes(grid, walls)];
        in.readFully(bytes);
        BitSet bits = BitSet.valueOf(bytes);
        MazeBuilder builder = MazeBuilder.open(grid, walls);
        for (int cell = 0; cell < grid.size(); cell++) {
            if (walls == Walls.THIN) {
                builder.wall(cell, RIGHT, bits.get(2 * cell)).wall(cell, DOWN, bits.get(2 * cell + 1));
            } else if (bits.get(cell)) {
                builder.block(cell);
            }
        }
        return builder;
    }

    private static byte[] terrain(Maze maze) {
        byte[] costs = new byte[maze.size()];
        int open = 0;
        for (int cell = 0; cell < maze.size(); cell++) {
            if (!maze.isWall(cell)) {
                costs[open++] = (byte) maze.terrain(cell);
            }
        }
        return Arrays.copyOf(costs, open);
    }

    private static void readTerrain(DataInputStream in, MazeBuilder builder) throws IOException {
        byte[] costs = in.readNBytes(builder.grid().size());
        int open = 0;
        for (int cell = 0; cell < builder.grid().size(); cell++) {
            if (!builder.isWall(cell)) {
                builder.terrain(cell, open < costs.length ? costs[open] : 0);
                open++;
            }
        }
        if (open != costs.length) {
            throw damaged();
        }
    }

    private static Refusal damaged() {
        return new Refusal("The parameter maze is damaged or cut short. "
                + "It takes the packed maze of a link that Clew made: copy the whole link again.");
    }
}
