package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.view.TableRow;
import clew.view.TraceTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A trace table on paper. Its rows are all as high as the fullest needs, so that a blank one gives nothing away. */
final class RuledTable {
    private static final double HEADING = 17;
    private static final double SIZE = 8.5;
    private static final double LINE = 10.5;
    private static final double PADDING = 4;
    private static final double LEAST_ROW = 19;
    private static final double WIDEST_COLUMN = 112;

    /** Handwriting takes so much more room than the key's print. */
    private static final double HAND = 1.2;

    private final List<String> headings = new ArrayList<>();
    private final List<TableRow> rows;
    private final double[] edges; // edges[c]: where column c begins; the last is where the table ends
    private final double rowHeight;

    /** The table has one frontier, which takes the width that the other columns leave. */
    RuledTable(TraceTable table, List<TableRow> rows, double left, double width) {
        this.rows = rows;
        headings.addAll(List.of("#", table.nodeTitle()));
        headings.addAll(table.columns());
        headings.add(table.frontiers().get(0));
        edges = new double[headings.size() + 1];
        edges[0] = left;
        for (int column = 0; column < headings.size() - 1; column++) {
            edges[column + 1] = edges[column] + widthOf(column);
        }
        edges[headings.size()] = left + width;
        int lines = rows.stream()
                .mapToInt(row -> frontierLines(row, HAND * SIZE).size())
                .max()
                .orElse(1);
        rowHeight = Math.max(LEAST_ROW, 2 * PADDING + LINE * lines);
    }

    private double widthOf(int column) {
        double widest = rows.stream()
                .mapToDouble(row -> Typeface.width(fields(row).get(column), HAND * HAND * SIZE))
                .max()
                .orElse(0);
        double least = Math.max(column == 0 ? 12 : 24, Typeface.width(headings.get(column), SIZE));
        return Math.min(WIDEST_COLUMN, Math.max(least, widest) + 2 * PADDING);
    }

    private static List<String> fields(TableRow row) {
        return Stream.concat(Stream.of(Integer.toString(row.number()), row.node()), row.values().stream())
                .toList();
    }

    private double room(int column) {
        return edges[column + 1] - edges[column] - 2 * PADDING;
    }

    /** A line breaks between entries only. */
    private List<String> frontierLines(TableRow row, double size) {
        TableRow.Waiting waiting = row.frontiers().get(0);
        List<String> parts = Stream.concat(
                        waiting.entries().stream().map(TableRow.Entry::text), Stream.of(waiting.rest()))
                .filter(part -> !part.isEmpty())
                .toList();
        List<String> lines = new ArrayList<>(List.of(""));
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.get(i) + (i + 1 < parts.size() ? ";" : "");
            String line = lines.get(lines.size() - 1);
            String longer = line.isEmpty() ? part : line + "  " + part;
            if (line.isEmpty() || Typeface.width(longer, size) <= room(headings.size() - 1)) {
                lines.set(lines.size() - 1, longer);
            } else {
                lines.add(part);
            }
        }
        return lines;
    }

    double height(int count) {
        return HEADING + rowHeight * count;
    }

    /** How many rows fit in a height, under their headings. */
    int rowsWithin(double height) {
        return Math.max(0, (int) ((height - HEADING) / rowHeight));
    }

    /** Draws the rows from one index up to another. Those from {@code filled} on have only their numbers. */
    void draw(Surface surface, double top, int from, int to, int filled) {
        double left = edges[0];
        double right = edges[headings.size()];
        double bottom = top + height(to - from);
        surface.pen(Palette.QUIET, 0.4);
        IntStream.rangeClosed(0, to - from)
                .mapToDouble(line -> top + HEADING + rowHeight * line)
                .forEach(y -> surface.line(left, y, right, y));
        for (double x : edges) {
            surface.line(x, top + HEADING, x, bottom);
        }
        surface.pen(Palette.INK, 1);
        surface.line(left, top + HEADING, right, top + HEADING);
        for (int column = 0; column < headings.size(); column++) {
            write(surface, headings.get(column), column, top + HEADING - 5, Palette.QUIET);
        }
        for (int index = from; index < to; index++) {
            double baseline = top + HEADING + rowHeight * (index - from) + PADDING + SIZE;
            write(surface, Integer.toString(index + 1), 0, baseline, Palette.QUIET);
            if (index < Math.min(filled, rows.size())) {
                drawRow(surface, rows.get(index), baseline);
            }
        }
    }

    private void drawRow(Surface surface, TableRow row, double baseline) {
        List<String> fields = fields(row);
        for (int column = 1; column < fields.size(); column++) {
            write(surface, fields.get(column), column, baseline, Palette.INK);
        }
        List<String> lines = frontierLines(row, SIZE);
        for (int line = 0; line < lines.size(); line++) {
            write(surface, lines.get(line), fields.size(), baseline + LINE * line, Palette.INK);
        }
    }

    private void write(Surface surface, String text, int column, double baseline, int colour) {
        surface.text(text, edges[column] + PADDING, baseline, Typeface.fit(text, SIZE, room(column)), colour);
    }
}
