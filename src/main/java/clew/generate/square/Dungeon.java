package clew.generate.square;

import static clew.shape.Direction.DOWN;
import static clew.shape.Shape.NONE;

import clew.generate.Field;
import clew.generate.Generation;
import clew.generate.GeneratorView;
import clew.generate.Settings;
import clew.maze.Maze;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Binary space partitioning: cuts the rock into small areas, digs a room in each, and joins the two sides of every cut by a
 * corridor. O(cells log cells) time.
 *
 * <p>Areas and rooms are measured in the rows and columns that were asked for. Each of those is every second cell of the
 * board, so a wall is always left between two rooms.
 */
public final class Dungeon extends Generation<Field> {
    private final Grid board = Grid.of(shape);
    private final Grid grid = Grid.of(settings.layout().rooms().shape());
    private final int leastSide = Math.max(grid.rows(), grid.cols()) < 12 ? 2 : 3; // of an area
    private final Counter rooms;
    private final Counter cutFrom; // the first cell of the latest cut
    private final Counter cutTo; // its last cell

    public Dungeon(Run run, Settings settings) {
        super(run, settings, Field.closed(run, settings));
        rooms = run.counter(0);
        cutFrom = run.counter(NONE);
        cutTo = run.counter(NONE);
    }

    @Override
    protected Maze execute() {
        // @begin
        step("start", NONE);
        build(wholeMap()); // @start
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    // @begin
    // Returns the area's rooms, all joined.
    private List<Chamber> build(Chamber area) {
        if (isSmall(area)) {
            Chamber room = randomRoomIn(area);
            dig(room);
            step("room", firstCell(room), lastCell(room));
            return List.of(room);
        }
        Direction way = area.longerWay(dice);
        int cut = randomCut(area, way);
        step("cut", NONE);
        var first = build(area.before(cut, way));
        var second = build(area.after(cut, way));
        Chamber a = nearest(first, randomOf(second));
        Chamber b = nearest(second, a);
        for (int cell : corridor(a, b, way)) {
            maze.dig(cell);
            step("corridor", cell);
        }
        return concat(first, second);
    }
    // @end

    private Chamber wholeMap() {
        return new Chamber(0, 0, grid.rows(), grid.cols());
    }

    private boolean isSmall(Chamber area) {
        return Math.max(area.rows(), area.cols()) <= 2 * leastSide;
    }

    private int randomCut(Chamber area, Direction way) {
        int cut = leastSide + dice.below(area.length(way) - 2 * leastSide + 1);
        int beyond = way == DOWN ? board.cols() : 1;
        cutFrom.set(firstCell(area.after(cut, way)) - beyond);
        cutTo.set(lastCell(area.before(cut, way)) + beyond);
        return cut;
    }

    /** The rooms in the first and the last corner of the map reach that corner, where the start or the goal is. */
    private Chamber randomRoomIn(Chamber area) {
        boolean hasStart = area.contains(0, 0);
        boolean hasGoal = area.contains(grid.rows() - 1, grid.cols() - 1);
        if (hasStart && hasGoal) {
            return area;
        }
        int rows = Math.min(randomSide(area.rows()), Math.max(2, area.cols()));
        int cols = Math.min(randomSide(area.cols()), rows + 1);
        int down = hasStart ? 0 : hasGoal ? area.rows() - rows : dice.below(area.rows() - rows + 1);
        int right = hasStart ? 0 : hasGoal ? area.cols() - cols : dice.below(area.cols() - cols + 1);
        return new Chamber(area.top() + down, area.left() + right, rows, cols);
    }

    /** Shorter than the area's side where it can be, to leave rock for the corridors. */
    private int randomSide(int ofArea) {
        return ofArea <= 2 ? ofArea : Math.max(2, ofArea - 1 - dice.below(2));
    }

    private void dig(Chamber room) {
        rooms.add(1);
        run.touch(4 * room.rows() * room.cols());
        cellsFrom(firstCell(room), lastCell(room)).forEach(maze::dig);
    }

    private Chamber randomOf(List<Chamber> all) {
        return all.get(dice.below(all.size()));
    }

    private static Chamber nearest(List<Chamber> all, Chamber to) {
        return Collections.min(all, Comparator.comparingInt(to::distance));
    }

    private static List<Chamber> concat(List<Chamber> first, List<Chamber> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The rock on a way from one room to the other, which leaves the first room across the cut and turns at most once. */
    private int[] corridor(Chamber a, Chamber b, Direction way) {
        int fromRow = randomFacing(a.top(), a.rows(), b.top(), b.rows());
        int fromCol = randomFacing(a.left(), a.cols(), b.left(), b.cols());
        int toRow = b.top() + dice.below(b.rows());
        int toCol = b.left() + dice.below(b.cols());
        int from = cell(fromRow, fromCol);
        int turn = way == DOWN ? cell(toRow, fromCol) : cell(fromRow, toCol);
        return IntStream.concat(cellsFrom(from, turn), cellsFrom(turn, cell(toRow, toCol)))
                .filter(cell -> !maze.isFloor(cell))
                .distinct()
                .toArray();
    }

    /** A random place in the first span, and in the second too if they overlap, so that the corridor can be straight. */
    private int randomFacing(int start, int length, int otherStart, int otherLength) {
        int low = Math.max(start, otherStart);
        int high = Math.min(start + length, otherStart + otherLength);
        return low < high ? low + dice.below(high - low) : start + dice.below(length);
    }

    /** The rectangle with these two corners, beginning at the first. */
    private IntStream cellsFrom(int from, int to) {
        return range(board.row(from), board.row(to))
                .flatMap(row -> range(board.col(from), board.col(to)).map(col -> board.cell(row, col)));
    }

    private static IntStream range(int from, int to) {
        return IntStream.rangeClosed(0, Math.abs(to - from)).map(i -> from < to ? from + i : from - i);
    }

    private int cell(int row, int col) {
        return settings.layout().cellOf(grid.cell(row, col));
    }

    private int firstCell(Chamber chamber) {
        return cell(chamber.top(), chamber.left());
    }

    private int lastCell(Chamber chamber) {
        return cell(chamber.top() + chamber.rows() - 1, chamber.left() + chamber.cols() - 1);
    }

    private boolean isOnCut(int cell) {
        return cell >= cutFrom.get()
                && cell <= cutTo.get()
                && board.col(cell) >= board.col(cutFrom.get())
                && board.col(cell) <= board.col(cutTo.get());
    }

    @Override
    protected void show(GeneratorView view) {
        view.legend(CellState.OPEN, "Floor")
                .ring(cell -> view.at("cut") && isOnCut(cell), "The cut")
                .variable("rooms", "Rooms", rooms::get)
                .fact("from", () -> view.name(cutFrom.get()))
                .fact("to", () -> view.name(cutTo.get()))
                .keyMoments("room");
    }
}
