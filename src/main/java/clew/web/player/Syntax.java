package clew.web.player;

import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours source code. The time is linear in its length, whatever it holds. */
public final class Syntax {
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "number", "call", "type");
    /** A string that is never closed ends with its line or, if it may span lines, with the text. */
    private static final String STRING =
            "QQQ(?:[^Q\\\\]++|\\\\[\\s\\S]|Q(?!QQ))*+(?:QQQ)?|Q(?:[^Q\\\\\\n]++|\\\\[\\s\\S])*+Q?";

    private static final Pattern PYTHON = tokens(
            "#.*",
            "and as assert async await break class continue def del elif else except finally for from global if import"
                    + " in is lambda nonlocal not or pass raise return try while with yield True False None");
    private static final Pattern CURLY = tokens(
            "//.*|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?",
            "abstract boolean break byte case catch char class const continue default do double else enum export"
                    + " extends false final finally float for function if implements import instanceof int interface"
                    + " let long new null of package private protected public record return short static super switch"
                    + " this throw throws true try undefined var void while");

    /** The kind is a CSS class, or empty for plain text. */
    public record Token(String kind, String text) {}

    private Syntax() {}

    private static Pattern tokens(String comment, String keywords) {
        return Pattern.compile("(?<comment>" + comment + ")|(?<string>" + STRING.replace('Q', '"') + "|"
                + STRING.replace('Q', '\'') + ")"
                + "|\\b(?:(?<keyword>" + keywords.replace(' ', '|') + ")\\b|(?<number>\\d++)\\b"
                + "|(?<call>[a-z_]\\w*+)(?=\\()|(?<type>[A-Z]\\w*+))");
    }

    public static List<Token> colour(String line, Language language) {
        return colour(List.of(line), language, Integer.MAX_VALUE).get(0);
    }

    /** The tokens of each line of a file. After so many coloured tokens, the rest is plain. */
    public static List<List<Token>> colour(List<String> lines, Language language, int most) {
        String text = String.join("\n", lines);
        List<List<Token>> coloured = new ArrayList<>();
        coloured.add(new ArrayList<>());
        Matcher match = (language == Language.PYTHON ? PYTHON : CURLY).matcher(text);
        int end = 0;
        for (int count = 0; count < most && match.find(); count++) {
            add(coloured, "", text.substring(end, match.start()));
            add(
                    coloured,
                    KINDS.stream()
                            .filter(kind -> match.start(kind) >= 0)
                            .findFirst()
                            .orElseThrow(),
                    match.group());
            end = match.end();
        }
        add(coloured, "", text.substring(end));
        return coloured;
    }

    private static void add(List<List<Token>> lines, String kind, String text) {
        String[] parts = text.split("\n", -1);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                lines.add(new ArrayList<>());
            }
            if (!parts[i].isEmpty()) {
                lines.get(lines.size() - 1).add(new Token(kind, parts[i]));
            }
        }
    }
}
