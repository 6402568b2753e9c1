package clew.format.graph;

import clew.Refusal;
import clew.format.graph.Literal.Atom;
import clew.format.graph.Literal.Dictionary;
import clew.format.graph.Literal.Entry;
import clew.format.graph.Literal.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses literals of Python, JSON and JavaScript, which a JSON parser cannot: they have tuples, sets and bare names. At
 * a fault it stops and gives what it has, so that a broken graph can still be told from a maze.
 */
final class LiteralParser {
    private static final Pattern BLANK =
            Pattern.compile("(?:\\s++|(?:#|//).*+|\\\\\n|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?)*+");
    private static final Pattern STRING =
            Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'|[“‘][^“‘”’\n]*+[”’]");
    private static final Pattern BARE =
            Pattern.compile("(?:new )?[-+−]?[\\p{L}\\p{N}_.$]++(?:(?<=[0-9][eE])[-+][0-9]++)?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");

    private final GraphText text;
    private int at;
    private int values;
    private @Nullable Supplier<Refusal> fault;

    LiteralParser(GraphText text) {
        this.text = text;
    }

    Literal parse(int from) {
        at = from;
        fault = null;
        return value(0);
    }

    /** Where the last literal ended. */
    int end() {
        return at;
    }

    /** What was wrong with the last literal, if anything. */
    @Nullable
    Supplier<Refusal> fault() {
        return fault;
    }

    boolean isSpent() {
        return values > GraphText.MAX_TOKENS;
    }

    private Literal value(int depth) {
        take(BLANK);
        int begin = at;
        values++;
        if (isSpent()) {
            fault = GraphText::tooLarge;
        } else if (depth > GraphText.MAX_DEPTH) {
            fail(at, "nests brackets more than 20 deep.");
        } else if ("[({".indexOf(next()) >= 0) {
            return collection(depth);
        } else if (take(STRING)) {
            return new Atom(unescaped(text.text().substring(begin + 1, at - 1)), true, begin);
        } else if (take(BARE)) {
            Atom name = new Atom(text.text().substring(begin, at), false, begin);
            return next() == '(' ? call(depth) : name;
        } else {
            fail(
                    at,
                    at < text.text().length()
                            ? "lacks a name or a number, or a closing quote."
                            : "lacks a closing bracket.");
        }
        return new Items(List.of(), begin);
    }

    /** A call such as set([…]), dict(a=1) or Graph({…}) stands for what it is given. */
    private Literal call(int depth) {
        Literal arguments = collection(depth);
        List<Literal> given = arguments.items();
        return given.size() == 1
                ? given.get(0)
                : given.stream()
                        .filter(Dictionary.class::isInstance)
                        .findFirst()
                        .orElse(arguments);
    }

    private Literal collection(int depth) {
        int begin = at;
        char close = "])}".charAt("[({".indexOf(next()));
        List<Literal> items = new ArrayList<>();
        List<Entry> entries = new ArrayList<>();
        at++;
        while (fault == null && !skip(close)) {
            Literal item = value(depth + 1);
            if (fault == null && (skip(':') || skip('='))) {
                entries.add(new Entry(item, value(depth + 1)));
            } else if (fault == null
                    || item instanceof Dictionary
                    || !item.items().isEmpty()) {
                items.add(item);
            }
            int end = at;
            if (fault == null && !items.isEmpty() && !entries.isEmpty()) {
                fail(item.at(), "lacks a colon between a key and its value.");
            } else if (fault == null && !skip(',') && next() != close) {
                fail(end - 1, "lacks a comma or a closing " + close + ".");
            }
        }
        return entries.isEmpty() && (close != '}' || !items.isEmpty())
                ? new Items(items, begin)
                : new Dictionary(entries, begin);
    }

    private void fail(int where, String why) {
        fault = () -> text.refusal(where, why);
    }

    private char next() {
        return at < text.text().length() ? text.text().charAt(at) : '\0';
    }

    /**
     * Consumes the mark if it comes next after any blanks. If it does not, the blanks are consumed only when the mark
     * is a comma.
     */
    private boolean skip(char mark) {
        int before = at;
        take(BLANK);
        if (next() == mark) {
            at++;
            return true;
        }
        at = mark == ',' ? at : before;
        return false;
    }

    private boolean take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text.text()).region(at, text.text().length());
        boolean found = matcher.lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private static String unescaped(String string) {
        return ESCAPE.matcher(string)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) != null
                                ? Character.toString(Integer.parseInt(escape.group(1), 16))
                                : escape.group(2).replaceAll("[nrt]", " ")));
    }
}
