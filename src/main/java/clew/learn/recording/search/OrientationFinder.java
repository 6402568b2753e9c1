package clew.learn.recording.search;

import clew.format.legend.SymbolGrid;
import clew.learn.check.Spot;
import clew.learn.recording.layer.CellReader.Pair;
import clew.learn.recording.layer.CellReader.Style;
import clew.learn.recording.layer.Orientation;
import clew.learn.recording.layer.SourceText;
import clew.maze.Maze;
import clew.shape.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells which of a cell's two numbers is the row: by the source where that is plain, and else by which way the visits fit. */
record OrientationFinder(SourceText source, @Nullable RecordedSearch search) {

    private static final Pattern Y_THEN_X =
            Pattern.compile("(?i)\\[[^\\[\\]x]{0,30}y[^\\[\\]x]{0,30}]\\[[^\\[\\]y]{0,30}x");
    private static final Pattern X_THEN_Y =
            Pattern.compile("(?i)\\[[^\\[\\]y]{0,30}x[^\\[\\]y]{0,30}]\\[[^\\[\\]x]{0,30}y");
    private static final Pattern X_COMMA_Y =
            Pattern.compile("(?i)x\\d?, ?\\w{0,20}y\\d?\\b[\\w, )]{0,30}=[^=]|y ?\\* ?1j|1j ?\\* ?y|complex\\(x");
    private static final Pattern ROW_COMMA_COLUMN = Pattern.compile("\\b(r, ?c|row, ?col(umn)?)\\b[\\w, )]{0,30}=[^=]");
    private static final int MOST_GROUNDS = 5;

    /** A grid's own indexes are its rows and columns, whatever the program calls them. */
    Orientation on(SymbolGrid grid, boolean swap) {
        return orient(EnumSet.complementOf(EnumSet.of(Style.INDEXES)), swap, indexesYFirst(), spots -> {
            int[] counts = new int[grid.symbols().size()];
            cells(spots, grid.grid()).forEach(cell -> counts[grid.index(cell)]++);
            // In a grid of many symbols, such as costs, no one symbol is the floor, so every visit inside the grid
            // counts.
            return counts.length > MOST_GROUNDS
                    ? Arrays.stream(counts).sum()
                    : Arrays.stream(counts).max().orElse(0);
        });
    }

    Orientation on(Maze maze, boolean swap) {
        return orient(EnumSet.allOf(Style.class), swap, indexesYFirst(), spots -> fit(maze, spots));
    }

    /** With no grid to index, x runs across. */
    Orientation withoutMaze(boolean swap) {
        return orient(EnumSet.complementOf(EnumSet.of(Style.INDEXES)), swap, !source.has(X_THEN_Y), spots -> 0);
    }

    /** How many of the cells a walk through the maze could have come to in this order. */
    static int fit(Maze maze, List<Spot> spots) {
        BitSet reached = new BitSet();
        cells(spots, maze.shape()).filter(cell -> !maze.isWall(cell)).forEachOrdered(cell -> {
            if (reached.isEmpty()
                    || IntStream.range(0, maze.shape().ports(cell))
                            .anyMatch(port -> maze.isOpen(cell, port)
                                    && reached.get(maze.shape().across(cell, port)))) {
                reached.set(cell);
            }
        });
        return reached.cardinality();
    }

    private static IntStream cells(List<Spot> spots, Shape shape) {
        return spots.stream()
                .mapToInt(spot -> spot.cell(shape))
                .filter(cell -> cell != Shape.NONE)
                .distinct();
    }

    private boolean indexesYFirst() {
        return source.has(Y_THEN_X) && !source.has(X_THEN_Y);
    }

    private Orientation orient(Set<Style> styles, boolean swap, boolean xAcross, ToIntFunction<List<Spot>> fit) {
        List<Pair> trodden = search == null ? List.of() : search.trodden();
        boolean pairsAreXY = source.has(X_COMMA_Y) && !source.writesYFirst();
        Set<Style> columnFirst = EnumSet.noneOf(Style.class);
        for (Style style : styles) {
            boolean isXY = style == Style.X_Y || (style == Style.UNNAMED && pairsAreXY);
            // If the program unpacks its tuples as x and y, they are oriented together with its x and y variables.
            List<Spot> spots = trodden.stream()
                    .filter(pair -> pair.style() == style || (isXY && pairsAreXY && pair.style() == Style.UNNAMED))
                    .map(Pair::asWritten)
                    .toList();
            boolean saysRowFirst =
                    style == Style.ROW_COLUMN || (style == Style.UNNAMED && !isXY && source.has(ROW_COMMA_COLUMN));
            int gain = saysRowFirst
                    ? 0
                    : fit.applyAsInt(spots.stream().map(Spot::swapped).toList()) - fit.applyAsInt(spots);
            if ((gain == 0 ? isXY && xAcross : gain > 0) != swap) {
                columnFirst.add(style);
            }
        }
        return new Orientation(columnFirst);
    }
}
