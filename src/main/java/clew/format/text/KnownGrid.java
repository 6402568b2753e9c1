package clew.format.text;

import clew.Refusal;
import clew.format.legend.SymbolGrid;
import clew.format.reading.Cell;
import clew.format.reading.Quotes;
import clew.shape.Grid;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The grid in a text whose symbols are known beforehand, as a problem's are, with what the text round it states. */
public final class KnownGrid {
    private static final Pattern BREAKS = Pattern.compile("(?i)(?<![a-z])(?:k|breaks)[\"']?\\s*+[=:]\\s*+(\\d++)");
    private static final Pattern NUMBER = Pattern.compile("(\\d++)[\\s,;)]*+");
    private static final Pattern CELL = Pattern.compile(StatedEnds.CELL);

    private final SymbolGrid cells;
    private final Surroundings around;
    private final StatedEnds stated;
    private final List<String> notes = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();

    /**
     * Of several examples, it reads the first.
     *
     * @param takesBreaks whether a number may follow the grid
     * @param expected a sentence that says which symbols the grid may have
     */
    public static KnownGrid in(String text, Set<String> symbols, boolean takesBreaks, String expected) {
        Alphabet alphabet = new Alphabet();
        IntPredicate known = code -> symbols.contains(alphabet.symbol((char) code));
        Refusal refusal = null;
        for (String input : SampleInputs.inputs(new Source(text))) {
            if (input.isBlank()) {
                continue;
            }
            Source source = new Source(input);
            Table best = likeliest(tables(source, alphabet, known, takesBreaks), known);
            if (best != null
                    && (2 * count(best, known) > count(best, code -> true)
                            || best.rows().size() > 1)) {
                return new KnownGrid(source, checked(best, alphabet, known, takesBreaks, expected), alphabet, symbols);
            }
            if (refusal == null && best != null) {
                refusal = stranger(best, alphabet, known, expected).orElse(null);
            }
        }
        throw refusal != null
                ? refusal
                : new Refusal(
                        "No grid was found in this text. Clew looks for a row to a line or to a list. " + expected);
    }

    private KnownGrid(Source source, Table table, Alphabet alphabet, Set<String> symbols) {
        Grid size = new Grid(table.rows().size(), table.width());
        cells = new SymbolGrid(
                size, cell -> alphabet.symbol(table.rows().get(size.row(cell)).at(size.col(cell))));
        around = new Surroundings(source, table);
        stated = new StatedEnds(around, size, notes);
        if (table.form() == Table.Form.BARE) {
            SizeDoubt.about(source, table, around, symbols).ifPresent(doubts::add);
        }
    }

    private static List<Table> tables(Source source, Alphabet alphabet, IntPredicate known, boolean takesBreaks) {
        String text = source.text();
        KnownRows bare = new KnownRows(alphabet, known, takesBreaks);
        CodeScanner code = new CodeScanner(text, new Line(1, "", 0, text.length()), alphabet);
        List<Table> tables = new ArrayList<>();
        code.flatTables().stream().filter(Table::isRectangle).forEach(tables::add);
        List<Table> lists = code.tables().stream().map(KnownGrid::withoutStrays).toList();
        lists.stream().filter(list -> isNested(list, text)).forEach(tables::add);
        lists.stream()
                .filter(list -> isOfStrings(list, text))
                .map(KnownGrid::asColumn)
                .forEach(tables::add);
        for (List<Line> strings : code.strings()) {
            Table rows = new Table(Escapes.lines(strings), Table.Form.QUOTED).map(alphabet::characters);
            tables.addAll(
                    known.test(' ') || rows.rows().stream().noneMatch(row -> row.holds(" ,"))
                            ? List.of(rows)
                            : bare.in(rows.rows()));
        }
        code.passages().forEach(passage -> tables.addAll(bare.in(Escapes.lines(Source.lines(passage)))));
        tables.addAll(bare.in(source.lines()));
        // Flat lists are used only if nothing else has a known symbol, since they are more often the start and goal
        // than the grid.
        if (tables.stream().noneMatch(table -> count(table, known) > 0)) {
            tables.addAll(lists);
        }
        return tables;
    }

    /** A list that was opened and never filled, as in int[][] grid, is no row. */
    private static Table withoutStrays(Table list) {
        List<Line> rows = list.rows().stream().filter(row -> row.length() > 0).toList();
        return rows.isEmpty() ? list : list.with(rows);
    }

    private static boolean isNested(Table list, String text) {
        int from = list.first().from();
        boolean twoPairs = list.rows().size() == 2 && list.width() == 2;
        return (list.rows().size() > 1 && !twoPairs)
                || text.substring(Math.max(0, from - 20), from).matches("(?s).*[\\[{(]\\s*");
    }

    /** In a single list of strings each is a row, even if it has only one character. */
    private static boolean isOfStrings(Table list, String text) {
        Line row = list.first();
        return !isNested(list, text)
                && text.substring(row.from(), Math.min(row.to(), row.from() + 80))
                        .matches("(?s).\\s*+[\"'].*");
    }

