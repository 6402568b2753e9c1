package clew.format.image;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;

import clew.format.legend.Legends;
import clew.format.legend.SymbolGrid;
import clew.format.reading.Draft;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Makes a maze of a board, with thin walls or with blocks. */
final class Drafter {
    private final Squares squares;
    private final List<String> names;
    private final List<String> notes;
    private final Role[] roles; // by symbol; null where it is in doubt
    private final ReadOptions options;

    Drafter(DrawnMaze board, Pixels pixels, ReadOptions options) {
        this.squares = board.squares();
        this.names = squares.palette.stream().map(pixels::name).toList();
        this.notes = new ArrayList<>(squares.notes);
        Map<Integer, Role> given = new HashMap<>();
        ReadOptions exact = ReadOptions.DEFAULT;
        for (Map.Entry<String, Role> choice : new TreeMap<>(options.roles()).entrySet()) {
            int symbol = nearest(choice.getKey(), pixels);
            if (symbol < 0) {
                notes.add("No cell has the colour " + choice.getKey() + ", so its role was not used.");
            } else {
                given.put(symbol, choice.getValue());
                exact = exact.withRole(names.get(symbol), choice.getValue());
            }
        }
        this.options = exact;
        this.roles = new Role[names.size()];
        ColourRoles.of(board, pixels, given).forEach((symbol, role) -> roles[symbol] = role);
    }

    /** The symbol that a user means by #rrggbb, or -1. */
    private int nearest(String name, Pixels pixels) {
        if (!name.matches("#[0-9a-fA-F]{6}")) {
            return -1;
        }
        IntUnaryOperator squared = symbol -> {
            int rgb = pixels.rgb(squares.palette.get(symbol));
            return Pixels.dot(Integer.parseInt(name.substring(1), 16), rgb, rgb);
        };
        return IntStream.range(0, names.size())
                .filter(symbol -> squared.applyAsInt(symbol) < 100 * 100)
                .boxed()
                .min(Comparator.comparingInt(squared::applyAsInt))
                .orElse(-1);
    }

    private boolean isWall(int row, int col) {
        return roles[squares.at(row, col)] == Role.WALL;
    }

    boolean fitsBlocks() {
        return Math.max(squares.rows, squares.cols) <= Grid.MAX_SIDE;
    }

    /** Whether there is an outer wall, every odd square is a room, and rooms meet only through their sides. */
    boolean fitsThin() {
        if (squares.rows % 2 == 0 || squares.cols % 2 == 0 || Math.min(squares.rows, squares.cols) < 3) {
            return false;
        }
        for (int row = 1; row < squares.rows; row += 2) {
            for (int col = 1; col < squares.cols; col += 2) {
                if (isWall(row, col) || ((isWall(row, col + 1) || isWall(row + 1, col)) && !isWall(row + 1, col + 1))) {
                    return false;
                }
            }
        }
        return Squares.share(squares.ring(squares.all()), symbol -> roles[symbol] == Role.WALL) >= 0.7;
    }

    /** Whether every colour has a role and there is at most one start. If not, reading it as blocks asks the user. */
    boolean isSettled() {
        return !Arrays.asList(roles).contains(null)
                && squares.of(symbol -> roles[symbol] == Role.START).count() < 2;
    }

    Draft blocks() {
        Map<String, Role> proposed = new HashMap<>();
        IntStream.range(0, roles.length)
                .filter(symbol -> roles[symbol] != null)
                .forEach(symbol -> proposed.put(names.get(symbol), roles[symbol]));
        SymbolGrid grid = new SymbolGrid(new Grid(squares.rows, squares.cols), cell -> names.get(squares.at(cell)));
        return withMarks(Legends.draft(grid, proposed, options, notes), square -> square);
    }

