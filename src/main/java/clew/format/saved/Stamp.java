package clew.format.saved;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.draw.Tiles;
import clew.format.reading.Draft;
import clew.format.reading.Layout;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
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
    private static final Pattern TEXT = Pattern.compile(KEY + ".1:([sgwx]*+):([\\w-]++):(\\p{XDigit}{8})");
    private static final String SVG_END = "</metadata></svg>";
    private static final int PNG_END = 12; // the chunk IEND

    public static Stamp of(Maze maze) {
        return new Stamp(maze, "sg");
    }

    /** Made from what is drawn, so it holds nothing else: of a maze half carved, the walls that stand so far. */
    public static Stamp of(Tiles tiles, boolean whole) {
        Grid grid = new Grid(tiles.rows(), tiles.cols());
        MazeBuilder builder = MazeBuilder.open(grid, tiles.walls());
        List<Integer> starts = new ArrayList<>();
        List<Integer> goals = new ArrayList<>();
        int open = Shape.NONE;
        for (int cell = 0; cell < grid.size(); cell++) {
            Look look = tiles.look(cell);
            if (tiles.walls() == Walls.THIN) {
                builder.wall(
                                cell,
                                Direction.DOWN,
                                look.has(PortMark.WALL, Direction.DOWN.port())
                                        || look.has(PortMark.UNSEEN_WALL, Direction.DOWN.port()))
                        .wall(
                                cell,
                                Direction.RIGHT,
                                look.has(PortMark.WALL, Direction.RIGHT.port())
                                        || look.has(PortMark.UNSEEN_WALL, Direction.RIGHT.port()));
            } else if (look.state() == CellState.WALL) {
                builder.block(cell);
                continue;
            }
            builder.terrain(cell, Math.max(1, look.terrain()));
            open = cell;
            if (look.has(Mark.START)) {
                starts.add(cell);
            }
            if (look.has(Mark.GOAL)) {
                goals.add(cell);
            }
        }
        // A packed maze needs an open cell and both ends. The flags tell which of those are only stand-ins.
        int spare = Math.max(0, open);
        Maze maze = (open == Shape.NONE ? builder.terrain(0, 1) : builder)
                .build(starts.isEmpty() ? spare : starts.get(0), goals.isEmpty() ? List.of(spare) : goals);
        return new Stamp(
                maze,
                (starts.isEmpty() ? "" : "s")
                        + (goals.isEmpty() ? "" : "g")
                        + (whole ? "" : "w")
                        + (open == Shape.NONE ? "x" : ""));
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

    /** Given how many pixels the file has, which no maze that it shows can outnumber. */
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
            return MazeLink.tiling(packed).map(Tiling::size).orElse(0) > mostCells
                    ? Optional.empty()
                    : Optional.of(new Stamp(MazeLink.unpack(packed), stamp.group(1)));
        } catch (IllegalArgumentException | Refusal damaged) {
            return Optional.empty();
        }
    }

    /** False if the user asks for another reading of the picture. */
    public boolean suits(ReadOptions options) {
        Layout other = maze.walls() == Walls.THIN ? Layout.BLOCK : Layout.THIN;
        return options.layout() != other
                && options.layout() != Layout.PIXEL
                && options.roles().keySet().stream().noneMatch(symbol -> symbol.matches("#.{6}"));
    }

    public Draft draft() {
        if (flags.contains("x")) {
            throw new Refusal("This slide shows a step at which every cell is still a wall. Save a later step.");
        }
        Draft draft = new Draft(
                maze.grid(),
                maze.walls(),
                List.of("Clew wrote this picture, and the maze that it shows was stored in it."));
        for (int cell = 0; cell < maze.size(); cell++) {
            if (maze.isWall(cell)) {
                draft.builder().block(cell);
            } else {
                draft.builder().terrain(cell, maze.terrain(cell));
            }
            if (maze.walls() == Walls.THIN) {
                draft.builder()
                        .wall(cell, Direction.RIGHT, !maze.isOpen(cell, Direction.RIGHT))
                        .wall(cell, Direction.DOWN, !maze.isOpen(cell, Direction.DOWN));
            }
        }
        if (flags.contains("s")) {
            draft.start(maze.start());
        }
        if (flags.contains("g")) {
            maze.goals().forEach(draft::goal);
        }
        if (flags.contains("w")) {
            draft.note("The slide shows only a window on a larger maze, so only that part was opened.");
        } else if (flags.isEmpty()) {
            draft.note("The slide shows a maze in the making, so its walls are as they stood at that step.");
        }
        return draft;
    }
}
