package clew.format.text;

import clew.format.reading.Quotes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text before and after a grid. What a reader uses is struck off, and the rest is named in notes. */
final class Surroundings {
    /** Of a longer line only this much is searched for statements. */
    private static final int LONGEST = 300;

    private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;\"'`\\\\+\\[\\]{}()]*+");

    private final List<Line> before;
    private final List<Line> after;
    private final List<Line> between = new ArrayList<>();
    private final Set<Line> used = new HashSet<>();

    Surroundings(Source source, Table table) {
        String text = source.text();
        before = remarks(text, 1, 0, table.first().from());
        int end = Math.min(text.length(), table.last().to());
        after = remarks(
                text,
                1
                        + (int) text.chars()
                                .limit(end)
                                .filter(symbol -> symbol == '\n')
                                .count(),
                end,
                text.length());
        for (int i = 1; i < table.rows().size(); i++) {
            Line above = table.rows().get(i - 1);
            Line row = table.rows().get(i);
            if (row.from() > above.to() + 1) {
                remarks(text, above.number(), above.to(), row.from()).stream()
                        .filter(line -> line.number() < row.number()
                                && line.text().chars().anyMatch(Character::isLetterOrDigit))
                        .forEach(between::add);
            }
        }
    }

    private static List<Line> remarks(String text, int number, int from, int to) {
        return Source.lines(new Line(number, text.substring(from, to), from, to)).stream()
                .filter(line -> !PUNCTUATION.matcher(line.text()).matches())
                .map(line -> line.with(line.text().strip()).slice(0, LONGEST))
                .toList();
    }

    /** The nearest to the grid first, and of two as near the one after it. */
    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            if (i < after.size()) {
                lines.add(after.get(i));
            }
            if (i < before.size()) {
                lines.add(before.get(before.size() - 1 - i));
            }
        }
        return lines;
    }

    /** Those that match and stand next to the grid, with no other line between, in the order of the text. */
    List<Line> adjoining(Predicate<Line> matches) {
        int from = before.size();
        while (from > 0 && matches.test(before.get(from - 1))) {
            from--;
        }
        return Stream.concat(
                        before.subList(from, before.size()).stream(),
                        after.stream().takeWhile(matches))
                .toList();
    }

    boolean isBefore(Line line) {
        return before.contains(line);
    }

    void use(Line line) {
        used.add(line);
    }

    List<String> notes() {
        return Stream.of(
                        note(before, "before the maze"),
                        note(between, "between the rows"),
                        note(after, "after the maze"))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> note(List<Line> lines, String where) {
        List<Line> skipped = lines.stream().filter(line -> !used.contains(line)).toList();
        return skipped.stream()
                .findFirst()
                .map(first -> "Text " + where + " was left out: " + Quotes.text(first.text())
                        + " on line " + first.number()
                        + (skipped.size() == 1
                                ? ""
                                : ", and " + (skipped.size() - 1)
                                        + (skipped.size() == 2 ? " more line" : " more lines"))
                        + ".");
    }
}
