package clew.learn.check.output;

import clew.Refusal;
import clew.learn.check.PackedSpots;
import clew.learn.check.output.Sequence.Kind;
import clew.learn.check.output.Sequence.Source;
import clew.shape.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Groups the cells of an output by the form of their lines: the words and signs around them, without the numbers. Each
 * place for a cell or a list of cells in a form gives one sequence.
 */
final class LineForms {
    /** No program prints in more forms. Prose might, and must not fill the heap. */
    static final int MAX_FORMS = 500;

    static final int MAX_PLACES = 8;

    /** Among plain numbers, a cell is looked for in the first few only. */
    private static final int MAX_NUMBERS = 6;

    private static final Pattern NUMBER = Pattern.compile("(?<!\\p{Nd})(-?\\p{Nd}++)(?:\\.0++(?!\\d)|(\\.\\d++))?");
    private static final Pattern DRAWN_ROW = Pattern.compile("[#*.SG]*+\\d[\\d.SG]*+[#*][\\d#*.SG]*+");
    private static final Pattern LIST_GOES_ON = Pattern.compile("(?:[\\s\"'}\\]]*+,| *+(?:[-=]?>|→))[\\s\"'{\\[]*+");

    /** @param lead what stands before its cells */
    record Form(String lead, Sequence cells) {}

    /** @param whole whether it could be a row or a column. Any other still takes up a place on its line */
    private record Numeral(boolean whole, int value, int start, int end) {
        static Numeral of(MatchResult found) {
            boolean whole = found.start(2) < 0 && found.end(1) - found.start(1) <= 9;
            return new Numeral(whole, whole ? Integer.parseInt(found.group(1)) : 0, found.start(), found.end());
        }
    }

    private record Key(String lead, String around, Source source) {}

    private final Lines lines;
    private final String text;
    private final Tiling grid;
    private final Coordinates coordinates;
    private final Map<Key, Sequence.Builder> forms = new LinkedHashMap<>();
    private boolean turnedByLabels;
    private int lists;
    private int pairs;

    LineForms(Lines lines, Tiling grid, Coordinates coordinates) {
        this.lines = lines;
        this.text = lines.text;
        this.grid = grid;
        this.coordinates = coordinates;
    }

    List<Form> read() {
        CellScanner cells = new CellScanner(text);
        List<CellScanner.Found> together = new ArrayList<>();
        int done = 0; // the last line that was read
        for (CellScanner.Found cell = cells.next(); ; cell = cells.next()) {
            if (!together.isEmpty() && (cell == null || !isOnSameLine(together.get(together.size() - 1), cell))) {
                readNumbers(done + 1, lines.at(together.get(0).start()) - 1);
                readCells(together);
                done = lines.at(together.get(together.size() - 1).end() - 1);
                together.clear();
            }
            if (cell == null) {
                break;
            }
            together.add(cell);
        }
        readNumbers(done + 1, lines.count());
        List<Form> read = new ArrayList<>();
        forms.forEach((key, builder) -> read.add(new Form(key.lead(), builder.build(key.source()))));
        forms.clear();
        return read;
    }

    /** Whether a label put the column first, as x does. */
    boolean turnedByLabels() {
        return turnedByLabels;
    }

    /** A list that is wrapped counts as one line. */
    private boolean isOnSameLine(CellScanner.Found before, CellScanner.Found cell) {
        return cell.start() <= lines.end(lines.at(before.end() - 1))
                || LIST_GOES_ON
                        .matcher(text)
                        .region(/* start= */ before.end(), /* end= */ cell.start())
                        .matches();
    }

    private void readCells(List<CellScanner.Found> cells) {
        int lineStart = lines.start(lines.at(cells.get(0).start()));
        int lineEnd = lines.end(lines.at(cells.get(cells.size() - 1).end() - 1));
        String lead = lines.skeleton(lineStart, cells.get(0).start(), true);
        List<Integer> breaks = breaks(cells, lead);
        for (int place = 0; place + 1 < breaks.size() && place < MAX_PLACES; place++) {
            int from = breaks.get(place);
            int to = breaks.get(place + 1);
            String before = from == 0
                    ? ""
                    : lines.skeleton(cells.get(from - 1).end(), cells.get(from).start(), false);
            String after = lines.skeleton(
                    cells.get(to - 1).end(),
                    to == cells.size() ? lineEnd : cells.get(to).start(),
                    false);
            Source source = new Source(Kind.CELLS, place == 0 ? "" : "part " + (place + 1));
            // Two cells with a sign between them, such as an arrow, are more often a move than a list.
            String sign = to - from == 2
                    ? lines.skeleton(cells.get(from).end(), cells.get(to - 1).start(), false)
                    : "";
            boolean move = !sign.isEmpty() && !Character.isLetter(sign.charAt(0));
            Sequence.Builder form = form(new Key(lead + before, after + (move ? "\n" + sign : ""), source));
            for (CellScanner.Found cell : cells.subList(from, to)) {
                boolean turned = coordinates == Coordinates.USUAL && cell.columnFirst();
                turnedByLabels |= turned;
                int first = turned ? cell.second() : cell.first();
                add(form, first, turned ? cell.first() : cell.second(), lines.at(cell.start()));
            }
        }
    }

