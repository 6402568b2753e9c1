package clew.generate.square;

import static clew.shape.Shape.NONE;

import clew.generate.Lattice;
import clew.generate.RoomLayout;
import clew.generate.Rooms;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Overlay;
import clew.view.PortMark;

/**
 * Square rooms with cells between and around them, so that r×c rooms are (2r+1)×(2c+1) cells. A doorway lies between two
 * rooms, and a pillar between four. Under a mask, only the cells that touch a room are kept.
 */
public final class BlockLayout implements RoomLayout {
    private final Grid grid;
    private final Grid board;
    private final Lattice rooms;
    private final Lattice cells;
    private final boolean whole;

    public BlockLayout(Tiling shape) {
        grid = Grid.of(shape);
        whole = shape instanceof Grid;
        rooms = new SquareLattice(shape);
        cells = new SquareLattice(Maze.blocksOf(shape));
        board = Grid.of(cells.shape());
    }

    @Override
    public Lattice rooms() {
        return rooms;
    }

    @Override
    public Lattice cells() {
        return cells;
    }

    @Override
    public Walls walls() {
        return Walls.BLOCK;
    }

    @Override
    public int cellOf(int room) {
        return board.cell(2 * grid.row(room) + 1, 2 * grid.col(room) + 1);
    }

    @Override
    public int roomOf(int cell) {
        int row = board.row(cell);
        int col = board.col(cell);
        return row % 2 == 1 && col % 2 == 1 ? grid.cell(row / 2, col / 2) : NONE;
    }

    @Override
    public boolean isInside(int cell) {
        return !board.onBorder(cell) && (whole || liesAmongRooms(cell));
    }

    /** Whether the mask keeps all the rooms that it is or lies between, which are one, two or four. */
    private boolean liesAmongRooms(int cell) {
        Tiling kept = rooms.shape();
        int before = roomBefore(cell);
        int after = roomAfter(cell);
        int across = grid.col(after) - grid.col(before);
        return kept.has(before) && kept.has(before + across) && kept.has(after - across) && kept.has(after);
    }

    @Override
    public void paint(int cell, Look look, Rooms maze) {
        if (roomOf(cell) == NONE && !isOpenDoorway(cell, maze)) {
            look.state(CellState.WALL);
        }
    }

    @Override
    public void paint(int cell, Look look, Rooms maze, Overlay working) {
        paint(cell, look, maze);
        if (roomOf(cell) != NONE) {
            working.paint(roomOf(cell), look);
        } else if (isInside(cell)) {
            paintBetween(cell, look, maze, working);
        }
    }

    /**
     * Paints a cell between rooms. The path's thread continues through it, and if it is open it takes the colour that
     * the rooms share.
     */
    private void paintBetween(int cell, Look look, Rooms maze, Overlay working) {
        Look first = new Look();
        Look second = new Look();
        working.paint(roomBefore(cell), first);
        working.paint(roomAfter(cell), second);
        Direction across = grid.direction(roomBefore(cell), roomAfter(cell));
        if (first.has(PortMark.THREAD, across.port())) {
            look.state(CellState.PATH).thread(across.bit() | across.opposite().bit());
        } else if (across.isDiagonal() ? touchesNoWall(cell, maze) : isOpenDoorway(cell, maze)) {
            look.state(first.state() == second.state() ? first.state() : CellState.OPEN);
            look.tint(first.tint() == second.tint() ? first.tint() : 0);
        }
    }

    private boolean isOpenDoorway(int cell, Rooms maze) {
        return (board.row(cell) + board.col(cell)) % 2 == 1
                && isInside(cell)
                && maze.isOpen(roomBefore(cell), roomAfter(cell));
    }

    private boolean touchesNoWall(int pillar, Rooms maze) {
        return Direction.STRAIGHT.stream().allMatch(side -> isOpenDoorway(board.beside(pillar, side), maze));
    }

    private int roomBefore(int cell) {
        return grid.cell((board.row(cell) - 1) / 2, (board.col(cell) - 1) / 2);
    }

    private int roomAfter(int cell) {
        return grid.cell(board.row(cell) / 2, board.col(cell) / 2);
    }

    @Override
    public MazeBuilder builder(Rooms maze) {
        MazeBuilder builder = MazeBuilder.closed(cells.shape(), Walls.BLOCK);
        rooms.shape().cells().forEach(room -> builder.terrain(cellOf(room), 1));
        rooms.forEachWall(wall -> {
            if (maze.isOpen(wall)) {
                builder.terrain((cellOf(rooms.before(wall)) + cellOf(rooms.after(wall))) / 2, 1);
            }
        });
        return builder;
    }
}
