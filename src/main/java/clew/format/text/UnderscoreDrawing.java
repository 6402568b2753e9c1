package clew.format.text;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.LEFT;
import static clew.shape.Direction.RIGHT;
import static clew.shape.Direction.UP;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.reading.ReadOptions;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.List;
import java.util.stream.IntStream;

/** A line drawing with one line to a row: bars for the walls at a cell's sides, an underscore for the one below. */
final class UnderscoreDrawing {
    private final int left;
    private final int across;
    private final Grid grid;
    private final Draft draft;
    private final DrawnMarks marks;

    private UnderscoreDrawing(List<Line> lines, ReadOptions options) {
        List<Line> rows = lines.subList(1, lines.size());
        int[] bars = rows.stream().flatMapToInt(UnderscoreDrawing::bars).toArray();
        left = IntStream.of(bars).min().orElse(0);
        int width = IntStream.of(bars).max().orElse(0) - left;
        int spacing = IntStream.of(bars).map(x -> x - left).reduce(0, Strokes::gcd);
        if (width < 2) {
            throw lines.get(0).refusal("begins a drawing that needs a bar, |, at each side of its rows.");
        }
        // The width of a cell defaults to 2 if no inner bar shows the spacing, or if a bar is out of line. Such a bar
        // is reported when its row is read.
        across = spacing == 1 || (spacing == width && width % 2 == 0) ? 2 : spacing;
        grid = new Grid(rows.size(), width / across);
        draft = new Draft(grid, Walls.THIN, List.of());
        marks = new DrawnMarks(draft, options);
    }

    static Draft read(List<Line> lines, ReadOptions options) {
        if (lines.size() < 2) {
            throw new Refusal("This line drawing needs a top wall and a row of cells.");
        }
        UnderscoreDrawing drawing = new UnderscoreDrawing(lines, options);
        drawing.readTop(lines.get(0));
        for (int row = 1; row < lines.size(); row++) {
            drawing.readRow(row - 1, lines.get(row));
        }
        drawing.marks.finish();
        return drawing.draft;
    }

    private static IntStream bars(Line line) {
        return IntStream.range(0, line.length()).filter(x -> line.at(x) == '|');
    }

    private void readTop(Line given) {
        int width = grid.cols() * across;
        // Pasting often trims the space before the first underscore.
        boolean trimmed = given.at(0) == '_' && given.length() == width - 1;
        Line top = trimmed ? given.with(" ".repeat(left + 1) + given.text()) : given;
        if (top.holds("|") || top.indent() < left || top.length() > left + width + 1) {
            throw top.refusal("should be the top wall: underscores in line with the rows below.");
        }
        for (int x = left; x < top.length(); x++) {
            if ("_ .".indexOf(top.at(x)) < 0) {
                marks.outside(top.at(x), column(x), UP, top);
            }
        }
        IntStream.range(0, grid.cols()).filter(col -> !hasFloor(top, col)).forEach(draft::gap);
    }

    private void readRow(int row, Line line) {
        int right = left + grid.cols() * across;
        boolean last = row == grid.rows() - 1;
        for (int x = 0; x < line.length(); x++) {
            char symbol = line.at(x);
            int cell = grid.cell(row, column(x));
            boolean side = (x - left) % across == 0;
            if (symbol == ' ' || (symbol == '_' && x >= left && x <= right) || (symbol == '.' && side)) {
                continue;
            }
            if (symbol == '|' && side) {
                draft.builder().wall(cell, x == right ? RIGHT : LEFT, true);
            } else if (Strokes.isStroke(symbol)) {
                throw line.refusal("has " + Line.describe(symbol) + " out of line with the walls of the other rows.");
            } else if (x <= left || x >= right) {
                marks.outside(symbol, cell, x <= left ? LEFT : RIGHT, line);
            } else if (side) {
                marks.inDoorway(symbol, line);
            } else {
                marks.inCell(symbol, cell, line);
                if (!last && across == 2 && DrawnMarks.isEnd(symbol)) {
                    draft.note("The mark on line " + line.number() + " hides any wall below it. None was read there.");
                }
            }
        }
        for (int col = 0; col < grid.cols(); col++) {
            draft.builder().wall(grid.cell(row, col), DOWN, hasFloor(line, col));
            if ((last && !hasFloor(line, col))
                    || (col == 0 && line.at(left) != '|')
                    || (col == grid.cols() - 1 && line.at(right) != '|')) {
                draft.gap(grid.cell(row, col));
            }
        }
    }

    private int column(int x) {
        return Math.max(0, Math.min(grid.cols() - 1, (x - left) / across));
    }

    private boolean hasFloor(Line line, int col) {
        return IntStream.range(1, across).anyMatch(i -> line.at(left + col * across + i) == '_');
    }
}