    /**
     * The index at which each list of cells on a line begins, and where the last one ends. Words that occur between two
     * cells only once separate two lists.
     */
    private List<Integer> breaks(List<CellScanner.Found> cells, String lead) {
        List<Integer> breaks = new ArrayList<>(List.of(0));
        Map<String, Integer> onlyAt = new HashMap<>(); // negative once a gap has come twice
        for (int i = 1; i < cells.size() && onlyAt.size() < MAX_FORMS; i++) {
            String gap = lines.skeleton(cells.get(i - 1).end(), cells.get(i).start(), true);
            String words = gap.replace("[", "");
            boolean parts = gap.chars().anyMatch(c -> Character.isLetter(c) || c == ':' || c == '[');
            if (parts && (words.isEmpty() || !lead.replace("[", "").endsWith(words))) {
                onlyAt.merge(gap, i, (first, again) -> -1);
            }
        }
        onlyAt.values().stream().filter(at -> at > 0).sorted().forEach(breaks::add);
        breaks.add(cells.size());
        return breaks;
    }

    /** Lines with no cell that is plainly one. A block of numbers with the maze's size is the maze, or a table of it. */
    private void readNumbers(int first, int last) {
        for (int line = first; line <= last; ) {
            int block = 0;
            while (grid.cols() > 2 && line + block <= last && isMazeRow(line + block)) {
                block++;
            }
            boolean table = block > 0 && block % grid.rows() == 0;
            for (int end = line + Math.max(block, 1); line < end; line++) {
                if (!table) {
                    readNumbers(line);
                }
            }
        }
    }

    private Matcher numbers(int line) {
        return NUMBER.matcher(text).region(lines.start(line), lines.end(line));
    }

    private boolean isMazeRow(int line) {
        return numbers(line).results().limit(grid.cols() + 1L).count() == grid.cols()
                && !hasLetter(lines.start(line), lines.end(line));
    }

    /** Two costs in a row of a drawing, as in {@code #8*2#}, are no cell. */
    private boolean isDrawnRow(int line) {
        String signs = lines.get(line).replace(" ", "");
        return signs.length() == grid.cols() && DRAWN_ROW.matcher(signs).matches();
    }

    private void readNumbers(int line) {
        List<Numeral> numbers = numbers(line).results().map(Numeral::of).toList();
        int count = numbers.size();
        if (count < 2 || isDrawnRow(line)) {
            return;
        }
        String lead = lines.skeleton(lines.start(line), numbers.get(0).start(), true);
        boolean wordless =
                !hasLetter(numbers.get(0).end(), numbers.get(count - 1).start());
        int tuple = wordless ? tupleSize(numbers) : count;
        for (int i = 0; i + 1 < Math.min(tuple, MAX_NUMBERS); i++) {
            int next = i + 2 < count && tuple == count ? numbers.get(i + 2).start() : lines.end(line);
            String around = tuple == count ? lines.skeleton(numbers.get(0).end(), next, false) : "";
            Source source = count == 2 && wordless
                    ? new Source(Kind.CELLS, "")
                    : new Source(Kind.NUMBERS, count == 2 ? "" : "numbers " + (i + 1) + " and " + (i + 2));
            add(new Key(lead, around, source), numbers, i, tuple, line);
        }
        if (count > 2 && count % 2 == 0 && wordless && tuple == count) {
            add(new Key(lead, "", new Source(Kind.NUMBERS, "the numbers in pairs")), numbers, 0, 2, line);
        }
    }

    /** In a list such as {@code [(0, 0, 5), (1, 0, 6)]}, how many numbers each item has. Otherwise, all of them. */
    private int tupleSize(List<Numeral> numbers) {
        for (int size = 3; size < Math.min(numbers.size(), MAX_NUMBERS); size++) {
            String gap = text.substring(
                    numbers.get(size - 1).end(), numbers.get(size).start());
            if (numbers.size() % size == 0 && (gap.contains(")") || gap.contains("]"))) {
                return size;
            }
        }
        return numbers.size();
    }

    private void add(Key key, List<Numeral> numbers, int first, int stride, int line) {
        Sequence.Builder form = null;
        for (int i = first; i + 1 < numbers.size(); i += stride) {
            if (numbers.get(i).whole() && numbers.get(i + 1).whole()) {
                form = form == null ? form(key) : form;
                add(form, numbers.get(i).value(), numbers.get(i + 1).value(), line);
            }
        }
    }

    private void add(Sequence.Builder form, int first, int second, int line) {
        if (++pairs >= PackedSpots.MAX_SPOTS) {
            throw new Refusal("This output is past the limit of 1,250,000 pairs of numbers. Print only the cells.");
        }
        form.add(coordinates.read(first, second), line, lists);
    }

    private boolean hasLetter(int from, int to) {
        for (int i = from; i < to; i++) {
            if (Character.isLetter(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Also begins a new list. */
    private Sequence.Builder form(Key key) {
        lists++;
        return forms.size() < MAX_FORMS || forms.containsKey(key)
                ? forms.computeIfAbsent(key, unused -> new Sequence.Builder())
                : new Sequence.Builder();
    }
}
