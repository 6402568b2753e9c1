package clew.format.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the blocks of lines that may be a grid, among titles, numbers and code. A block grows from a run of equally
 * long lines, and takes in each neighbour that is written in its symbols. So a row with a slip in it stays a row, and
 * is refused instead of dropped.
 */
final class Blocks {
    private static final Pattern EMPTY_ROW = Pattern.compile("[\\p{javaWhitespace},;]*+");

    private final List<Line> all;
    private final IdentityHashMap<Line, Integer> places =
            new IdentityHashMap<>(); // where each line stands among them all
    private final List<Line> lines; // those with something on them
    private final int[] lengths; // lengths[i]: how many characters a reader sees on the ith of those
    private final BitSet taken = new BitSet();

    private record Run(int from, int to) {}

    private Blocks(List<Line> all, Alphabet alphabet) {
        this.all = all;
        all.forEach(line -> places.put(line, places.size()));
        lines = all.stream()
                .filter(line -> !isEmptyRow(line) && !line.text().strip().startsWith("```"))
                .toList();
        lengths = lines.stream()
                .mapToInt(line -> alphabet.characters(line).trimmed().length())
                .toArray();
    }

    /** Each with the blank lines inside it and next to it, which may be rows of floor. */
    static List<List<Line>> in(List<Line> all, Alphabet alphabet) {
        Blocks blocks = new Blocks(all, alphabet);
        List<List<Line>> found = new ArrayList<>();
        for (Run seed : blocks.seeds()) {
            blocks.parted(blocks.grow(seed)).forEach(block -> found.add(blocks.withBlanks(block)));
        }
        return found;
    }

    private static boolean isEmptyRow(Line line) {
        return EMPTY_ROW.matcher(line.text()).matches();
    }

    /**
     * The runs of equally long lines from which blocks grow. The largest come first and those with words last, so that
     * a title cannot take a row from the grid.
     */
    private List<Run> seeds() {
        List<Run> plain = new ArrayList<>();
        List<Run> wordy = new ArrayList<>();
        for (int from = 0, to = 1; from < lines.size(); to++) {
            if (to == lines.size()
                    || (lengths[to] != lengths[to - 1]
                            && lines.get(to).length() != lines.get(to - 1).length())) {
                (lines.subList(from, to).stream().allMatch(Line::hasWord) ? wordy : plain).add(new Run(from, to));
                from = to;
            }
        }
        Comparator<Run> largest = Comparator.comparingLong(run -> (long) (run.from - run.to) * lengths[run.from]);
        return Stream.concat(plain.stream().sorted(largest), wordy.stream().sorted(largest))
                .toList();
    }

    /** Empty if an earlier block has taken the seed. */
    private List<Line> grow(Run seed) {
        int from = taken.nextClearBit(seed.from);
        int to = from;
        while (to < seed.to && !taken.get(to)) {
            to++;
        }
        if (from >= to) {
            return List.of();
        }
        while (to - from > 1 && Resemblance.isStranger(lines.get(from), lines.subList(from + 1, to))) {
            from++;
        }
        while (to - from > 1 && Resemblance.isStranger(lines.get(to - 1), lines.subList(from, to - 1))) {
            to--;
        }
        Resemblance rows = new Resemblance(lines.subList(from, to));
        from = farthest(from, -1, rows);
        to = farthest(to - 1, 1, rows) + 1;
        taken.set(from, to);
        return NumberLines.strip(lines.subList(from, to));
    }

    /** Goes up or down over the lines that resemble the rows, and over a row of lone marks between two such. */
    private int farthest(int from, int step, Resemblance rows) {
        IntPredicate free = index -> index >= 0 && index < lines.size() && !taken.get(index);
        IntPredicate fits = free.and(index -> rows.includes(lines.get(index)));
        int at = from;
        while (fits.test(at + step)
                || (free.test(at + step)
                        && Resemblance.isLoneMarks(lines.get(at + step))
                        && fits.test(at + 2 * step))) {
            at += step;
        }
        return at;
    }

    /** An empty line parts two mazes of three rows or more. One that is filled with blanks may be a row of floor. */
    private List<List<Line>> parted(List<Line> block) {
        List<List<Line>> parts = new ArrayList<>();
        for (int from = 0, to = 1; from < block.size(); to++) {
            if (to == block.size() || isGapAbove(block.get(to), block.get(to - 1))) {
                List<Line> part = block.subList(from, to);
                List<Line> above = parts.isEmpty() ? List.of() : parts.get(parts.size() - 1);
                if (above.isEmpty()
                        || (above.size() >= 3 && part.size() >= 3 && Resemblance.areTwoMazes(above, part))) {
                    parts.add(new ArrayList<>(part));
                } else {
                    above.addAll(part);
                }
                from = to;
            }
        }
        return parts;
    }

    private boolean isGapAbove(Line row, Line rowAbove) {
        Line lineAbove = all.get(place(row) - 1);
        return row.number() > lineAbove.number() + 1
                || (isEmptyRow(lineAbove)
                        && !lineAbove.holds(",;")
                        && lineAbove.length() < rowAbove.trimmed().length());
    }

    private List<Line> withBlanks(List<Line> block) {
        int from = place(block.get(0));
        int to = place(block.get(block.size() - 1)) + 1;
        while (from > 0 && isBlankBeside(all.get(from - 1), all.get(from))) {
            from--;
        }
        // Empty rows under a spreadsheet's title are only spacing, so they are not taken as floor.
        from = from > 0 && Resemblance.isPaddedTitle(all.get(from - 1)) ? place(block.get(0)) : from;
        while (to < all.size() && isBlankBeside(all.get(to), all.get(to - 1))) {
            to++;
        }
        return all.subList(from, to);
    }

    private static boolean isBlankBeside(Line line, Line row) {
        return isEmptyRow(line) && Math.abs(line.number() - row.number()) <= 1;
    }

    private int place(Line line) {
        return Objects.requireNonNull(places.get(line));
    }
}
