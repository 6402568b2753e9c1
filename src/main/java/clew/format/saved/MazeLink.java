package clew.format.saved;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Graph;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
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

    private static final int THIN = 1;
    private static final int TERRAIN = 2;
    private static final int MASKED = 4;
    private static final int ITEMS = 8;
    private static final int HEIGHTS = 16;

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

    /**
     * What the first bytes of a packed maze say, which is enough to bound the memory of a search.
     *
     * @param tiling without any mask; empty for a graph
     * @param keys how many kinds of key lie in it
     * @param plain as {@link Maze#isPlain}
     */
    public record Header(Optional<Tiling> tiling, int goals, int keys, boolean plain) {}

    public static Header header(String link) {
        return header(bytes(link));
    }

    /** The same, from the first kilobyte or more of a packed maze. */
    public static Header header(byte[] packed) {
        try (DataInputStream in = open(packed)) {
            in.readUnsignedByte();
            Optional<Tiling> tiling = readTiling(packed[0], in);
            boolean plain = packed[0] < Versions.RULES;
            int startOrKeys = in.readInt();
            return new Header(tiling, in.readUnsignedByte(), plain ? 0 : Integer.bitCount(startOrKeys), plain);
        } catch (IOException | Refusal cause) {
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
        Shape shape = maze.shape();
        int version = Versions.of(maze);
        packed.write(version);
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
            boolean masked = shape instanceof MaskedTiling;
            out.writeByte((maze.walls() == Walls.THIN ? THIN : 0)
                    | (maze.hasTerrain() ? TERRAIN : 0)
                    | (masked ? MASKED : 0)
                    | (maze.hasItems() ? ITEMS : 0)
                    | (maze.hasHeights() ? HEIGHTS : 0));
            if (version > 1) {
                out.writeUTF(shape.kindId());
            }
            if (shape instanceof Tiling tiling) {
                out.writeShort(tiling.rows());
                out.writeShort(tiling.cols());
            }
            out.writeInt(version < Versions.RULES ? maze.start() : maze.keys());
            out.writeByte(maze.goals().size());
            for (int goal : maze.goals()) {
                out.writeInt(goal);
            }
            if (version >= Versions.RULES) {
                PackedCells.writeStarts(maze, out);
            }
            if (masked) {
                PackedCells.writeMask(shape, out);
            }
            if (shape instanceof Tiling tiling) {
                PackedCells.writeWalls(maze, tiling, out);
            } else {
                PackedGraph.write((Graph) shape, out);
            }
            if (maze.hasTerrain()) {
                PackedCells.writeTerrain(maze, out);
            }
            if (maze.hasItems()) {
                PackedCells.writeItems(maze, out);
            }
            if (maze.hasHeights()) {
                PackedCells.writeHeights(maze, out);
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
        if (packed[0] < 1 || packed[0] > Versions.LATEST) {
            throw new Refusal("The parameter maze is damaged, or comes from a later version of Clew. "
                    + "It takes the packed maze of a link that Clew made.");
        }
        return new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1)));
    }

    public static Maze unpack(byte[] packed) {
        DataInputStream in = open(packed);
        try (in) {
            Maze maze = read(packed[0], in);
            if (in.read() != -1) { // reaching the end also verifies the checksum
                throw damaged();
            }
            return maze;
        } catch (IOException | Refusal cause) {
            throw damaged();
        }
    }

    private static Optional<Tiling> readTiling(int version, DataInputStream in) throws IOException {
        String id = version == 1 ? TilingKind.SQUARE.id() : in.readUTF();
        return id.equals(Graph.KIND_ID)
                ? Optional.empty()
                : Optional.of(Versions.tilingKind(id).of(in.readUnsignedShort(), in.readUnsignedShort()));
    }

    private static Maze read(int version, DataInputStream in) throws IOException {
        int flags = in.readUnsignedByte();
        Optional<Tiling> whole = readTiling(version, in);
        int known = whole.isEmpty()
                ? THIN
                : THIN | TERRAIN | (version > 1 ? MASKED : 0) | (version >= Versions.RULES ? ITEMS | HEIGHTS : 0);
        if ((flags & ~known) != 0) {
            throw damaged();
        }
        int startOrKeys = in.readInt();
        List<Integer> goals = new ArrayList<>();
        for (int left = in.readUnsignedByte(); left > 0; left--) {
            goals.add(in.readInt());
        }
        boolean plain = version < Versions.RULES;
        List<Integer> starts = plain ? List.of(startOrKeys) : PackedCells.readStarts(in);
        Maze maze = whole.isEmpty()
                ? MazeBuilder.open(PackedGraph.read(in), Walls.THIN).build(starts, goals)
                : readCells(flags, whole.get(), in).build(starts, goals);
        maze = (flags & ITEMS) != 0 ? PackedCells.readItems(maze, in) : maze;
        maze = (flags & HEIGHTS) != 0 ? PackedCells.readHeights(maze, in) : maze;
        // Memory was set aside by what the header says, so it must be true.
        if (plain ? !maze.isPlain() : maze.keys() != startOrKeys) {
            throw damaged();
        }
        return maze;
    }

    private static MazeBuilder readCells(int flags, Tiling whole, DataInputStream in) throws IOException {
        Tiling tiling = (flags & MASKED) != 0 ? PackedCells.readMask(whole, in) : whole;
        MazeBuilder builder = MazeBuilder.open(tiling, (flags & THIN) != 0 ? Walls.THIN : Walls.BLOCK);
        PackedCells.readWalls(builder, tiling, in);
        if ((flags & TERRAIN) != 0) {
            PackedCells.readTerrain(builder, in);
        }
        return builder;
    }

    private static Refusal damaged() {
        return new Refusal("The parameter maze is damaged or cut short. "
                + "It takes the packed maze of a link that Clew made: copy the whole link again.");
    }
}
