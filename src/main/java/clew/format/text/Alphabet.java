package clew.format.text;

import clew.Excerpts;
import clew.format.legend.MatrixEvidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lets a row be a string with one character to a cell, whatever its symbols are. A word, a number or an emoji is given
 * a character from Unicode's private use area, so that four million cells are not four million objects.
 */
final class Alphabet {
    /** The last code. It stands for whatever cannot be one cell, and for every symbol once the codes run out. */
    static final char NO_CELL = '\uF8FF';

    private static final char FIRST = '\uE000';

    private static final int LONGEST = 40;
    private static final Pattern WHOLE =
            Pattern.compile("\\+?(-?\\d{1,9})(?:\\.0*+)?(?:[eE]\\+?0++)?(?:[fFL]|[iu]\\d{1,2})?");
    private static final Pattern WORD = Pattern.compile("[:#]?\\p{L}[\\p{L}\\d_.:]*+");
    private static final Pattern SIGN = Pattern.compile("[-+]?\\d++(?:\\.\\d++)?|\\X{1,2}");
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    /** Made once, and not once for each of millions of cells. */
    private static final String[] LATIN =
            IntStream.range(0, 256).mapToObj(Character::toString).toArray(String[]::new);

    private final Map<String, Character> codes = new HashMap<>();
    private final List<String> symbols = new ArrayList<>();

    /** An empty token is a blank, and 1.0 is 1. */
    char code(String token) {
        if (token.length() <= 1 && (token.isEmpty() || token.charAt(0) < FIRST)) {
            return token.isEmpty() ? ' ' : token.charAt(0);
        }
        Character known = codes.get(token);
        if (known != null || codes.size() >= NO_CELL - FIRST) {
            return known == null ? NO_CELL : known;
        }
        Matcher whole = WHOLE.matcher(token);
        String symbol = whole.matches() ? whole.group(1) : token.isBlank() ? " " : token;
        char code = symbol.equals(token) ? add(symbol) : code(symbol);
        codes.put(token, code);
        return code;
    }

    private char add(String symbol) {
        symbols.add(Excerpts.first(symbol, LONGEST));
        return (char) (FIRST + symbols.size() - 1);
    }

    String symbol(char code) {
        return code == NO_CELL
                ? "…"
                : isCoded(code) ? symbols.get(code - FIRST) : code < LATIN.length ? LATIN[code] : String.valueOf(code);
    }

    Stream<String> symbols(Line row) {
        return row.text().chars().mapToObj(code -> symbol((char) code));
    }

    private static boolean isCoded(int code) {
        return code >= FIRST && code <= NO_CELL;
    }

    boolean isCharacter(int code) {
        return GRAPHEME.matcher(symbol((char) code)).matches();
    }

    boolean isNumber(int code) {
        return MatrixEvidence.isNumber(symbol((char) code));
    }

    /** Whether it is a name, such as WALL or true. */
    boolean isWord(int code) {
        return isCoded(code) && WORD.matcher(symbol((char) code)).matches();
    }

    /** Whether it could stand for one cell: a character or two, a number or a word, but not a row such as "#..#". */
    boolean isCell(int code) {
        return !isCoded(code)
                || (code != NO_CELL
                        && (isWord(code) || SIGN.matcher(symbol((char) code)).matches()));
    }

    /** The line with one character for each that a reader sees. */
    Line characters(Line line) {
        if (line.text().chars().allMatch(symbol -> symbol < 0x300 || (symbol >= 0x2010 && symbol < 0x2C00))) {
            return line;
        }
        StringBuilder cells = new StringBuilder();
        for (Matcher seen = GRAPHEME.matcher(line.text()); cells.length() <= Table.WIDEST && seen.find(); ) {
            cells.append(code(seen.group()));
        }
        return line.with(cells.toString());
    }
}
