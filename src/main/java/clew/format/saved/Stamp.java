package clew.format.saved;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.draw.Looks;
import clew.format.reading.Draft;
import clew.format.reading.Layout;
import clew.format.reading.ReadOptions;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.PortMark;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The maze that a PNG or SVG shows, carried at the end of the file so that Clew opens it again exactly. It ends in a
 * checksum of all that comes before, so an edited picture is read by its pixels instead.
 *
 * @param flags s if the start is shown, g if a goal is, w for a window on a larger maze, and x if all is wall
 */
public record Stamp(Maze maze, String flags) {
    private static final String KEY = "clew-maze";
    private static final Pattern TEXT = Pattern.compile(KEY + ".1:([sgwx]*+):([\\w-]++):(\\p{XDigit}{8})\\z");
    private static final String SVG_END = "</metadata></svg>";
    private static final int PNG_END = 12; // the chunk IEND

    public static Stamp of(Maze maze) {
        return new Stamp(maze, "sg");
    }

    /** Made from what is drawn, so it holds nothing else: of a maze half carved, the walls that stand so far. */
    public static Stamp of(Looks looks) {
        Shape shape = looks.isWhole() ? looks.shape() : shownPart(looks);
        MazeBuilder builder = MazeBuilder.open(shape, looks.walls());
        List<Integer> starts = new ArrayList<>();
        List<Integer> goals = new ArrayList<>();
        Map<Integer, Item> items = new HashMap<>();
        byte[] heights = new byte[shape.size()];
        int open = Shape.NONE;
        for (int cell = 0; cell < shape.size(); cell++) {
            Look look = looks.look(cell);
            if (look.state() == CellState.OUTSIDE) {
                continue;
            }
            if (looks.walls() == Walls.THIN) {
                for (int port = 0; port < shape.ports(cell); port++) {
                    if (look.has(PortMark.WALL, port) || look.has(PortMark.UNSEEN_WALL, port)) {
                        builder.wall(cell, port, true);
                    }
                }
            } else if (look.state() == CellState.WALL || look.has(Mark.BROKEN)) {
                builder.block(cell);
                continue;
            }
            builder.terrain(cell, Math.max(1, look.terrain()));
            open = cell;
            Item item = look.item();
            if (item != null) {
                items.put(cell, item);
            }
            heights[cell] = (byte) Math.max(0, look.height());
            if (look.has(Mark.START)) {
                starts.add(cell);
            }
            if (look.has(Mark.GOAL)) {
                goals.add(cell);
            }
        }
        // A packed maze needs an open cell and both ends. The flags tell which of those are only stand-ins.
        int spare = open == Shape.NONE ? shape.cells().findFirst().orElseThrow() : open;
        Maze maze = (open == Shape.NONE ? builder.terrain(spare, 1) : builder)
                .build(starts.isEmpty() ? List.of(spare) : starts, goals.isEmpty() ? List.of(spare) : goals)
                .withItems(items)
                .withHeights(cell -> heights[cell]);
        return new Stamp(
                maze,
                (starts.isEmpty() ? "" : "s")
                        + (goals.isEmpty() ? "" : "g")
                        + (looks.isWhole() ? "" : "w")
                        + (open == Shape.NONE ? "x" : ""));
    }

    /** A window on a square, as a shape of its own. One that lies wholly outside a mask counts as all wall. */
    private static Shape shownPart(Looks looks) {
        Grid grid = new Grid(looks.window().rows(), looks.window().cols());
        IntPredicate inside = slot -> looks.look(slot).state() != CellState.OUTSIDE;
        return grid.cells().anyMatch(inside) ? MaskedTiling.of(grid, inside) : grid;
    }

    private String text(char separator) {
        return KEY + separator + "1:" + flags + ":"
                + Base64.getUrlEncoder().withoutPadding().encodeToString(MazeLink.pack(maze)) + ":";
    }

    /** As a tEXt chunk, the last before the end. */
    public byte[] onPng(byte[] png) {
        byte[] chunk = ("tEXt" + text('\0')).getBytes(ISO_8859_1);
        int start = png.length - PNG_END;
        ByteBuffer file = ByteBuffer.allocate(png.length + chunk.length + 16)
                .put(png, 0, start)
                .putInt(chunk.length + 4)
                .put(chunk);
        file.put(checksum(file.array(), file.position()).getBytes(ISO_8859_1));
        CRC32 crc = new CRC32();
        crc.update(file.array(), start + 4, chunk.length + 8);
        return file.putInt((int) crc.getValue()).put(png, start, PNG_END).array();
    }

