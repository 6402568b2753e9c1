package clew.format.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Settles whether the blanks at a table's edges are floor or margin. They are floor where blanks are the floor inside
 * too, and no wall ends the maze before them.
 */
final class MarginTrimmer {
    private final Table table;
    private final Table drawn; // its rows that are not blank
    private final List<String> notes;
    private final boolean bare;
    private final int fullWidth;
    private final int left;
    private final int right;
    private final Table inside;
    private final boolean blankFloor;

    private MarginTrimmer(Table table, List<String> notes) {
        this.table = table;
        this.notes = notes;
        drawn = table.withoutBlankRows();
        bare = table.form() == Table.Form.BARE;
        fullWidth = drawn.width();
        left = drawn.indent();
        right = drawn.map(Line::trimmed).width();
        inside = drawn.map(row -> row.slice(left, right));
        CharacterCounts cells = new CharacterCounts(inside.rows());
        blankFloor = cells.of(' ') > 0 || (!bare && cells.count(".0") == 0);
    }

    /** @param notes to which it adds what it leaves out or fills in */
    static Table cut(Table table, List<String> notes) {
        boolean exact = table.form() == Table.Form.LISTED
                || table.withoutBlankRows().rows().isEmpty();
        return exact ? table : new MarginTrimmer(withFirstIndent(table), notes).cut();
    }

    /** A selection often starts at the first visible character, and so leaves out the top wall's indent. */
    private static Table withFirstIndent(Table table) {
        Line top = table.first().trimmed();
        Table rest = table.withoutFirstRow().withoutBlankRows().map(Line::trimmed);
        boolean lost = table.form() == Table.Form.BARE
                && rest.rows().size() > 1
                && top.indent() == 0
                && isWall(top.text())
                && top.length() + rest.indent() == rest.width();
        return lost
                ? table.map(row -> row.equals(table.first()) ? top.with(" ".repeat(rest.indent()) + top.text()) : row)
                : table;
    }

    private Table cut() {
        boolean separated = table.form() == Table.Form.SEPARATED;
        if (left > 0 && separated && !blankFloor) {
            throw drawn.first()
                    .refusal("begins with an empty cell, as every row does. Fill in the first column, or delete it.");
        }
        // In unquoted lines, blanks at the edge are floor only if all lines are equally long. Two or more on the left
        // are an indent.
        boolean even = drawn.rows().stream().allMatch(row -> row.length() == fullWidth);
        boolean openLeft = isOpen(inside.column(0));
        int from = openLeft && (!bare || (even && left == 1 && drawn.first().at(0) == ' ')) ? 0 : left;
        int to = isOpen(inside.column(right - left - 1)) && (!bare || even) ? fullWidth : right;
        if (from > 0 && (openLeft || separated)) {
            notes.add("Every row begins with blanks. They were read as a margin, and not as floor.");
        }
        if (to < fullWidth
                && (separated || (even && inside.column(right - left - 1).contains(" ")))) {
            notes.add("Every row ends in blanks. They were read as a margin, and not as floor.");
        }
        Table rows = withFloorRows(to);
        if (from < left
                || to > right
                || rows.first().text().isBlank()
                || rows.last().text().isBlank()) {
            notes.add("A row or column at the edge has only blanks. It was read as floor, and not as a margin.");
        }
        boolean trimmedByEditor = bare && ((openLeft && !even) || new CharacterCounts(inside.rows()).kinds() == 1);
        return (trimmedByEditor ? withEmptyLines(rows) : rows).map(row -> row.slice(from, to));
    }

    /**
     * Whether the blanks beyond this edge may be floor. In unquoted lines, a wall along the edge makes them a margin.
     * Between separators or quotes they were put there on purpose, so it takes walls on all four sides.
     */
    private boolean isOpen(String edge) {
        Stream<String> edges = Stream.of(
                inside.first().text(), inside.last().text(), inside.column(0), inside.column(right - left - 1));
        return blankFloor && !(bare ? isWall(edge) : edges.allMatch(MarginTrimmer::isWall));
    }

    /** A blank line is a row of floor if it is as wide as the others and does not lie outside a wall. */
    private Table withFloorRows(int width) {
        int top = table.rows().indexOf(drawn.first());
        int bottom = table.rows().lastIndexOf(drawn.last());
        boolean above = isOpen(inside.first().text());
        boolean below = isOpen(inside.last().text());
        boolean between = table.isCharacters() || isOpen("");
        List<Line> rows = new ArrayList<>();
        for (int i = 0; i < table.rows().size(); i++) {
            Line row = table.rows().get(i);
            boolean outside = i < top || i > bottom;
            boolean floor =
                    outside ? (i < top ? above : below) && row.length() == fullWidth : between && row.length() >= width;
            if (floor || !row.text().isBlank()) {
                rows.add(row);
            }
        }
        return table.with(rows);
    }

    /** An editor that trims spaces leaves a row of floor as an empty line. One after every row is only spacing. */
    private Table withEmptyLines(Table table) {
        List<Line> rows = new ArrayList<>();
        int gaps = 0;
        for (Line row : table.rows()) {
            Line above = rows.isEmpty() ? row : rows.get(rows.size() - 1);
            int missing = Math.min(row.number() - above.number() - 1, 3);
            gaps += missing > 0 ? 1 : 0;
            for (int i = 1; i <= missing; i++) {
                rows.add(new Line(above.number() + i, "", above.to(), above.to()));
            }
            rows.add(row);
        }
        if (gaps == 0 || (gaps == table.rows().size() - 1 && gaps > 1)) {
            return table;
        }
        notes.add("An empty line between the rows was read as a row of floor.");
        return table.with(rows);
    }

    /** Whether strokes, or one symbol that is no blank, make up two thirds of it, and it has few gaps. */
    private static boolean isWall(String edge) {
        CharacterCounts symbols = new CharacterCounts(List.of(new Line(0, edge, 0, 0)));
        int drawn = Math.max(symbols.count(Strokes::isStroke), symbols.of(symbols.commonestBut(" ")));
        return edge.length() > 1
                && 3 * drawn >= 2 * edge.length()
                && (4 * symbols.of(' ') < edge.length() || symbols.count(Strokes::isStroke) > 1);
    }
}
