package clew.learn.check.output;

import clew.Excerpts;
import clew.Refusal;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An output without its decoration, by line. Lines are counted from 1. */
public final class Lines {
    public static final int MAX_CHARACTERS = 5_000_000;
    public static final int MAX_LINES = 500_000;

    private static final int QUOTED = 40;
    private static final int MAX_SKELETON = 60;

    /** Colours for a terminal, the wrapper that NumPy prints around a number, and marks that take no room. */
    private static final Pattern DECORATION =
            Pattern.compile("\\e\\[[\\d;]*+[a-zA-Z]|np\\.u?int\\d++\\((-?\\d++)\\)|[\\ufeff\\ufe0f\\u200e\\u200f]");

    final String text;
    private final int[] starts;

    Lines(String output) {
        if (output.length() > MAX_CHARACTERS || output.lines().count() > MAX_LINES) {
            throw new Refusal("This output is past the limit of 5,000,000 characters or 500,000 lines.");
        }
        text = plain(output).stripTrailing();
        starts = IntStream.range(0, text.length())
                .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                .toArray();
    }

    static String plain(String printed) {
        String spaced = printed.replace("\r\n", "\n").replace('\r', '\n').replace('\u00a0', ' ');
        return DECORATION.matcher(spaced).replaceAll("$1");
    }

    public int count() {
        return starts.length;
    }

    public String get(int line) {
        return text.substring(start(line), end(line));
    }

    int start(int line) {
        return starts[line - 1];
    }

    int end(int line) {
        return line == count() ? text.length() : starts[line] - 1;
    }

    /** The line of a character. */
    int at(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** A stretch of text without what varies between lines of one form: numbers, spacing, indenting and punctuation. */
    String skeleton(int from, int to, boolean withOpeningBracket) {
        StringBuilder kept = new StringBuilder();
        for (int i = from; i < to && kept.length() < MAX_SKELETON; i++) {
            char c = text.charAt(i) == '{' ? '[' : text.charAt(i);
            boolean minus = c == '-' && i + 1 < to && Character.isDigit(text.charAt(i + 1));
            boolean varies = Character.isDigit(c) || Character.isWhitespace(c) || minus || ".,'\"()]}".indexOf(c) >= 0;
            boolean repeated = !Character.isLetter(c) && !kept.isEmpty() && kept.charAt(kept.length() - 1) == c;
            if (!varies && !repeated && (c != '[' || withOpeningBracket)) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    /** Its beginning, for a message. */
    String excerpt(int line) {
        String shown = get(line).strip();
        return Excerpts.first(shown, QUOTED);
    }

    /** For messages: {@code line 3, “Visited 13 cells”}. */
    String cite(int line) {
        return "line " + line + ", “" + excerpt(line) + "”";
    }
}
