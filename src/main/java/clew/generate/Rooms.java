package clew.generate;

import clew.maze.MazeBuilder;
import clew.trace.CellSet;
import clew.trace.Run;
import clew.view.Look;
import clew.view.Overlay;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Rooms with walls between them, which are numbered as the {@link Lattice} numbers them. */
public final class Rooms implements Carving {
    private final RoomLayout layout;
    private final Lattice lattice;
    private final boolean openAtFirst;
    private final CellSet changed; // the walls that are no longer as they were at first

    private Rooms(Run run, RoomLayout layout, boolean openAtFirst) {
        this.layout = layout;
        this.lattice = layout.rooms();
        this.openAtFirst = openAtFirst;
        this.changed = run.set(lattice.wallLimit());
    }

    /** With every wall standing. */
    public static Rooms closed(Run run, Settings settings) {
        return new Rooms(run, settings.layout(), false);
    }

    /** With no wall but the outer one. */
    public static Rooms open(Run run, Settings settings) {
        return new Rooms(run, settings.layout(), true);
    }

    /** Takes down the wall between two neighbours. */
    public void carve(int room, int neighbour) {
        set(lattice.wallBetween(room, neighbour), true);
    }

    /** Puts up the wall between two neighbours. */
    public void build(int room, int neighbour) {
        set(lattice.wallBetween(room, neighbour), false);
    }

    private void set(int wall, boolean open) {
        changed.set(wall, open != openAtFirst);
    }

    public boolean isOpen(int wall) {
        return changed.contains(wall) != openAtFirst;
    }

    public boolean isOpen(int room, int neighbour) {
        return isOpen(lattice.wallBetween(room, neighbour));
    }

    /** Every inner wall. */
    int[] walls() {
        int[] walls = new int[lattice.wallCount()];
        int[] count = {0};
        lattice.forEachWall(wall -> walls[count[0]++] = wall);
        return walls;
    }

    /** The earlier of a wall's two rooms. */
    int before(int wall) {
        return lattice.before(wall);
    }

    /** The later of a wall's two rooms. */
    int after(int wall) {
        return lattice.after(wall);
    }

    private int exits(int room) {
        return lattice.countNeighbours(room, near -> isOpen(room, near));
    }

    @Override
    public Lattice places() {
        return lattice;
    }

    @Override
    public int cellOf(int room) {
        return layout.cellOf(room);
    }

    @Override
    public int placeOf(int cell) {
        return layout.roomOf(cell);
    }

    @Override
    public boolean isDeadEnd(int room) {
        return exits(room) == 1;
    }

    @Override
    public int wayOut(int deadEnd, Dice dice) {
        return dice.neighbour(lattice, deadEnd, near -> !isOpen(deadEnd, near) && exits(near) > 0);
    }

    @Override
    public int openUp(int deadEnd, int wayOut) {
        int opened = isDeadEnd(wayOut) ? 2 : 1;
        carve(deadEnd, wayOut);
        return opened;
    }

    @Override
    public int[] spots() {
        IntPredicate isEnd = room -> room == lattice.ends.start() || room == lattice.ends.goal();
        return Arrays.stream(walls())
                .filter(wall -> !isEnd.test(before(wall)) && !isEnd.test(after(wall)))
                .toArray();
    }

    @Override
    public int obstruct(int wall) {
        set(wall, false);
        return before(wall);
    }

    @Override
    public void paint(int cell, Look look) {
        layout.paint(cell, look, this);
    }

    @Override
    public void paint(int cell, Look look, Overlay working) {
        layout.paint(cell, look, this, working);
    }

    @Override
    public MazeBuilder builder() {
        return layout.builder(this);
    }
}
