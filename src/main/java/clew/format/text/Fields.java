package clew.format.text;

import clew.format.reading.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/** Divides a block of lines into cells: at a separator that its rows share, or else into characters. */
final class Fields {
    static final String SEPARATORS = ",;\t|";
    private static final CSVFormat CSV = CSVFormat.DEFAULT
            .builder()
            .setIgnoreSurroundingSpaces(true)
            .setLenientEof(true)
            .setTrailingData(true)
            .get();
    private static final Pattern TABLE_RULE = Pattern.compile("\\s*+[+|](?: ?:?-++:? ?[+|])++\\s*+");
    private static final Pattern COMMENT_MARK = Pattern.compile("(\\s*+(?://++|[*#>]))(?: |$)");
    private static final Pattern TOKEN = Pattern.compile("\\S++");
    private static final Pattern EMPTY_FIELD = Pattern.compile("\\t *+\\t");
    private static final char FIRST_EMOJI = '\u2B00';

    private Fields() {}

    /** @param given lines, in the form that they have if their cells are characters */
    static Table split(Table given, Alphabet alphabet, @Nullable Layout layout) {
        Table block = uncommented(given);
        Table filled = block.withoutBlankRows();
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            Table lines = separator == '|' ? betweenBars(filled) : separator == '\t' ? withoutIndent(block) : filled;
            String sign = String.valueOf(separator);
            if (lines.rows().stream().anyMatch(line -> line.text().strip().contains(sign))
                    && lines.mostRows(line -> line.holds(sign))) {
                Table table = new Table(lines.rows(), Table.Form.SEPARATED).map(line -> at(separator, line, alphabet));
                if (new CharacterCounts(table.rows()).share(alphabet::isCell) >= 0.8) {
                    return table;
                }
            }
        }
        Table spaced = new Table(filled.rows(), Table.Form.SEPARATED).map(line -> atSpaces(line, alphabet));
        return isSpaced(spaced, alphabet, layout) ? spaced : characters(block, alphabet);
    }

    /**
     * The block without a comment or quotation mark that begins every line. A # may be a wall instead, so it is taken
     * off only if the rows have no other #, or if the first row goes on with a wall.
     */
    private static Table uncommented(Table block) {
        Matcher first = COMMENT_MARK.matcher(block.first().text());
        String mark = first.lookingAt() ? first.group(1) : "";
        if (mark.isEmpty()
                || block.rows().size() < 3
                || !block.rows().stream().allMatch(line -> (line.text() + " ").startsWith(mark + " "))) {
            return block;
        }
        Table rest = block.map(line -> line.slice(mark.length() + 1, line.length()));
        String symbol = mark.strip();
        if (rest.withoutBlankRows().rows().isEmpty()) {
            return block;
        }
        boolean foreign = symbol.length() > 1 || rest.rows().stream().noneMatch(line -> line.holds(symbol));
        return foreign || rest.first().text().startsWith(symbol.repeat(3)) ? rest : block;
    }

    /** An emoji is as wide as two spaces, so beside emoji two spaces may be one cell. */
    private static Table characters(Table block, Alphabet alphabet) {
        Table table = block.map(alphabet::characters);
        if (table.isRectangle() || table.first().text().chars().allMatch(symbol -> symbol < FIRST_EMOJI)) {
            return table;
        }
        Table halved = table.map(row -> row.with(row.text().replace("  ", " ")));
        return halved.isRectangle() ? halved : table;
    }

    /** Leading tabs are an indent, unless other cells are empty too. */
    private static Table withoutIndent(Table block) {
        Table filled = block.withoutBlankRows();
        int indent = filled.indent();
        boolean emptyCells = filled.rows().stream()
                .anyMatch(line -> line.indent() > indent
                        || EMPTY_FIELD.matcher(line.text().strip()).find());
        return emptyCells ? block : filled.map(line -> line.slice(indent, line.length()));
    }

    private static Line at(char separator, Line line, Alphabet alphabet) {
        StringBuilder cells = new StringBuilder();
        try (CSVParser fields = CSVParser.parse(
                line.text(), CSV.builder().setDelimiter(separator).get())) {
            fields.forEach(record -> record.forEach(field -> cells.append(alphabet.code(field))));
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return line.with(cells.toString());
    }

    private static Line atSpaces(Line line, Alphabet alphabet) {
        StringBuilder cells = new StringBuilder();
        for (Matcher token = TOKEN.matcher(line.text()); cells.length() <= Table.WIDEST && token.find(); ) {
            // A long run of digits is a row of cells, but 10 or 255 is one.
            boolean run =
                    token.end() - token.start() > 3 && token.group().chars().allMatch(Character::isDigit);
            cells.append(run ? Alphabet.NO_CELL : alphabet.code(token.group()));
        }
        return line.with(cells.toString());
    }

    /**
     * The rows of a table with bars between its cells, as in Markdown, or no rows if it is not one. A line drawing is
     * told apart by a gap in some wall, or by having only Clew's own marks between its walls.
     */
    private static Table betweenBars(Table block) {
        if (!block.first().holds("|+")) {
            return block.with(List.of());
        }
        List<Line> rows = block.rows().stream()
                .filter(line -> !TABLE_RULE.matcher(line.text()).matches())
                .map(line -> line.with(line.text().strip().replaceFirst("^\\|(.*)\\|$", "$1")))
                .toList();
        CharacterCounts symbols = new CharacterCounts(rows);
        boolean sameBars = block.with(rows)
                .map(line -> line.with(line.text().replaceAll("[^|]++", "")))
                .isRectangle();
        boolean ruled = sameBars && symbols.count("+_") == 0 && symbols.count("| SG*23456789sg") < symbols.total();
        return block.with(ruled ? rows : List.of());
    }

    /** Whether the spaces separate the cells. They do so only if some other symbol is the floor. */
    private static boolean isSpaced(Table table, Alphabet alphabet, @Nullable Layout layout) {
        CharacterCounts cells = new CharacterCounts(table.rows());
        if (table.width() < 2 || cells.share(alphabet::isCell) < 0.9) {
            return false;
        }
        boolean single = cells.share(alphabet::isCharacter) == 1;
        if (cells.share(alphabet::isNumber) >= 0.5) {
            return single || table.isMostlyEven();
        }
        boolean twoKinds = cells.symbols().filter(code -> cells.of(code) > 1).count() > 1;
        boolean words = cells.share(alphabet::isWord) > 0.5 && cells.repeats();
        return layout != Layout.SINGLE && table.isRectangle() && twoKinds && (single || words);
    }
}
