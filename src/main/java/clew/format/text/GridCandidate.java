package clew.format.text;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A table that looks like a grid, and not like prose or code.
 *
 * @param weight how much speaks for it being the maze: about the number of its cells
 * @param kind its two commonest symbols, which several mazes in one file share
 */
record GridCandidate(Table table, int weight, Set<Integer> kind) {
    /** A single or ragged line shows no grid by its shape, so it must be written in the usual symbols. */
    private static final String USUAL = "#█%@.*XxSsGgEePpAaBbFf0123456789";

    static Optional<GridCandidate> of(Table table, Alphabet alphabet) {
        CharacterCounts cells = new CharacterCounts(table.rows());
        if (!(table.isCharacters() ? isDrawn(table, cells) : isListed(table, cells, alphabet))) {
            return Optional.empty();
        }
        int common = cells.symbols().limit(3).map(cells::of).sum();
        boolean slight = cells.kinds() == 1 || table.rows().size() == 1 || table.width() <= 2;
        Set<Integer> kind = cells.symbols().limit(2).boxed().collect(Collectors.toSet());
        return Optional.of(new GridCandidate(table, slight ? common : 5 * common, kind));
    }

    /** Whether it is worth offering beside a likelier one: at least three by three, and not all of one symbol. */
    boolean isSizeable() {
        return table.rows().size() > 2 && table.width() > 2 && kind.size() > 1;
    }

    private static boolean isDrawn(Table table, CharacterCounts cells) {
        int rows = table.rows().size();
        int drawn = cells.total() - cells.of(' ');
        if (drawn == 0 || (cells.count("([") > 0 && cells.count("=,;") > 0)) {
            return false;
        }
        boolean rectangle = rows > 1 && table.isMostlyEven();
        if (2 * table.rows().stream().filter(Line::hasWord).count() > rows) {
            return rectangle && cells.repeats() && cells.count("();:\"") == 0;
        }
        boolean usual = 4 * (cells.count(USUAL) + cells.count(Strokes::isStroke)) >= 3 * drawn;
        return rectangle || usual || (rows > 2 && cells.total() >= 8 * cells.kinds());
    }

    private static boolean isListed(Table table, CharacterCounts cells, Alphabet alphabet) {
        boolean assignments = cells.count("=:") > 0 && cells.count(alphabet::isWord) > 0;
        boolean coordinates = table.usualWidth() == 2 && table.rows().size() > 3 && cells.kinds() > 4;
        if (assignments || coordinates || cells.share(alphabet::isCell) < 0.8) {
            return false;
        }
        if (table.rows().size() > 1 && cells.share(alphabet::isWord) <= 0.5) {
            return table.isMostlyEven() || cells.kinds() <= 4;
        }
        // Words, or a single row, could be the arguments of a call. They count as a grid only if their symbols repeat,
        // or are all 0 and 1 except for two marks.
        return (table.isMostlyEven() && cells.repeats()) || cells.count("01") >= Math.max(1, cells.total() - 2);
    }
}