    Draft thin() {
        Grid grid = new Grid(squares.rows / 2, squares.cols / 2);
        IntUnaryOperator cellOf = square -> grid.cell(
                Math.min(square / squares.cols / 2, grid.rows() - 1),
                Math.min(square % squares.cols / 2, grid.cols() - 1));
        Draft draft = new Draft(grid, Walls.THIN, notes);
        int[] counts = new int[roles.length]; // a colour's cells, or for a wall's colour its sides
        for (int cell = 0; cell < grid.size(); cell++) {
            int row = 2 * grid.row(cell) + 1;
            int col = 2 * grid.col(cell) + 1;
            // A cell that the user calls a wall is shut in.
            draft.builder()
                    .wall(
                            cell,
                            RIGHT,
                            isWall(row, col)
                                    || isWall(row, col + 1)
                                    || isWall(row, Math.min(col + 2, squares.cols - 2)))
                    .wall(
                            cell,
                            DOWN,
                            isWall(row, col)
                                    || isWall(row + 1, col)
                                    || isWall(Math.min(row + 2, squares.rows - 2), col));
            counts[squares.at(row, col)]++;
            if ((row == 1 && !isWall(0, col))
                    || (col == 1 && !isWall(row, 0))
                    || (row == squares.rows - 2 && !isWall(row + 1, col))
                    || (col == squares.cols - 2 && !isWall(row, col + 1))) {
                draft.gap(cell);
            }
        }
        squares.of(symbol -> roles[symbol] == Role.START).map(cellOf).forEach(draft::start);
        squares.of(symbol -> roles[symbol] == Role.GOAL).map(cellOf).forEach(draft::goal);
        draft.legend(new Legend(IntStream.range(0, roles.length)
                .mapToObj(symbol -> new Legend.Symbol(
                        names.get(symbol),
                        roles[symbol],
                        counts[symbol] > 0
                                ? counts[symbol]
                                : (int) squares.of(other -> other == symbol)
                                        .filter(square -> square % 2 == 1)
                                        .count()))
                .toList()));
        if (IntStream.range(0, roles.length)
                        .filter(symbol -> roles[symbol] == Role.FLOOR || roles[symbol] == Role.ROUTE)
                        .count()
                > 1) {
            draft.note("Cells in other colours, as of a solution or of costs, were read as plain floor.");
        }
        return withMarks(draft, cellOf);
    }

    /**
     * Finds the ends that have no colour of their own: the tips of a route, the only two squares of one colour, or the
     * cells with a mark on them.
     */
    private Draft withMarks(Draft draft, IntUnaryOperator cellOf) {
        List<Role> missing = new ArrayList<>(List.of(Role.START, Role.GOAL));
        missing.removeAll(Arrays.asList(roles));
        int[] tips = squares.of(symbol -> roles[symbol] == Role.ROUTE
                        || (roles[symbol] == Role.FLOOR
                                && squares.counts[symbol] == 2
                                && symbol != squares.commonest()))
                .filter(square -> squares.beside(square)
                                .map(squares::at)
                                .filter(other -> roles[other] != Role.WALL && roles[other] != Role.FLOOR)
                                .count()
                        < 2)
                .limit(3)
                .toArray();
        int[] labels = squares.marked.stream()
                .filter(square -> roles[squares.at(square)] == Role.FLOOR)
                .limit(3)
                .toArray();
        int[] ends = tips.length == missing.size() ? tips : labels;
        int marks = squares.marked.cardinality();
        if (ends.length == missing.size() && ends.length > 0) {
            for (int i = 0; i < ends.length; i++) {
                IntConsumer end = missing.get(i) == Role.START ? draft::start : draft::goal;
                end.accept(cellOf.applyAsInt(ends[i]));
                marks -= squares.marked.get(ends[i]) ? 1 : 0;
            }
            if (ends.length == 2) {
                draft.note("Of the two marked ends, the first in reading order was taken as the start.");
            }
        }
        if (marks > 0) {
            draft.note("Markings in " + marks + (marks == 1 ? " cell" : " cells")
                    + ", such as labels or a line, were ignored.");
        }
        return draft;
    }
}
