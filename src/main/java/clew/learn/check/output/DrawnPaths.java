package clew.learn.check.output;

import static java.util.Comparator.comparingInt;

import clew.learn.check.Spot;
import clew.learn.check.output.Sequence.Kind;
import clew.learn.check.output.Sequence.Source;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds a path that is drawn into the maze. The maze is known, so a drawing is a block of lines whose symbols match its
 * walls, whichever symbols those are.
 */
final class DrawnPaths {
    /** What floor is usually drawn with, the likeliest first. */
    private static final String FLOORS = " .0·_-⬜□░";

    /** The ends, and a mark or two. With more letters, the lines are prose. */
    private static final int MAX_LETTERS = 4;

    /** Each search for the order of some marks may take a tenth of a second. */
    private static final int MAX_SEARCHES = 40;

    private static final Pattern TOKEN = Pattern.compile("'[ ]'|\"[ ]\"|[^\\s,\\[\\]'\"]++");
    private static final Pattern PUNCTUATION = Pattern.compile("[,\\[\\]'\"]");
    private static final int TRIMMED_ROWS = 3;
    private static final int[] NO_ROW = {};

    private final Lines lines;
    private final BitSet withCells; // where there are few walls, any lines of the right size would match them
    private final StateSpace moves;
    private final Maze maze;
    private final boolean thin;
    private final Grid rooms;
    private final int rows; // of a drawing, in which a thin wall has a place of its own
    private final int cols;
    private int searches;
    private long budget; // the symbols that may still be looked at, which keeps the search for a drawing linear

    private DrawnPaths(Lines lines, BitSet withCells, StateSpace moves) {
        this.withCells = withCells;
        this.lines = lines;
        this.moves = moves;
        maze = moves.maze();
        rooms = maze.grid();
        thin = maze.walls() == Walls.THIN;
        rows = thin ? 2 * rooms.rows() + 1 : rooms.rows();
        cols = thin ? 2 * rooms.cols() + 1 : rooms.cols();
        budget = 4L * lines.text.length() + 1_000_000;
    }

    /** Of the last drawing that has marks in it. */
    static Optional<Sequence> find(Lines lines, BitSet withCells, StateSpace moves) {
        DrawnPaths drawings = new DrawnPaths(lines, withCells, moves);
        int lowest = lines.count() - drawings.rows + 1;
        Optional<Sequence> path = drawings.scan(lowest, 1);
        // The last rows may be all floor, and trimmed away as blank lines.
        return path.filter(drawings::isWhole)
                .or(() -> drawings.scan(Math.min(lowest + TRIMMED_ROWS, lines.count() - 1), lowest + 1)
                        .filter(drawings::isWhole))
                .or(() -> path);
    }

    /** Tries each line as the top of the drawing, upwards. */
    private Optional<Sequence> scan(int lowest, int highest) {
        List<Function<String, int[]>> layouts = layouts();
        Optional<Sequence> broken = Optional.empty();
        for (int top = lowest; top >= Math.max(1, highest) && rows > 1 && budget > 0; top--) {
            for (Function<String, int[]> layout : layouts) {
                int first = top;
                Optional<Sequence> path = symbols(top, layout).flatMap(symbols -> path(symbols, first));
                if (path.filter(this::isWhole).isPresent()) {
                    return path;
                }
                if (path.isPresent() && broken.isEmpty()) {
                    // The path may only seem broken because these lines are a row or two off.
                    broken = path;
                    highest = Math.max(highest, top - rows + 1);
                }
            }
        }
        return broken;
    }

    private boolean isWhole(Sequence path) {
        return maze.isGoal(path.last().cell(rooms));
    }

