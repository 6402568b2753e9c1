package clew.format.text;

import clew.format.reading.Quotes;
import java.util.Optional;
import java.util.Set;

/** Where a grid's symbols are digits, a line of numbers above it may be its size or its first row. */
final class SizeDoubt {
    private SizeDoubt() {}

    /** A sentence on how such a line was read, if there is one. */
    static Optional<String> about(Source source, Table table, Surroundings around, Set<String> symbols) {
        Line first = table.first();
        int rows = table.rows().size();
        Optional<Line> size = around.adjoining(NumberLines::isOne).stream()
                .filter(around::isBefore)
                .filter(line -> givesSize(line, rows, table.width()))
                .findFirst();
        if (size.isPresent()) {
            return size.filter(line ->
                            NumberLines.numbers(line).stream().allMatch(number -> symbols.contains(number.toString())))
                    .map(line ->
                            "Line %d, %s, is read as the grid's size, not as a row. If it is a row, write the rows as lists."
                                    .formatted(line.number(), Quotes.text(line.text())));
        }
        Line typed =
                first.with(source.text().substring(first.from(), first.to()).strip());
        return rows > 1 && givesSize(typed, rows - 1, table.width())
                ? Optional.of(
                        "Line %d, %s, is read as a row, though it could be the grid's size. If it is the size, delete it."
                                .formatted(typed.number(), Quotes.text(typed.text())))
                : Optional.empty();
    }

    private static boolean givesSize(Line line, int rows, int cols) {
        return NumberLines.isOne(line)
                && !line.text().startsWith("0")
                && KnownRows.givesSize(NumberLines.numbers(line), rows, cols);
    }
}
