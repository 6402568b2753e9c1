package clew.learn.recording.search;

import clew.format.legend.SymbolGrid;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.CellReader.Pair;
import clew.learn.recording.layer.CellReader.Style;
import clew.learn.recording.layer.Orientation;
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

/** Tells which of a cell's two numbers is the row, by which way round the visits fit the maze. The source breaks a tie. */
record Orienter(Recording recording, List<Visits> candidates) {

    private static final Pattern Y_THEN_X =
            Pattern.compile("(?i)\\[[^\\[\\]x]{0,30}y[^\\[\\]x]{0,30}]\\[[^\\[\\]y]{0,30}x");
    private static final Pattern X_THEN_Y =
            Pattern.compile("(?i)\\[[^\\[\\]y]{0,30}x[^\\[\\]y]{0,30}]\\[[^\\[\\]x]{0,30}y");
    private static final Pattern X_COMMA_Y = Pattern.compile("(?i)x\\d?, ?\\w{0,20}y\\d?\\)? ?=[^=]");

    /** A grid's own indexes are its rows and columns, whatever the program calls them. */
    Orientation on(SymbolGrid grid, boolean swap) {
        return orient(EnumSet.complementOf(EnumSet.of(Style.INDEXES)), swap, spots -> {
            int[] counts = new int[grid.symbols().size()];
            cells(spots, grid.grid()).forEach(cell -> counts[grid.index(cell)]++);
            // Among costs no one symbol is the floor, and only the edges tell.
            return counts.length > 5
                    ? Arrays.stream(counts).sum()
                    : Arrays.stream(counts).max().orElse(0);
        });
    }

    Orientation on(Maze maze, boolean swap) {
        return orient(EnumSet.allOf(Style.class), swap, spots -> {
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
        });
    }

    Orientation withoutMaze(boolean swap) {
        return orient(EnumSet.complementOf(EnumSet.of(Style.INDEXES)), swap, spots -> 0);
    }

    private static IntStream cells(List<Spot> spots, Shape shape) {
        return spots.stream()
                .mapToInt(spot -> spot.cell(shape))
                .filter(cell -> cell != Shape.NONE)
                .distinct();
    }

    private Orientation orient(Set<Style> styles, boolean swap, ToIntFunction<List<Spot>> fit) {
        Set<Style> columnFirst = EnumSet.noneOf(Style.class);
        for (Style style : styles) {
            List<Pair> pairs = candidates.stream()
                    .flatMap(visits -> visits.cells().stream())
                    .map(Visits.Visit::pair)
                    .filter(pair -> pair.style() == style)
                    .toList();
            int gain = style == Style.ROW_COLUMN
                    ? 0
                    : fit.applyAsInt(pairs.stream()
                                    .map(new Orientation(Set.of(style))::spot)
                                    .toList())
                            - fit.applyAsInt(pairs.stream().map(Pair::asWritten).toList());
            if ((gain == 0 ? sourceSaysColumnFirst(style) : gain > 0) != swap) {
                columnFirst.add(style);
            }
        }
        return new Orientation(columnFirst);
    }

    private boolean sourceSaysColumnFirst(Style style) {
        boolean yIsRow = count(Y_THEN_X) > count(X_THEN_Y);
        return yIsRow && (style == Style.X_Y || (style == Style.UNNAMED && count(X_COMMA_Y) > 0));
    }

    private long count(Pattern pattern) {
        return recording.files().stream()
                .flatMap(file -> file.lines().stream())
                .filter(pattern.asPredicate())
                .count();
    }
}
