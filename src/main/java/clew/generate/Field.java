package clew.generate;

import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.trace.CellSet;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Overlay;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Cells, each of which is floor or a block of wall. Only those inside the outer wall are ever floor. */
public final class Field implements Carving {
    private final RoomLayout layout;
    private final Lattice lattice;
    private final boolean openAtFirst;
    private final CellSet changed; // the cells that are no longer as they were at first

    private Field(Run run, RoomLayout layout, boolean openAtFirst) {
        this.layout = layout;
        this.lattice = layout.cells();
        this.openAtFirst = openAtFirst;
        this.changed = run.set(lattice.shape().size());
    }

    /** With no floor at all. */
    public static Field closed(Run run, Settings settings) {
        return new Field(run, settings.layout(), false);
    }

    /** With no wall but the outer one. */
    static Field open(Run run, Settings settings) {
        return new Field(run, settings.layout(), true);
    }

    public boolean isFloor(int cell) {
        return openAtFirst ? !changed.contains(cell) && layout.isInside(cell) : changed.contains(cell);
    }

    /** False for the outer wall, which cannot be dug. */
    boolean isInside(int cell) {
        return layout.isInside(cell);
    }

    /** Makes the cell floor. */
    public void dig(int cell) {
        set(cell, true);
    }

    /** Makes the cell a block of wall. */
    void fill(int cell) {
        set(cell, false);
    }

    private void set(int cell, boolean floor) {
        changed.set(cell, floor != openAtFirst);
    }

    /** The start, the goal, and the floor that is kept clear around them. */
    int[] clearings() {
        return IntStream.of(layout.start(), layout.goal())
                .flatMap(end -> Arrays.stream(lattice.neighbourhood(end)))
                .filter(layout::isInside)
                .sorted()
                .toArray();
    }

    @Override
    public Lattice places() {
        return lattice;
    }

    @Override
    public int cellOf(int place) {
        return place;
    }

    @Override
    public int placeOf(int cell) {
        return cell;
    }

    @Override
    public boolean isDeadEnd(int cell) {
        return isFloor(cell) && lattice.countNeighbours(cell, this::isFloor) == 1;
    }

    @Override
    public int wayOut(int deadEnd, Dice dice) {
        return dice.neighbour(
                lattice,
                deadEnd,
                near -> !isFloor(near) && isInside(near) && lattice.countNeighbours(near, this::isFloor) > 1);
    }

    @Override
    public int openUp(int deadEnd, int block) {
        int before = lattice.countNeighbours(block, this::isDeadEnd);
        dig(block);
        return before - lattice.countNeighbours(block, this::isDeadEnd);
    }

    @Override
    public int[] spots() {
        int[] clearings = clearings();
        return lattice.shape()
                .cells()
                .filter(cell -> layout.isInside(cell) && Arrays.binarySearch(clearings, cell) < 0)
                .toArray();
    }

    @Override
    public int obstruct(int cell) {
        fill(cell);
        return cell;
    }

    @Override
    public void paint(int cell, Look look) {
        look.state(isFloor(cell) ? CellState.OPEN : CellState.WALL);
    }

    @Override
    public void paint(int cell, Look look, Overlay working) {
        paint(cell, look);
        working.paint(cell, look);
    }

    @Override
    public MazeBuilder builder() {
        MazeBuilder builder = MazeBuilder.open(lattice.shape(), Walls.BLOCK);
        lattice.shape().cells().filter(cell -> !isFloor(cell)).forEach(builder::block);
        return builder;
    }
}
