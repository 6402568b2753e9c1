package clew.format.text;

import clew.format.legend.Convention;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Judges whether a line is one more row of a grid, by the symbols of the rows that are known. */
final class Resemblance {
    /** Any row may have these, even if none of the known rows does. */
    private static final String USUAL = "#.SGEsge";

    private static final Pattern RULE = Pattern.compile("\\s*+([-=~_`\"'])\\1{2,}+\\s*+");
    private static final Pattern PADDED = Pattern.compile("(?:\"[^\"]*+\"|[^,;\\t]++)[,;\\t]{2,}+");
    private static final int ROWS_COMPARED = 12;

    private final Line model;
    private final IntPredicate known;

    /** Digits stand for each other, and so do the strokes of a drawing. */
    Resemblance(List<Line> rows) {
        model = rows.get(0);
        CharacterCounts own = new CharacterCounts(rows);
        boolean drawing = 2 * own.count(Strokes::isStroke) > own.total() - own.of(' ');
        boolean digits = own.count(Character::isDigit) > 0;
        known = symbol -> own.of(symbol) > 0
                || USUAL.indexOf(symbol) >= 0
                || (digits && (Character.isDigit(symbol) || symbol == '-'))
                || (drawing && (Strokes.isStroke(symbol) || DrawnMarks.isUsual(symbol)));
    }

    boolean includes(Line line) {
        CharacterCounts symbols = new CharacterCounts(List.of(line));
        IntPredicate unknown = known.negate().and(symbol -> !Character.isWhitespace(symbol));
        boolean code = symbols.count(unknown.and(symbol -> "=([{".indexOf(symbol) >= 0)) > 0;
        boolean rule = RULE.matcher(line.text()).matches()
                && !model.holds(line.text().strip().charAt(0) + "|");
        if (code || rule || isPaddedTitle(line) || (NumberLines.isOne(line) && !model.hasDigit())) {
            return false;
        }
        // A row of a table stays one when a cell holds a word, such as a spreadsheet's error.
        int separators = symbols.count(Fields.SEPARATORS);
        if (separators > 1 && separators == new CharacterCounts(List.of(model)).count(Fields.SEPARATORS)) {
            return !line.hasWord() || 2 * symbols.count(known.and(Character::isLetterOrDigit)) >= separators;
        }
        int foreign = symbols.count(unknown);
        int own = symbols.count(known.and(symbol -> !Character.isWhitespace(symbol) && symbol != ','));
        return line.hasWord()
                ? foreign == 0 && model.hasWord()
                : own > foreign || (own == foreign && line.length() >= model.length());
    }

    /** A spreadsheet saves a title as words in the first cell of a row that is otherwise empty. */
    static boolean isPaddedTitle(Line line) {
        return PADDED.matcher(line.text()).matches()
                && line.hasWord()
                && !Convention.START.has(line.text().replaceAll("[\\s,;]", ""));
    }

    /** Whether it could be a row of blanks with a mark or two on it. */
    static boolean isLoneMarks(Line line) {
        return line.holds(" ")
                && line.text().replace(" ", "").length() <= 4
                && !line.holds("=;()[]{}")
                && !line.hasDigit()
                && !line.hasWord();
    }

    /** Whether it is a title, its underline or a size line, which only happens to be as long as the rows. */
    static boolean isStranger(Line line, List<Line> rows) {
        if (isPaddedTitle(line)) {
            return true;
        }
        List<Line> near = rows.subList(0, Math.min(rows.size(), ROWS_COMPARED));
        if (NumberLines.isOne(line) && line.text().strip().contains(" ")) {
            return near.stream().noneMatch(row -> row.with(row.text().strip()).holds(" ,;") && row.hasDigit());
        }
        if (!line.hasWord() && !RULE.matcher(line.text()).matches()) {
            return false;
        }
        List<Line> plain = near.stream().filter(row -> !row.hasWord()).toList();
        CharacterCounts theirs = new CharacterCounts(2 * plain.size() > near.size() ? plain : near);
        CharacterCounts own = new CharacterCounts(List.of(line));
        return 2 * own.count(symbol -> symbol != ' ' && theirs.of(symbol) > 0) < own.total() - own.of(' ');
    }

    /** Whether rows on the two sides of an empty line end in walls there, or are alike in height or unlike in width. */
    static boolean areTwoMazes(List<Line> above, List<Line> below) {
        Line bottom = above.get(above.size() - 1);
        Line top = below.get(0);
        boolean blankFloor = bottom.holds(" ") && !bottom.holds(",;") && !bottom.hasDigit();
        boolean otherWidth = !top.holds(" ,;")
                && bottom.text().strip().length() != top.text().strip().length();
        return (isWall(bottom) && isWall(top)) || (!blankFloor && (above.size() == below.size() || otherWidth));
    }

    private static boolean isWall(Line line) {
        CharacterCounts symbols = new CharacterCounts(List.of(line));
        int solid = Math.max(symbols.of(symbols.commonestBut(" ,;.0\t")), symbols.count(Strokes::isStroke));
        int cells = symbols.total() - symbols.count(line.hasDigit() ? ",;\t " : ",;\t");
        return solid >= 3 && 4 * solid >= 3 * cells;
    }
}
