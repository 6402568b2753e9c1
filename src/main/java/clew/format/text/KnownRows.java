package clew.format.text;

import clew.shape.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Finds the blocks of bare lines that are rows of known symbols. {@link Blocks} has to tell rows from prose by their
 * looks, and so takes a row of heights for a word. A row with a slip in it stays a row, and is refused instead of dropped.
 */
final class KnownRows {
    private static final int LONGEST_LINE = 8 * Grid.MAX_SIDE;
    private static final Pattern CODE = Pattern.compile("[=:：\\[\\]{}()]|```");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t|]");
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,;|\"']++");
    private static final Pattern RULE = Pattern.compile("[|:+ ]*+-[-|:+ ]*+");
    private static final Pattern COMMENT = Pattern.compile("^\\s*+(?://++|[*>#](?= |$))");

    private static final Pattern NUMBER = Pattern.compile("\\s*+(?:0|[1-9]\\d*+)\\s*+");

    private final Alphabet alphabet;
    private final IntPredicate known;
    private final boolean takesNumber;

    /** A line, and its cells. */
    private record Row(Line line, Line cells) {}

    /** @param takesNumber whether a number may follow the rows */
    KnownRows(Alphabet alphabet, IntPredicate known, boolean takesNumber) {
        this.takesNumber = takesNumber;
        this.alphabet = alphabet;
        this.known = known;
    }

    List<Table> in(List<Line> lines) {
        List<Table> tables = new ArrayList<>();
        List<Row> run = new ArrayList<>();
        for (Line whole : lines.size() == 1 ? atSlashes(lines.get(0)) : lines) {
            Line line = uncommented(whole.slice(0, LONGEST_LINE));
            if (line.text().matches("[\\s,;]*+") || RULE.matcher(line.text()).matches()) {
                continue;
            }
            Line cells = cells(line);
            if ((CODE.matcher(line.text()).find() || isProse(line)) && !isRowWithSlip(line, cells)) {
                offer(run, tables);
                run = new ArrayList<>();
            } else {
                run.add(new Row(line, cells));
            }
        }
        offer(run, tables);
        return tables;
    }

    /** A grid on one line has a slash between its rows. */
    private static List<Line> atSlashes(Line line) {
        return Arrays.stream(line.text().split("/", Grid.MAX_SIDE + 1))
                .map(line::with)
                .toList();
    }

    private Line uncommented(Line line) {
        boolean isWall = known.test('#') && line.text().stripLeading().startsWith("#");
        return isWall ? line : line.with(COMMENT.matcher(line.text()).replaceFirst(""));
    }

    private boolean isProse(Line line) {
        boolean unknown = line.text().strip().chars().anyMatch(known.negate());
        return line.hasWord() && unknown && line.text().strip().matches(".*\\p{L}{2}.*[ ,].*|.* .*\\p{L}{2}.*");
    }

    /**
     * Whether it is a row of three or more cells of which exactly one is unknown. A title that ends in a colon is not.
     */
    private boolean isRowWithSlip(Line line, Line cells) {
        return cells.length() >= 3
                && cells.text().chars().filter(known.negate()).count() == 1
                && !line.text().strip().matches(".*[:=：]");
    }

    private Line cells(Line line) {
        String text = line.text().strip();
        if (known.test(' ') && !SEPARATOR.matcher(text).find() && !NumberLines.isOne(line)) {
            return alphabet.characters(line);
        }
        List<String> tokens = BETWEEN_CELLS
                .splitAsStream(text)
                .filter(token -> !token.isEmpty())
                .toList();
        if (tokens.size() == 1) {
            return alphabet.characters(line.with(tokens.get(0)));
        }
        StringBuilder cells = new StringBuilder();
        tokens.forEach(token -> cells.append(alphabet.code(token)));
        return line.with(cells.toString());
    }

    /** An empty line parts two grids, unless the paste has one after every row. */
    private void offer(List<Row> run, List<Table> tables) {
        int from = 0;
        for (int to = 1; to <= run.size(); to++) {
            if (to == run.size() || (isGapAbove(run, to) && !isGapAbove(run, to - 1) && !isGapAbove(run, to + 1))) {
                List<Line> rows = rows(run.subList(from, to));
                if (!rows.isEmpty()) {
                    tables.add(aligned(new Table(rows, Table.Form.BARE)));
                }
                from = to;
            }
        }
    }

    private static boolean isGapAbove(List<Row> run, int at) {
        return at == 0
                || at >= run.size()
                || run.get(at).line.number() > run.get(at - 1).line.number() + 1;
    }

    /** Without the titles and numbers above and below. */
    private List<Line> rows(List<Row> block) {
        List<Row> sized = List.of();
        int most = 0;
        // Narrow rows look like sizes themselves, so the reading that leaves the largest grid is taken.
        for (int sizes = Math.min(3, block.size() - 1); sizes > 0; sizes--) {
            int height = heightIn(block.subList(0, sizes), block.subList(sizes, block.size()));
            int cells = height * block.get(sizes).cells.length();
            if (cells > most) {
                sized = block.subList(sizes, sizes + height);
                most = cells;
            }
        }
        if (!sized.isEmpty()) {
            return sized.stream().map(Row::cells).toList();
        }
        List<Line> rows = block.stream()
                .limit(block.size() - (endsInNumber(block) ? 1 : 0))
                .map(Row::cells)
                .toList();
        List<Line> likely = rows.stream().filter(this::isMostlyKnown).toList();
        if (likely.isEmpty()) {
            return rows;
        }
        int width = new Table(likely, Table.Form.BARE).usualWidth();
        int from = 0;
        int to = rows.size();
        while (isStranger(rows.get(from), width)) {
            from++;
        }
        while (isStranger(rows.get(to - 1), width)) {
            to--;
        }
        return rows.subList(from, to);
    }

    /** A longer number under rows without gaps may be a row with a slip, and is left to be refused. */
    private boolean endsInNumber(List<Row> block) {
        Row first = block.get(0);
        Row last = block.get(block.size() - 1);
        if (!takesNumber
                || block.size() < 2
                || !NUMBER.matcher(last.line.text()).matches()) {
            return false;
        }
        boolean gapped = block.subList(0, block.size() - 1).stream()
                .allMatch(row -> BETWEEN_CELLS.split(row.line.text().strip()).length > 1);
        return gapped || (last.cells.length() == 1 && !isRow(last.cells, first.cells.length()));
    }

    /** Whether these are rows with one number under them, rather than the size of a grid which is that number. */
    private boolean areRowsOverNumber(List<Row> above, List<Row> rest) {
        Line first = above.get(0).cells;
        Row last = rest.get(0);
        return rest.size() == 1
                && NUMBER.matcher(last.line.text()).matches()
                && first.length() > 1
                && above.stream().allMatch(row -> isRow(row.cells, first.length()))
                && (above.size() > 1 || first.at(0) == '0' || first.length() > 3 || !isMostlyKnown(last.cells));
    }

    /** How many rows follow, if the lines above them are numbers that give their size and cannot be rows; else 0. */
    private int heightIn(List<Row> above, List<Row> rest) {
        int width = rest.get(0).cells.length();
        if (areRowsOverNumber(above, rest) || !above.stream().allMatch(row -> NumberLines.isOne(row.line))) {
            return 0;
        }
        // A first line of "1" is the number of test cases, so the next line is the size, even if it could pass for a
        // row.
        boolean counted = above.size() == 2 && above.get(0).line.text().strip().equals("1");
        if (above.stream().limit(counted ? 1 : above.size()).anyMatch(row -> isRow(row.cells, width))) {
            return 0;
        }
        List<Integer> numbers = above.stream()
                .flatMap(row -> NumberLines.numbers(row.line).stream())
                .toList();
        int height = rest.size();
        while (height > 0 && !givesSize(numbers, height, width)) {
            Row last = rest.get(--height);
            boolean numeric = NumberLines.isOne(last.line)
                    || (takesNumber && NUMBER.matcher(last.line.text()).matches());
            if (!numeric || (isRow(last.cells, width) && width > 2)) {
                return 0;
            }
        }
        return height;
    }

    /** A number of cases may come first. A single side is that of a square, or the number of rows. */
    static boolean givesSize(List<Integer> numbers, int height, int width) {
        return Collections.indexOfSubList(numbers, List.of(height, width)) >= 0
                || Collections.indexOfSubList(numbers, List.of(width, height)) >= 0
                || numbers.equals(List.of(height));
    }

    private boolean isRow(Line cells, int width) {
        return cells.length() == width && cells.text().chars().allMatch(known);
    }

    private boolean isMostlyKnown(Line cells) {
        return 2 * cells.text().chars().filter(known).count() > cells.length();
    }

    private boolean isStranger(Line cells, int width) {
        return cells.length() != width && !isMostlyKnown(cells);
    }

    /**
     * Takes off the rows' indent and pads short rows with blanks. This applies only where a blank is a known symbol.
     */
    private Table aligned(Table table) {
        if (!known.test(' ')) {
            return table;
        }
        Table stripped = table.map(row -> row.with(row.text().strip()));
        if (stripped.isRectangle() && !table.isRectangle()) {
            return stripped;
        }
        int indent = table.indent();
        Table moved = table.map(row -> row.slice(indent, row.length()).trimmed());
        int width = moved.width();
        return moved.map(row -> row.with(row.text() + " ".repeat(width - row.length())));
    }
}
