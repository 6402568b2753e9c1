package clew.format.text;

import clew.shape.Grid;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes away the numbers of the columns and rows, as a data frame or a printed board has them. */
final class RulerStripper {
    private static final int WIDEST_LABEL = 4;

    private RulerStripper() {}

    /** @param notes to which it adds what it leaves out */
    static Table cut(Table table, Alphabet alphabet, List<String> notes) {
        List<String> heading = alphabet.symbols(table.first())
                .filter(symbol -> !symbol.isBlank())
                .limit(Grid.MAX_SIDE)
                .toList();
        Table body = table.withoutFirstRow();
        if (!body.rows().isEmpty() && countUp(heading, body, 1)) {
            notes.add("Line " + table.first().number() + " numbers the columns, and was left out.");
            return withoutRowNumbers(body, alphabet, notes);
        }
        return withoutRowNumbers(table, alphabet, notes);
    }

    private static Table withoutRowNumbers(Table table, Alphabet alphabet, List<String> notes) {
        int indent = table.isCharacters() ? table.indent() : 0;
        for (int cells = table.isCharacters() ? WIDEST_LABEL : 1; cells > 0; cells--) {
            int end = indent + cells;
            List<String> labels = table.rows().stream()
                    .map(row -> alphabet.symbols(row.slice(0, end))
                            .collect(Collectors.joining())
                            .replaceAll("[ :]", ""))
                    .toList();
            if (table.width() > end && countUp(labels, table, end)) {
                notes.add("The numbers before the rows were left out.");
                return table.map(row -> row.slice(end, Table.WIDEST));
            }
        }
        return table;
    }

    /**
     * Whether the labels count from 0 or 1, perhaps by their last digit. A short count may be chance in a table of costs.
     *
     * @param from the column at which the table's cells begin
     */
    private static boolean countUp(List<String> labels, Table table, int from) {
        int first = labels.indexOf("0") == 0 ? 0 : 1;
        return labels.size() > 2
                && IntStream.range(0, labels.size())
                        .allMatch(i -> labels.get(i).equals("" + (first + i))
                                || labels.get(i).equals("" + (first + i) % 10))
                && (labels.size() > 4
                        || table.rows().stream()
                                .noneMatch(row -> row.slice(from, Table.WIDEST).holds("23456789")));
    }
}
