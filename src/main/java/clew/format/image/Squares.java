package clew.format.image;

import clew.Refusal;
import clew.format.legend.SymbolGrid;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A maze as squares of a few colours. Thin walls take the even rows and columns, and their cells the odd. */
final class Squares {
    final int rows;
    final int cols;

    /** The colours as {@link Pixels} codes. A square's symbol is its colour's place in this list. */
    final List<Integer> palette = new ArrayList<>();

    final int[] counts = new int[SymbolGrid.MAX_SYMBOLS];
    final List<String> notes = new ArrayList<>();

    /** Squares that bear a label or some other mark that is not in the palette. */
    final BitSet marked = new BitSet();

    private final byte[] symbols;
    private int commonest;

    Squares(int rows, int cols, IntBinaryOperator colourAt) {
        this.rows = rows;
        this.cols = cols;
        this.symbols = new byte[rows * cols];
        byte[] known = new byte[Pixels.CODES]; // known[code]: its symbol plus 1
        for (int square = 0; square < symbols.length; square++) {
            int colour = colourAt.applyAsInt(square / cols, square % cols);
            if (known[colour] == 0) {
                if (palette.size() == counts.length) {
                    throw new Refusal(
                            "This image is no clean grid: its cells have too many colours, as in a photograph.");
                }
                palette.add(colour);
                known[colour] = (byte) palette.size();
            }
            symbols[square] = (byte) (known[colour] - 1);
            commonest = ++counts[symbols[square]] > counts[commonest] ? symbols[square] : commonest;
        }
    }

    int size() {
        return symbols.length;
    }

    int at(int square) {
        return symbols[square];
    }

    int at(int row, int col) {
        return symbols[row * cols + col];
    }

    int commonest() {
        return commonest;
    }

    /** The symbols that are a colour, or as good as. */
    IntPredicate like(int colour, Pixels pixels) {
        BitSet like = new BitSet();
        IntStream.range(0, palette.size())
                .filter(symbol -> pixels.distance(palette.get(symbol), colour) < 30)
                .forEach(like::set);
        return like::get;
    }

    Rectangle all() {
        return new Rectangle(cols, rows);
    }

    IntStream of(IntPredicate symbol) {
        return IntStream.range(0, size()).filter(square -> symbol.test(symbols[square]));
    }

    /** The smallest box around some squares; empty if there are none. */
    Rectangle around(IntPredicate symbol) {
        Rectangle box = new Rectangle(-1, -1);
        of(symbol).forEach(square -> box.add(square % cols, square / cols));
        return new Rectangle(box.x, box.y, box.width + 1, box.height + 1);
    }

    /** The symbols of a box's outermost squares. */
    int[] ring(Rectangle box) {
        return IntStream.range(0, box.height)
                .flatMap(row -> (row == 0 || row == box.height - 1
                                ? IntStream.range(0, box.width)
                                : IntStream.of(0, box.width - 1).distinct())
                        .map(col -> at(box.y + row, box.x + col)))
                .toArray();
    }

    static double share(int[] symbols, IntPredicate symbol) {
        return IntStream.of(symbols).filter(symbol).count() / (double) symbols.length;
    }

    /** Whether it is a smaller maze with every row and column twice. */
    boolean isDoubled() {
        return rows % 2 + cols % 2 == 0
                && Math.min(rows, cols) > 5
                && IntStream.range(0, size())
                        .allMatch(square -> at(square) == at(square / cols & ~1, square % cols & ~1));
    }

    /** The squares that share a side with one. */
    IntStream beside(int square) {
        return IntStream.of(
                        square - cols,
                        square + cols,
                        square % cols == 0 ? -1 : square - 1,
                        (square + 1) % cols == 0 ? -1 : square + 1)
                .filter(other -> other >= 0 && other < size());
    }

    /** The share of these squares that the largest connected piece of them holds. */
    double wholeness(IntPredicate symbol) {
        int[] pieces = new int[size()]; // union-find: the parent, or at a root minus the size
        Arrays.fill(pieces, -1);
        int largest = 0;
        int total = 0;
        for (int square = 0; square < size(); square++) {
            if (symbol.test(symbols[square])) {
                total++;
                for (int other : new int[] {square - cols, square % cols == 0 ? -1 : square - 1}) {
                    if (other >= 0 && symbol.test(symbols[other])) {
                        while (pieces[other] >= 0) {
                            int parent = pieces[other];
                            pieces[other] = square;
                            other = parent;
                        }
                        if (other != square) {
                            pieces[square] += pieces[other];
                            pieces[other] = square;
                        }
                    }
                }
                largest = Math.max(largest, -pieces[square]);
            }
        }
        return largest / (double) Math.max(1, total);
    }
}