    private static Table asColumn(Table list) {
        Line row = list.first();
        return list.with(IntStream.range(0, Math.min(row.length(), Grid.MAX_SIDE + 1))
                .mapToObj(cell -> row.slice(cell, cell + 1))
                .toList());
    }

    /** The one with the most known cells, or else the largest, and of two alike the first. */
    private static @Nullable Table likeliest(List<Table> tables, IntPredicate known) {
        Table best = null;
        long most = 0;
        for (Table table : tables) {
            long all = count(table, code -> true);
            long fitting = count(table, known);
            long weight = 2 * fitting > all || table.rows().size() > 1 ? (fitting << 30) + all : Math.min(1, all);
            if (weight > most) {
                best = table;
                most = weight;
            }
        }
        return best;
    }

    private static long count(Table table, IntPredicate cells) {
        return table.rows().stream()
                .mapToLong(row -> row.text().chars().filter(cells).count())
                .sum();
    }

    private static Table checked(
            Table table, Alphabet alphabet, IntPredicate known, boolean takesBreaks, String expected) {
        stranger(table.checked(), alphabet, known, expected).ifPresent(refusal -> {
            throw refusal;
        });
        int width = table.usualWidth();
        for (int i = 0; i < table.rows().size(); i++) {
            Line row = table.rows().get(i);
            if (row.length() != width) {
                boolean mayBeBreaks = takesBreaks
                        && table.form() == Table.Form.BARE
                        && i == table.rows().size() - 1;
                throw row.refusal(
                        "has a row, number %d from 0, of %d %s where others have %d. Every row must be the same length."
                                        .formatted(i, row.length(), row.length() == 1 ? "cell" : "cells", width)
                                + (mayBeBreaks ? " If it is the number of breaks, write k = before it." : ""));
            }
        }
        return table;
    }

    private static Optional<Refusal> stranger(Table table, Alphabet alphabet, IntPredicate known, String expected) {
        for (int i = 0; i < table.rows().size(); i++) {
            Line row = table.rows().get(i);
            int col = IntStream.range(0, row.length())
                    .filter(at -> !known.test(row.at(at)))
                    .findFirst()
                    .orElse(-1);
            if (col >= 0) {
                String symbol = Quotes.symbol(alphabet.symbol(row.at(col)));
                return Optional.of(row.refusal(
                        "has %s in the cell (%d, %d). %s Replace it with one of those, or choose the problem that this input is for."
                                .formatted(symbol, i, col, expected)));
            }
        }
        return Optional.empty();
    }

    public SymbolGrid cells() {
        return cells;
    }

    /** As row and column from 0. */
    public Optional<Cell> start() {
        return stated.takeStart();
    }

    public Optional<Cell> goal() {
        return stated.takeGoal();
    }

    /** The two cells that follow the grid as the arguments of a call do, whatever they are called; or else none. */
    public List<Cell> twoCells() {
        List<Line> lines = around.lines().stream()
                .filter(line ->
                        !around.isBefore(line) && CELL.matcher(line.text()).find())
                .toList();
        List<Cell> found = lines.stream()
                .flatMap(line -> CELL.matcher(line.text()).results())
                .map(pair -> new Cell(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))))
                .toList();
        if (found.size() != 2) {
            return List.of();
        }
        lines.forEach(around::use);
        return found;
    }

    /** How many walls may be broken: k = 1, or a number beside the grid that is not its size. */
    public Optional<BigInteger> breaks() {
        for (Line line : around.lines()) {
            Matcher named = BREAKS.matcher(line.text());
            if (named.find()) {
                around.use(line);
                return Optional.of(new BigInteger(named.group(1)));
            }
        }
        for (Line line : around.adjoining(
                each -> NumberLines.isOne(withoutComma(each)) || alone(each).isPresent())) {
            Optional<BigInteger> number = around.isBefore(line) ? third(line) : alone(line);
            if (number.isPresent()) {
                around.use(line);
                return number;
            }
        }
        return Optional.empty();
    }

    private static Optional<BigInteger> alone(Line line) {
        Matcher number = NUMBER.matcher(withoutComma(line).text());
        return number.matches() ? Optional.of(new BigInteger(number.group(1))) : Optional.empty();
    }

    private static Optional<BigInteger> third(Line line) {
        List<Integer> numbers = NumberLines.isOne(line) ? NumberLines.numbers(line) : List.of();
        return numbers.size() == 3 ? Optional.of(BigInteger.valueOf(numbers.get(2))) : Optional.empty();
    }

    /** The line without the closing brackets and commas that begin it, which belong to the list before it. */
    private static Line withoutComma(Line line) {
        return line.with(line.text().replaceFirst("^[\\]}),\\s]++", ""));
    }

    /**
     * Sentences on what could be read in another way, and on the text that was not used. A line that only names the
     * grid, such as {@code grid = [}, is not mentioned.
     */
    public List<String> notes() {
        around.lines().stream()
                .filter(line -> line.text().matches("[^,;]*[=\\[{][\\s\\[{(\"']*+"))
                .forEach(around::use);
        return Stream.concat(doubts.stream(), around.notes().stream()).toList();
    }
}