    /** The ways to divide a line into symbols. */
    private List<Function<String, int[]>> layouts() {
        List<Function<String, int[]>> layouts = new ArrayList<>();
        for (int margin = 0; margin <= 4; margin++) {
            for (int width = 1; width <= 3; width++) {
                int skipped = margin;
                int cell = width;
                layouts.add(line -> columns(line, skipped, cell, cell));
                if (thin && width > 1) {
                    layouts.add(line -> columns(line, skipped, 1, cell));
                }
            }
        }
        layouts.add(0, this::tokens);
        return layouts;
    }

    private int[] tokens(String line) {
        int[] tokens = TOKEN.matcher(line)
                .results()
                .limit(cols + 1L)
                .map(MatchResult::group)
                .mapToInt(token -> token.matches("['\"] .")
                        ? ' '
                        : token.codePointCount(0, token.length()) == 1 ? token.codePointAt(0) : token.hashCode())
                .toArray();
        return tokens.length == cols ? tokens : NO_ROW;
    }

    /** Columns of two widths by turns. Blanks at the end of a line may have been trimmed, and a frame may stand around it. */
    private int[] columns(String line, int margin, int even, int odd) {
        int width = margin + (cols + 1) / 2 * even + cols / 2 * odd;
        if (line.length() > 2 * (width + margin + 2)) {
            return NO_ROW;
        }
        int[] signs = PUNCTUATION
                .matcher(line)
                .replaceAll(" ")
                .stripTrailing()
                .codePoints()
                .toArray();
        if (signs.length > width + margin || Arrays.stream(signs).limit(margin).anyMatch(Character::isLowerCase)) {
            return NO_ROW;
        }
        int[] row = new int[cols];
        Arrays.fill(row, ' ');
        for (int col = 0, at = margin; col < cols; col++) {
            for (int end = at + (col % 2 == 0 ? even : odd); at < end; at++) {
                int sign = at < signs.length ? signs[at] : ' ';
                if (sign != ' ' && row[col] != ' ' && sign != row[col]) {
                    return NO_ROW; // a wide cell repeats its symbol, or pads it
                }
                row[col] = sign == ' ' ? row[col] : sign;
            }
        }
        return row;
    }

    private boolean isWall(int row, int col) {
        if (!thin) {
            return maze.isWall(rooms.cell(row, col));
        }
        if (row % 2 == col % 2) {
            return row % 2 == 0;
        }
        Direction back = row % 2 == 0 ? Direction.UP : Direction.LEFT;
        return !rooms.contains(row / 2, col / 2) || !maze.isOpen(rooms.cell(row / 2, col / 2), back);
    }

    /** The symbol on each cell of the maze, if these lines are a drawing of it; 0 where that is a wall's symbol. */
    private Optional<int[]> symbols(int top, Function<String, int[]> layout) {
        Map<Integer, int[]> counts = new HashMap<>(); // of each symbol, on floor and on walls
        List<int[]> drawn = new ArrayList<>();
        for (int row = 0, blankWalls = 0; row < rows; row++) {
            String line = top + row > lines.count() || budget < 0 ? "" : lines.get(top + row);
            budget -= cols + line.length() / 4;
            int[] symbols = budget < 0 || withCells.get(top + row) ? NO_ROW : layout.apply(line);
            for (int col = 0; col < symbols.length; col++) {
                boolean post = thin && row % 2 == 0 && col % 2 == 0;
                boolean wall = isWall(row, col);
                blankWalls += wall && !post && symbols[col] == ' ' ? 1 : 0;
                counts.computeIfAbsent(symbols[col], unused -> new int[2])[wall ? 1 : 0] += post ? 0 : 1;
            }
            if (symbols.length == 0 || blankWalls > 0 || counts.size() > 64) {
                return Optional.empty();
            }
            drawn.add(symbols);
        }
        // With hardly a wall to go by, a column of short lines would match, so the lines must be as wide as the maze.
        boolean wide = counts.values().stream().mapToInt(count -> count[1]).sum() > 2
                || IntStream.range(top, Math.min(top + rows, lines.count()))
                        .allMatch(line ->
                                lines.get(line).isEmpty() || lines.get(line).length() >= cols);
        return wide && matches(counts) ? Optional.of(onCells(drawn, counts)) : Optional.empty();
    }

