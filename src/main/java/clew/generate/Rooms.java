package clew.generate;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;
import static clew.shape.Shape.NONE;

import clew.generate.catalogue.Recipe;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.trace.CellSet;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Layer;
import clew.view.Look;
import clew.view.PortMark;
import java.util.Arrays;

/** Rooms with walls between them. A wall is an int: twice the room to its left, or twice the room above it plus one. */
final class Rooms implements Carving {
    private final Grid grid;
    private final Grid board;
    private final Walls kind;
    private final boolean openAtFirst;
    private final CellSet changed; // the walls that are no longer as they were at first

    private Rooms(Run run, Recipe recipe, boolean openAtFirst) {
        this.grid = recipe.rooms();
        this.board = recipe.cells();
        this.kind = recipe.walls();
        this.openAtFirst = openAtFirst;
        this.changed = run.set(2 * grid.size());
    }

    /** With every wall standing. */
    static Rooms closed(Run run, Recipe recipe) {
        return new Rooms(run, recipe, false);
    }

    /** With no wall but the outer one. */
    static Rooms open(Run run, Recipe recipe) {
        return new Rooms(run, recipe, true);
    }

    /** Takes down the wall between two neighbours. */
    void carve(int room, int neighbour) {
        set(wallBetween(room, neighbour), true);
    }

    /** Puts up the wall between two neighbours. */
    void build(int room, int neighbour) {
        set(wallBetween(room, neighbour), false);
    }

    /** Every inner wall, in reading order. */
    int[] walls() {
        int[] walls = new int[2 * grid.size() - grid.rows() - grid.cols()];
        int count = 0;
        for (int room = 0; room < grid.size(); room++) {
            if (grid.col(room) + 1 < grid.cols()) {
                walls[count++] = 2 * room;
            }
            if (room + grid.cols() < grid.size()) {
                walls[count++] = 2 * room + 1;
            }
        }
        return walls;
    }

    /** The room above a wall, or to its left. */
    int before(int wall) {
        return wall / 2;
    }

    /** The room below a wall, or to its right. */
    int after(int wall) {
        return wall / 2 + (wall % 2 == 0 ? 1 : grid.cols());
    }

    /** How many of a room's sides are open. */
    int exits(int room) {
        int exits = 0;
        for (Direction side : Direction.STRAIGHT) {
            exits += isOpen(room, side) ? 1 : 0;
        }
        return exits;
    }

    private int wallBetween(int room, int neighbour) {
        return 2 * Math.min(room, neighbour) + (Math.abs(room - neighbour) == grid.cols() ? 1 : 0);
    }

    private void set(int wall, boolean open) {
        if (open == openAtFirst) {
            changed.remove(wall);
        } else {
            changed.add(wall);
        }
    }

    private boolean isOpen(int room, Direction side) {
        int neighbour = grid.beside(room, side);
        return neighbour != NONE && isOpen(room, neighbour);
    }

    private boolean isOpen(int room, int neighbour) {
        return changed.contains(wallBetween(room, neighbour)) != openAtFirst;
    }

    @Override
    public Grid places() {
        return grid;
    }

    @Override
    public int cellOf(int room) {
        return kind == Walls.THIN ? room : board.cell(2 * grid.row(room) + 1, 2 * grid.col(room) + 1);
    }

    @Override
    public int placeOf(int cell) {
        if (kind == Walls.THIN) {
            return cell;
        }
        int row = board.row(cell);
        int col = board.col(cell);
        return row % 2 == 1 && col % 2 == 1 ? grid.cell(row / 2, col / 2) : NONE;
    }

    @Override
    public boolean isDeadEnd(int room) {
        return exits(room) == 1;
    }

    @Override
    public int wayOut(int deadEnd, Dice dice) {
        return dice.neighbour(grid, deadEnd, near -> !isOpen(deadEnd, near) && exits(near) > 0);
    }

    @Override
    public int openUp(int deadEnd, int wayOut) {
        int opened = isDeadEnd(wayOut) ? 2 : 1;
        carve(deadEnd, wayOut);
        return opened;
    }

    @Override
    public int[] spots() {
        return Arrays.stream(walls())
                .filter(wall -> before(wall) != 0 && after(wall) != grid.size() - 1)
                .toArray();
    }

    @Override
    public int obstruct(int wall) {
        set(wall, false);
        return before(wall);
    }

    @Override
    public void paint(int cell, Look look) {
        if (kind == Walls.THIN) {
            look.mark(PortMark.WALL, Direction.DOWN.port(), !isOpen(cell, DOWN))
                    .mark(PortMark.WALL, Direction.RIGHT.port(), !isOpen(cell, RIGHT));
        } else if (placeOf(cell) == NONE && (board.onBorder(cell) || !isOpenDoorway(cell))) {
            look.state(CellState.WALL);
        }
    }

    @Override
    public void paint(int cell, Look look, Layer working) {
        paint(cell, look);
        if (placeOf(cell) != NONE) {
            working.paint(placeOf(cell), look);
        } else if (!board.onBorder(cell)) {
            paintBetween(cell, look, working);
        }
    }

    /** A block between rooms carries on their thread, and where it is open, whatever colour they share. */
    private void paintBetween(int cell, Look look, Layer working) {
        Look first = new Look();
        Look second = new Look();
        working.paint(roomBefore(cell), first);
        working.paint(roomAfter(cell), second);
        Direction across = grid.direction(roomBefore(cell), roomAfter(cell));
        if (first.has(PortMark.THREAD, across.port())) {
            look.state(CellState.PATH).thread(across.bit() | across.opposite().bit());
        } else if (across.isDiagonal() ? touchesNoWall(cell) : isOpenDoorway(cell)) {
            look.state(first.state() == second.state() ? first.state() : CellState.OPEN);
            look.tint(first.tint() == second.tint() ? first.tint() : 0);
        }
    }

    private boolean isOpenDoorway(int cell) {
        return (board.row(cell) + board.col(cell)) % 2 == 1 && isOpen(roomBefore(cell), roomAfter(cell));
    }

    private boolean touchesNoWall(int pillar) {
        return Direction.STRAIGHT.stream().allMatch(side -> isOpenDoorway(board.beside(pillar, side)));
    }

    private int roomBefore(int cell) {
        return grid.cell((board.row(cell) - 1) / 2, (board.col(cell) - 1) / 2);
    }

    private int roomAfter(int cell) {
        return grid.cell(board.row(cell) / 2, board.col(cell) / 2);
    }

    @Override
    public MazeBuilder builder() {
        MazeBuilder builder = MazeBuilder.closed(board, kind);
        for (int room = 0; room < grid.size(); room++) {
            builder.terrain(cellOf(room), 1);
            copySide(room, RIGHT, builder);
            copySide(room, DOWN, builder);
        }
        return builder;
    }

    private void copySide(int room, Direction side, MazeBuilder builder) {
        if (kind == Walls.THIN) {
            builder.wall(room, side, !isOpen(room, side));
        } else if (isOpen(room, side)) {
            builder.terrain(board.beside(cellOf(room), side), 1);
        }
    }
}
