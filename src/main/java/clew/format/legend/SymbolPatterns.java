package clew.format.legend;

import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What the cells of one symbol look like together. Each answer takes time in proportion to the cells. */
record SymbolPatterns(SymbolGrid symbols) {

    /**
     * Whether it runs round the grid with few gaps, and what it encloses could be walked. Open ground round a few
     * obstacles runs round the grid too, but it encloses scraps, and surrounds the start.
     */
    boolean encloses(String symbol) {
        Grid grid = symbols.grid();
        int side = Math.min(grid.rows(), grid.cols());
        IntPredicate open = is(symbol).negate();
        int allowedGaps = side < 5 ? 0 : Math.max(2, (grid.rows() + grid.cols()) / 5);
        long gaps = border().filter(cell -> open.test(cell) && !isLone(cell)).count();
        int openCells = grid.size() - symbols.count(symbol);
        return side >= 3
                && gaps <= allowedGaps
                && 3L * openCells >= (grid.rows() - 2L) * (grid.cols() - 2)
                && cells().filter(this::isLone).allMatch(cell -> touches(cell, open))
                && 2 * largestPiece(open, Direction.STRAIGHT) > openCells;
    }

    boolean isMostOfBorder(String symbol) {
        Grid grid = symbols.grid();
        int side = Math.min(grid.rows(), grid.cols());
        long gaps = border().filter(is(symbol).negate()).count();
        return side >= 3 && gaps <= (side == 3 ? 0 : border().count() / 4);
    }

    /** Whether its cells and the marks form one piece, diagonals counted, as a route drawn between them does. */
    boolean joins(String symbol, List<String> marks) {
        IntPredicate own = is(symbol);
        IntPredicate mark = marks.stream().map(this::is).reduce(cell -> false, IntPredicate::or);
        BitSet piece = new BitSet();
        flood(cells().filter(own).findFirst().orElseThrow(), own.or(mark), List.of(Direction.values()), piece);
        return cells().filter(own).allMatch(piece::get)
                && marks.stream().allMatch(end -> symbols.cellsOf(end).anyMatch(piece::get));
    }

    /** Whether its cells form one network of corridors, each one cell wide. */
    boolean isCorridors(String symbol) {
        Grid grid = symbols.grid();
        IntPredicate own = is(symbol);
        boolean wide = cells().filter(cell -> grid.row(cell) > 0 && grid.col(cell) > 0)
                .anyMatch(cell -> own.test(cell)
                        && own.test(cell - 1)
                        && own.test(cell - grid.cols())
                        && own.test(cell - grid.cols() - 1));
        return !wide && largestPiece(own.or(this::isLone), Direction.STRAIGHT) >= symbols.count(symbol);
    }

    /** Whether a walk leads from one cell to the other over anything but this symbol. */
    boolean leadsAround(String symbol, int from, int to) {
        BitSet piece = new BitSet();
        flood(from, is(symbol).negate(), Direction.STRAIGHT, piece);
        return piece.get(to);
    }

    private IntStream cells() {
        return IntStream.range(0, symbols.grid().size());
    }

    private IntStream border() {
        Grid grid = symbols.grid();
        int last = grid.cols() - 1;
        return IntStream.range(0, grid.rows())
                .flatMap(row -> (row == 0 || row == grid.rows() - 1
                                ? IntStream.rangeClosed(0, last)
                                : IntStream.of(0, last).distinct())
                        .map(col -> grid.cell(row, col)));
    }

    private IntPredicate is(String symbol) {
        int index = symbols.symbols().indexOf(symbol);
        return cell -> symbols.index(cell) == index;
    }

    private boolean isLone(int cell) {
        return symbols.countAt(cell) == 1;
    }

    private boolean touches(int cell, IntPredicate wanted) {
        return Direction.STRAIGHT.stream()
                .mapToInt(way -> symbols.grid().beside(cell, way))
                .anyMatch(near -> near != Shape.NONE && wanted.test(near));
    }

    private int largestPiece(IntPredicate member, List<Direction> ways) {
        BitSet seen = new BitSet();
        return cells().filter(member)
                .map(cell -> seen.get(cell) ? 0 : flood(cell, member, ways, seen))
                .max()
                .orElse(0);
    }

    /** Adds the piece round a cell to those seen, and returns its size. */
    private int flood(int from, IntPredicate member, List<Direction> ways, BitSet seen) {
        int[] stack = {from};
        int size = 0;
        seen.set(from);
        for (int top = 1; top > 0; size++) {
            int cell = stack[--top];
            for (Direction way : ways) {
                int near = symbols.grid().beside(cell, way);
                if (near != Shape.NONE && !seen.get(near) && member.test(near)) {
                    seen.set(near);
                    stack = top < stack.length ? stack : Arrays.copyOf(stack, 2 * top);
                    stack[top++] = near;
                }
            }
        }
        return size;
    }
}
