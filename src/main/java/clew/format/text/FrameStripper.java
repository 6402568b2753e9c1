package clew.format.text;

import java.util.List;

/** Takes away a frame of bars and rules. A line drawing differs from one in having posts, or walls inside. */
final class FrameStripper {

    private FrameStripper() {}

    /** @param notes to which it adds what it leaves out */
    static Table cut(Table table, List<String> notes) {
        int last = table.width() - 1;
        int height = table.rows().size();
        int from = isRule(table.first()) ? 1 : 0;
        int to = Math.max(from, isRule(table.last()) ? height - 1 : height);
        List<Line> rows = table.rows().subList(from, to);
        if (last < 2
                || rows.size() < 2
                || !rows.stream().allMatch(row -> Strokes.isUpright(row.at(0)) && Strokes.isUpright(row.at(last)))) {
            return table;
        }
        Table inside = new Table(rows, Table.Form.QUOTED).map(row -> row.slice(1, last));
        String walls = Strokes.UPRIGHT + (table.first().holds(Strokes.ACROSS) ? "" : "_");
        if (new CharacterCounts(inside.rows()).count(walls) > 0) {
            return table;
        }
        notes.add("The frame round the grid was left out.");
        return inside;
    }

    private static boolean isRule(Line row) {
        return !Strokes.isUpright(row.at(0))
                && row.slice(1, row.length() - 1)
                        .text()
                        .chars()
                        .allMatch(symbol -> (Strokes.ACROSS + "_=").indexOf(symbol) >= 0);
    }
}
