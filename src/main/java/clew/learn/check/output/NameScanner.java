package clew.learn.check.output;

import clew.Refusal;
import clew.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a graph's nodes in an output, by their names. Where some names are numbers, it finds every number. */
final class NameScanner {
    /** @param node {@code NONE} for a number that names no node */
    record Token(int node, int start, int end) {}

    private record Spelling(String text, int node) {}

    private static final int MAX_CHARACTERS = 1_000_000;
    private static final int MAX_TOKENS = 50_000;

    static final Pattern NUMBER = Pattern.compile("(?:(?<![\\w)\\]-])-)?\\d++(?:\\.\\d++)?");

    /** Letters that are often nodes, where they are plainly not: "A*", "A path was found", "g = 3". */
    private static final Pattern NO_NAME = Pattern.compile(
            "[Aa](?:\\*|[ -](?i:star|path|route|solution|shortest|cheapest|valid|goal|total)\\b)|[fghd] ?[=(]|(?<=\\p{L}['’])[st]");

    private final String text;
    private final Map<Character, List<Spelling>> byInitial = new HashMap<>(); // the longest first
    private final boolean numbered;

    private NameScanner(String text, Shape graph, UnaryOperator<String> fold) {
        this.text = fold.apply(text);
        numbered = hasNumbers(graph);
        graph.cells()
                .boxed()
                .flatMap(node -> spellings(graph.name(node)).map(name -> new Spelling(fold.apply(name), node)))
                .filter(spelling -> !spelling.text().isEmpty())
                .sorted(Comparator.comparingInt(spelling -> -spelling.text().length()))
                .forEach(spelling -> byInitial
                        .computeIfAbsent(spelling.text().charAt(0), unused -> new ArrayList<>())
                        .add(spelling));
    }

    /** In order. Letter case counts, unless no name is printed in its own case and the names differ without it. */
    static List<Token> scan(String text, Shape graph) {
        if (text.length() > MAX_CHARACTERS) {
            throw tooLong();
        }
        List<Token> exact = new NameScanner(text, graph, UnaryOperator.identity()).scan();
        boolean distinct = graph.cells()
                        .mapToObj(graph::name)
                        .map(NameScanner::fold)
                        .distinct()
                        .count()
                == graph.size();
        return exact.isEmpty() && distinct ? new NameScanner(text, graph, NameScanner::fold).scan() : exact;
    }

    static boolean hasNumbers(Shape graph) {
        return graph.cells().mapToObj(graph::name).anyMatch(NUMBER.asMatchPredicate());
    }

    /** Letter by letter, so that every offset stays where it is. */
    static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        text.chars().forEach(c -> folded.append(Character.toLowerCase((char) c)));
        return folded.toString();
    }

    /** As it is, and as Python and JSON escape it. */
    private static Stream<String> spellings(String name) {
        String doubled = name.replace("\\", "\\\\");
        String json = doubled.replace("\"", "\\\"");
        String ascii = json.chars()
                .mapToObj(c -> c < 128 ? Character.toString(c) : "\\u%04x".formatted(c))
                .collect(Collectors.joining());
        return Stream.of(name, doubled, doubled.replace("'", "\\'"), json, ascii)
                .map(Lines::plain)
                .distinct();
    }

    private List<Token> scan() {
        List<Token> tokens = new ArrayList<>();
        Matcher number = NUMBER.matcher(text).useTransparentBounds(true);
        Matcher noName = NO_NAME.matcher(text).useTransparentBounds(true);
        for (int at = 0; at < text.length(); ) {
            if (isInsideWord(at)) {
                at++;
                continue;
            }
            Token token = nameAt(at);
            if (token != null
                    && token.end() == at + 1
                    && noName.region(at, text.length()).lookingAt()) {
                token = null;
            }
            if (number.region(at, text.length()).lookingAt() && (token == null || token.end() < number.end())) {
                token = new Token(Shape.NONE, at, number.end());
            }
            if (token != null && (numbered || token.node() != Shape.NONE)) {
                tokens.add(token);
            }
            if (tokens.size() > MAX_TOKENS) {
                throw tooLong();
            }
            at = token == null ? at + 1 : token.end();
        }
        return tokens;
    }

    private @Nullable Token nameAt(int at) {
        for (Spelling spelling : byInitial.getOrDefault(text.charAt(at), List.of())) {
            int end = at + spelling.text().length();
            if (text.startsWith(spelling.text(), at) && !isInsideWord(end)) {
                return new Token(spelling.node(), at, end);
            }
        }
        return null;
    }

    private boolean isInsideWord(int at) {
        return at > 0 && at < text.length() && isOfWord(text.charAt(at - 1)) && isOfWord(text.charAt(at));
    }

    /** Chinese and Japanese put no space between words. */
    private static boolean isOfWord(char c) {
        return c == '_' || (Character.isLetterOrDigit(c) && !Character.isIdeographic(c));
    }

    private static Refusal tooLong() {
        return new Refusal(
                "This output is past the limit for a graph: 1,000,000 characters, or 50,000 names and numbers.");
    }
}
