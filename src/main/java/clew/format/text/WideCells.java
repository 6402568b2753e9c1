package clew.format.text;

import java.util.List;
import java.util.stream.IntStream;

/** Cells that are drawn two characters wide, to look square: each symbol doubled, or with a space after it. */
record WideCells(Table table, char wall) {

    static WideCells of(Table given) {
        // The space may come before each symbol.
        boolean shifted = given.indent() == 1
                && given.width() > 4
                && new WideCells(given.map(row -> row.slice(1, Table.WIDEST)), ' ').isSpaced();
        Table table = shifted ? given.map(row -> row.slice(1, Table.WIDEST)) : given;
        return new WideCells(table, (char) new CharacterCounts(table.rows()).commonestBut(" .:"));
    }

    boolean isPossible() {
        return table.isCharacters() && table.width() > 2 && (isSpaced() || isDoubled());
    }

    /**
     * Whether the cells are probably two characters wide. In a small maze the pairs may be chance, and if the rows come
     * in pairs too, the walls are merely thick.
     */
    boolean isLikely() {
        CharacterCounts cells = new CharacterCounts(table.rows());
        if (isSpaced()) {
            return table.width() > 3 || cells.of('.') > 0;
        }
        List<Line> rows = table.rows();
        boolean thick = rows.size() % 2 == 0
                && IntStream.range(0, rows.size() / 2).allMatch(i -> sameWalls(rows.get(2 * i), rows.get(2 * i + 1)));
        return table.width() >= 6 && !thick && cells.of(' ') > cells.of('.') && cells.of(wall) > 2 * rows.size();
    }

    Table halved() {
        boolean spaced = isSpaced();
        return table.map(row -> {
            if (!spaced && !isEven(row)) {
                throw row.refusal("has a wall one character wide, so its cells are not two characters each.");
            }
            StringBuilder cells = new StringBuilder();
            for (int x = 0; x < row.length(); x += 2) {
                boolean second = Character.isLetter(row.at(x + 1)) && !Character.isLetter(row.at(x));
                cells.append(second ? row.at(x + 1) : row.at(x));
            }
            return row.with(cells.toString());
        });
    }

    private boolean isSpaced() {
        return table.rows().stream()
                .allMatch(row -> IntStream.range(0, row.length() / 2).allMatch(i -> row.at(2 * i + 1) == ' '));
    }

    private boolean isDoubled() {
        return table.rows().stream().allMatch(this::isEven);
    }

    private boolean isEven(Line row) {
        return IntStream.range(0, (row.length() + 1) / 2)
                .allMatch(i -> (row.at(2 * i) == wall) == (row.at(2 * i + 1) == wall));
    }

    private boolean sameWalls(Line one, Line other) {
        return IntStream.range(0, Math.max(one.length(), other.length()))
                .allMatch(x -> (one.at(x) == wall) == (other.at(x) == wall));
    }
}
