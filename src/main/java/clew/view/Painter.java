package clew.view;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Runs a view's overlays over the cells of a window. */
public final class Painter {
    /** Past this many cells a side, no screen has room for labels, so they are not made. */
    private static final int LABELLED_SIDE = 41;

    private static final int MAX_FLAGS = 8;

    private final Shape shape;
    private final Overlay[] overlays;
    private final Overlay[] labels;
    private final int current;

    Painter(Shape shape, List<Overlay> overlays, List<Overlay> labels, int current) {
        this.shape = shape;
        this.overlays = overlays.toArray(Overlay[]::new);
        this.labels = labels.toArray(Overlay[]::new);
        this.current = current;
    }

    /** A maze alone: its walls, terrain, keys, doors, heights and ends. */
    public static Painter of(Maze maze) {
        return new Painter(maze.shape(), List.of(walls(maze), ends(maze)), List.of(), NONE);
    }

    /** This painter with one more overlay on top. */
    public Painter with(Overlay overlay) {
        return new Painter(
                shape, Stream.concat(Stream.of(overlays), Stream.of(overlay)).toList(), List.of(labels), current);
    }

    /** This painter with a route on top: its cells in a state, and the thread through them. */
    public Painter withRoute(List<Integer> route, CellState state) {
        int ports = shape instanceof Graph ? shape.size() : Byte.SIZE;
        BitSet cells = new BitSet();
        BitSet threads = new BitSet(); // a bit for each port of each cell
        int before = NONE;
        for (int cell : route) {
            cells.set(cell);
            if (before != NONE) {
                threads.set(cell * ports + shape.port(cell, before));
                threads.set(before * ports + shape.port(before, cell));
            }
            before = cell;
        }
        return with((cell, look) -> {
            if (cells.get(cell)) {
                look.state(state);
                for (int port = 0; port < ports; port++) {
                    look.mark(PortMark.THREAD, port, threads.get(cell * ports + port));
                }
            }
        });
    }

    /**
     * Whether a wall at this port is this cell's to show, so that each is drawn once. It is the earlier cell's, or at the
     * shape's edge the only cell's. The top and left of a whole square are the board's own border, and no cell's.
     */
    public static boolean carriesWall(Shape shape, int cell, int port) {
        if (shape instanceof Grid) {
            return port == Direction.DOWN.port() || port == Direction.RIGHT.port();
        }
        int near = shape.across(cell, port);
        return near == NONE || near > cell;
    }

    static Overlay walls(Maze maze) {
        Shape shape = maze.shape();
        boolean thin = maze.walls() == Walls.THIN && shape instanceof Tiling;
        return (cell, look) -> {
            if (thin) {
                for (int port = 0, open = maze.openPorts(cell), ports = shape.ports(cell); port < ports; port++) {
                    look.mark(PortMark.WALL, port, (open >> port & 1) == 0 && carriesWall(shape, cell, port));
                }
            } else if (maze.isWall(cell)) {
                look.state(CellState.WALL);
            }
            look.terrain(maze.terrain(cell)).item(maze.item(cell));
            if (maze.hasHeights() && !maze.isWall(cell)) {
                look.height(maze.height(cell));
            }
        };
    }

    static Overlay ends(Maze maze) {
        boolean pips = hasPips(maze);
        return (cell, look) -> look.mark(Mark.START, maze.isStart(cell))
                .mark(Mark.GOAL, maze.isGoal(cell))
                .mark(Mark.PIP, pips && maze.isGoal(cell));
    }

    /** Whether the maze has so many goals that flags would hide it. */
    public static boolean hasPips(Maze maze) {
        return maze.goals().size() > MAX_FLAGS && maze.shape() instanceof Tiling;
    }

    public static boolean hasRoomForLabels(Shape shape, Window window) {
        return shape instanceof Graph
                || (shape.square().isPresent()
                                ? Math.max(window.rows(), window.cols())
                                : Math.max(shape.width(), shape.height()))
                        <= LABELLED_SIDE;
    }

    public Board paint(Window window) {
        boolean labelled = hasRoomForLabels(shape, window);
        Board board = new Board(shape, window);
        Look look = new Look();
        for (int row = 0, slot = 0; row < window.rows(); row++) {
            for (int col = 0, cell = window.cell(slot, shape); col < window.cols(); col++, cell++, slot++) {
                board.set(slot, paint(cell, look, labelled));
            }
        }
        return board;
    }

    /** The look of one cell, for a picture that is too large to hold as a board. */
    public Look look(int cell) {
        return paint(cell, new Look(), true);
    }

    /** Paints one cell on a look, which is cleared first so that it can be used again. */
    Look paint(int cell, Look look, boolean labelled) {
        look.clear();
        if (!shape.has(cell)) {
            return look.state(CellState.OUTSIDE);
        }
        look.mark(Mark.CURRENT, cell == current);
        for (Overlay overlay : overlays) {
            overlay.paint(cell, look);
        }
        if (look.state() != CellState.VISITED) {
            look.shade(0);
        }
        for (int i = 0; labelled && i < labels.length; i++) {
            labels[i].paint(cell, look);
        }
        // A mask is outlined, even among blocks.
        for (int port = 0; shape instanceof MaskedTiling && port < shape.ports(cell); port++) {
            if (shape.across(cell, port) == NONE) {
                look.mark(PortMark.WALL, port);
            }
        }
        return look;
    }
}
