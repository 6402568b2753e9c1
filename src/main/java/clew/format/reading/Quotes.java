package clew.format.reading;

import java.util.List;

/** Short, printable pieces of the user's file, for messages. */
public final class Quotes {
    private static final int MOST_CHARACTERS = 30;
    private static final int MOST_SYMBOLS = 9;

    private Quotes() {}

    public static String text(String text) {
        return text(text, MOST_CHARACTERS);
    }

    public static String text(String text, int most) {
        StringBuilder quoted = new StringBuilder("“");
        text.codePoints().limit(most).forEach(point -> {
            boolean printable = !Character.isISOControl(point) && Character.getType(point) != Character.SURROGATE;
            quoted.appendCodePoint(printable ? point : ' ');
        });
        return quoted + (text.codePointCount(0, text.length()) > most ? "…”" : "”");
    }

    /** In words where it cannot be seen. */
    public static String symbol(String symbol) {
        int first = symbol.codePointAt(0);
        return switch (symbol.length() > 1 ? 0 : first) {
            case ' ' -> "a blank";
            case '\t' -> "a tab";
            case 0xFFFD -> "a character that is not UTF-8";
            default ->
                Character.isISOControl(first) || Character.getType(first) == Character.FORMAT
                        ? "the invisible character U+%04X".formatted(first)
                        : text(symbol);
        };
    }

    public static String symbols(List<String> symbols) {
        int last = Math.min(symbols.size() - 1, MOST_SYMBOLS - 1);
        String end = symbols.size() > MOST_SYMBOLS ? symbols.size() - last + " more" : symbol(symbols.get(last));
        List<String> before = symbols.stream().limit(last).map(Quotes::symbol).toList();
        return last == 0 ? end : String.join(", ", before) + " and " + end;
    }
}
