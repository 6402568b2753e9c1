package clew.format.graph;

import clew.Refusal;
import clew.format.reading.Quotes;
import clew.shape.Cost;
import clew.shape.Graph;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of a graph's file. Readers name a place in it by its offset, and a message then gives the line. */
record GraphText(String text) {
    /** Ample for the largest graph, with long names and Graphviz's own drawing attributes. */
    static final int MAX_LENGTH = 1 << 20;

    /** The most tokens or values that are parsed, and how deep they may nest. These bound the memory and the stack. */
    static final int MAX_TOKENS = 60_000;

    static final int MAX_DEPTH = 20;

    static final String NUMBER = "[-+−]?(?:[0-9]{1,20}(?:\\.[0-9]{0,30})?|\\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?";

    private static final Pattern WHOLE_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern LINE = Pattern.compile("[^\\n]++");

    /** A row of a maze may begin with a wall, so # begins a comment only if the rest does not look like cells. */
    private static final Pattern SKIPPED = Pattern.compile(
            "(?s)[\\s,;]*+|\\s*+(?://.*+|%[^%]*+|#(?!(?:[ ,;\\t]++[0-9.SGE]){1,2}\\s*+$)[^#]*+|#++[^#]*\\p{L}{3}.*+)");

    static final int MAX_LINES = GraphDraft.MAX_WRITTEN + 2 * Graph.MAX_NODES;
    private static final int MOST_QUOTED = 60;

    /** A word or a number of the file, and its offset. */
    record Word(String text, int at) {
        List<Word> split(String separator) {
            return Stream.of(text.split(separator))
                    .map(part -> new Word(part, at))
                    .toList();
        }
    }

    /** The lines between two offsets, stripped, but for empty ones and comments. It stops past what a graph can have. */
    List<Word> lines(int from, int to) {
        return LINE.matcher(text)
                .region(from, to)
                .results()
                .filter(line -> !SKIPPED.matcher(line.group()).matches())
                .limit(MAX_LINES)
                .map(line -> new Word(line.group().strip(), line.start()))
                .toList();
    }

    static boolean isNumber(String word) {
        return WHOLE_NUMBER.matcher(word).matches();
    }

    static BigDecimal number(String word) {
        return new BigDecimal(word.replace('−', '-'));
    }

    static Refusal tooLarge() {
        return new Refusal("A graph has at most 200 nodes and 2,000 edges, and this file holds too much to be one.");
    }

    /** @param what "cost" or "estimate" */
    long cost(Word word, String what) {
        if (word.text().matches("(?i)(\\w+\\.)?inf(inity)?|∞")) {
            throw refusal(word.at(), "has an infinite " + what + ". Write a large number instead, up to 1000000.");
        }
        if (!isNumber(word.text())) {
            throw refusal(word.at(), "has " + Quotes.text(word.text()) + " for its " + what + ", which is no number.");
        }
        BigDecimal number = number(word.text());
        if (number.signum() < 0) {
            throw refusal(word.at(), "has a negative " + what + ". These searches need " + what + "s of 0 or more.");
        }
        if (number.compareTo(Cost.exact(Graph.MAX_COST)) > 0) {
            throw refusal(word.at(), "has too high a number. The highest " + what + " is 1,000,000.");
        }
        return Cost.of(number);
    }

    int line(int at) {
        return 1 + (int) text.chars().limit(at).filter(letter -> letter == '\n').count();
    }

    /** @param fault the rest of a sentence that begins "Line 7, “A B -1”," */
    Refusal refusal(int offset, String fault) {
        int at = Math.max(0, Math.min(offset, text.stripTrailing().length() - 1));
        int begin = text.lastIndexOf('\n', at - 1) + 1;
        int end = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
        // Of a long line, such as a whole file of JSON, the part round the fault is quoted.
        int from = at - begin < MOST_QUOTED - 10 ? begin : at - MOST_QUOTED / 2;
        String quoted = (from > begin ? "…" : "") + text.substring(from, end).strip();
        return new Refusal("Line " + line(at) + ", " + Quotes.text(quoted, MOST_QUOTED) + ", " + fault);
    }
}