    public byte[] onSvg(byte[] svg) {
        byte[] element = ("<metadata>" + text(' ')).getBytes(UTF_8);
        int start = svg.length - "</svg>\n".length();
        ByteBuffer file = ByteBuffer.allocate(start + element.length + 8 + SVG_END.length() + 1)
                .put(svg, 0, start)
                .put(element);
        return file.put((checksum(file.array(), file.position()) + SVG_END + "\n").getBytes(UTF_8))
                .array();
    }

    private static String checksum(byte[] file, int length) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, length);
        return String.format("%08x", crc.getValue());
    }

    /**
     * The stamp at the end of a PNG, if it has a valid one. A maze with more cells than the file has pixels is not
     * believed.
     */
    public static Optional<Stamp> inPng(byte[] png, long pixels) {
        return endingAt(png, png.length - PNG_END - 4, pixels);
    }

    /** An editor or a form may have changed its line ends. */
    public static Optional<Stamp> inSvg(String svg) {
        String text = svg.strip();
        if (!text.endsWith(SVG_END)) {
            return Optional.empty();
        }
        byte[] file = text.replace("\r", "").getBytes(UTF_8);
        return endingAt(file, file.length - SVG_END.length(), Long.MAX_VALUE);
    }

    private static Optional<Stamp> endingAt(byte[] file, int end, long mostCells) {
        if (end < 8 || !new String(file, end - 8, 8, ISO_8859_1).equals(checksum(file, end - 8))) {
            return Optional.empty();
        }
        Matcher stamp = TEXT.matcher(new String(file, 0, end, ISO_8859_1));
        try {
            if (!stamp.find()) {
                return Optional.empty();
            }
            byte[] packed = Base64.getUrlDecoder().decode(stamp.group(2));
            return MazeLink.header(packed).tiling().map(Tiling::size).orElse(0) > mostCells
                    ? Optional.empty()
                    : Optional.of(new Stamp(MazeLink.unpack(packed), stamp.group(1)));
        } catch (IllegalArgumentException | Refusal damaged) {
            return Optional.empty();
        }
    }

    /** False if the user asks for another reading of the picture, which only a whole square has. */
    public boolean suits(ReadOptions options) {
        if (!(maze.shape() instanceof Grid)) {
            return true;
        }
        Layout other = maze.walls() == Walls.THIN ? Layout.BLOCK : Layout.THIN;
        return options.layout() != other
                && options.layout() != Layout.PIXEL
                && options.roles().keySet().stream().noneMatch(symbol -> symbol.matches("#.{6}"));
    }

    public Draft draft() {
        if (flags.contains("x")) {
            throw new Refusal(
                    flags.contains("w")
                            ? "This slide shows a window with no open cell in it. Save another part of the maze, or a later step."
                            : "This slide shows a step at which every cell is still a wall. Save a later step.");
        }
        Draft draft = new Draft(
                maze.shape(),
                maze.walls(),
                List.of("Clew wrote this picture, and the maze that it shows was stored in it."));
        MazeBuilder builder = draft.builder();
        boolean thin = maze.walls() == Walls.THIN && maze.shape() instanceof Tiling;
        maze.shape().cells().forEach(cell -> {
            if (maze.isWall(cell)) {
                builder.block(cell);
            } else {
                builder.terrain(cell, maze.terrain(cell));
            }
            for (int port = 0; thin && port < maze.shape().ports(cell); port++) {
                if (!maze.isOpen(cell, port) && Painter.carriesWall(maze.shape(), cell, port)) {
                    builder.wall(cell, port, true);
                }
            }
        });
        draft.furnish(bare -> maze.hasItems() || maze.hasHeights()
                ? bare.withItems(maze.items()).withHeights(maze::height)
                : bare);
        List<Integer> starts = flags.contains("s") ? maze.starts() : List.of();
        List<Integer> goals = flags.contains("g") ? maze.goals() : List.of();
        if (flags.contains("sg") || starts.size() > 1) {
            draft.exactEnds(starts, goals);
        } else {
            starts.forEach(draft::start);
            goals.forEach(draft::goal);
        }
        if (flags.contains("w")) {
            draft.note("The slide shows only a window on a larger maze, so only that part was opened.");
        } else if (flags.isEmpty()) {
            draft.note(
                    "The slide shows a maze in the making, or one with no ends. Its walls are as they stood at that step.");
        }
        return draft;
    }
}