    /**
     * Whether the symbols match the maze's walls. Either most walls have a symbol that no floor has (a wrong path may
     * cross a few), or there are only two symbols, of which one is the path.
     */
    private static boolean matches(Map<Integer, int[]> counts) {
        int walls = counts.values().stream().mapToInt(count -> count[1]).sum();
        int own = counts.values().stream()
                .filter(count -> count[0] == 0)
                .mapToInt(count -> count[1])
                .sum();
        int commonest =
                counts.values().stream().mapToInt(count -> count[1]).max().orElse(0);
        return 10 * own >= 8 * walls || (counts.size() == 2 && 10 * commonest >= 8 * walls);
    }

    private int[] onCells(List<int[]> drawn, Map<Integer, int[]> counts) {
        int walls = counts.values().stream().mapToInt(count -> count[1]).sum();
        counts.values().removeIf(count -> count[0] > 0 && 2 * count[1] <= walls);
        int[] symbols = new int[maze.size()];
        for (int cell = 0; cell < symbols.length; cell++) {
            int symbol = drawn.get(place(rooms.row(cell)))[place(rooms.col(cell))];
            symbols[cell] = counts.containsKey(symbol) ? 0 : symbol;
        }
        return symbols;
    }

    private int place(int rowOrColumn) {
        return thin ? 2 * rowOrColumn + 1 : rowOrColumn;
    }

    /** The marks are one symbol, or several as arrows are; any other may show the cells that were only visited. */
    private Optional<Sequence> path(int[] symbols, int top) {
        if (Arrays.stream(symbols).filter(Character::isLetter).distinct().count() > MAX_LETTERS) {
            return Optional.empty();
        }
        IntPredicate between = cell -> symbols[cell] != 0
                && cell != maze.start()
                && !maze.isGoal(cell)
                && (maze.terrain(cell) < 2 || symbols[cell] != '0' + maze.terrain(cell));
        Map<Integer, BitSet> marks = new HashMap<>();
        for (int cell = 0; cell < symbols.length; cell++) {
            if (between.test(cell)) {
                marks.computeIfAbsent(symbols[cell], unused -> new BitSet()).set(cell);
            }
        }
        FLOORS.chars().filter(marks::containsKey).findFirst().ifPresent(marks::remove);
        List<BitSet> tries = new ArrayList<>(marks.values());
        tries.sort(comparingInt(BitSet::cardinality));
        BitSet all = new BitSet();
        tries.forEach(all::or);
        tries.add(0, all);
        // A symbol that covers all the floor is no path: the program has only printed the maze.
        long floor = IntStream.range(0, symbols.length)
                .filter(cell ->
                        !maze.isWall(cell) && maze.terrain(cell) == 1 && cell != maze.start() && !maze.isGoal(cell))
                .count();
        tries.removeIf(BitSet::isEmpty);
        for (BitSet cells : tries) {
            if (++searches > MAX_SEARCHES) {
                budget = 0;
                return Optional.empty();
            }
            List<Integer> route = new MarkedRoute(moves, cells).whole();
            if (!route.isEmpty()) {
                return Optional.of(sequence(route, top));
            }
        }
        return tries.stream()
                .filter(cells -> cells.cardinality() < floor)
                .map(cells -> new MarkedRoute(moves, cells).broken())
                .filter(route -> route.size() > 2)
                .findFirst()
                .map(route -> sequence(route, top));
    }

    private Sequence sequence(List<Integer> route, int top) {
        Sequence.Builder cells = new Sequence.Builder();
        route.forEach(cell ->
                cells.add(Spot.of(rooms, cell), Math.min(lines.count(), top + place(rooms.row(cell))), 0));
        return cells.build(new Source(Kind.DRAWING, "as a drawing"));
    }
}
