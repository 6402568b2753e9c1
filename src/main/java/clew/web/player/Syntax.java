package clew.web.player;

import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours a line of a listing. The listings have no string or comment that spans lines. */
public final class Syntax {
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "number", "call", "type");
    private static final Pattern PYTHON = tokens(
            "#",
            "and break class continue def elif else for from if import in is lambda nonlocal not or pass return while"
                    + " yield True False None");
    private static final Pattern CURLY = tokens(
            "//",
            "boolean break case class const continue default do double else export false final for function if import"
                    + " int let long new null of private record return static switch this true undefined var void while");

    /** The kind is a CSS class, or empty for plain text. */
    public record Token(String kind, String text) {}

    private Syntax() {}

    private static Pattern tokens(String comment, String keywords) {
        return Pattern.compile("(?<comment>" + comment + ".*)|(?<string>\"[^\"]*\"|'[^']*')"
                + "|\\b(?:(?<keyword>" + keywords.replace(' ', '|') + ")\\b|(?<number>\\d+)\\b"
                + "|(?<call>[a-z_]\\w*)(?=\\()|(?<type>[A-Z]\\w*))");
    }

    public static List<Token> colour(String line, Language language) {
        List<Token> tokens = new ArrayList<>();
        Matcher match = (language == Language.PYTHON ? PYTHON : CURLY).matcher(line);
        int end = 0;
        while (match.find()) {
            tokens.add(new Token("", line.substring(end, match.start())));
            KINDS.stream()
                    .filter(kind -> match.group(kind) != null)
                    .forEach(kind -> tokens.add(new Token(kind, match.group())));
            end = match.end();
        }
        tokens.add(new Token("", line.substring(end)));
        return tokens.stream().filter(token -> !token.text().isEmpty()).toList();
    }
}
