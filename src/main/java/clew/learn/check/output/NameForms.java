package clew.learn.check.output;

import clew.learn.check.Spot;
import clew.learn.check.output.LineForms.Form;
import clew.learn.check.output.NameScanner.Token;
import clew.learn.check.output.Sequence.Kind;
import clew.learn.check.output.Sequence.Source;
import clew.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Does for a graph's names what {@link LineForms} does for cells. A list is a stretch of names whose gaps repeat. If
 * each of its items has several fields, as {@code [(0, 0.5), (2, 1.5)]} has, each field gives a sequence of its own.
 */
final class NameForms {
    /** The row of a spot that stands for a number that names no node. Its column is where that number is in the text. */
    static final int UNKNOWN = 1;

    static final String ARROW = "[-=]>|[→⇒➔➡]| -{1,3} ";

    private static final int MAX_FIELDS = 4;
    private static final Pattern HAS_ARROW = Pattern.compile(ARROW);
    private static final Pattern VARYING = Pattern.compile("[\\s\"'.]++|-?\\d++");

    /** Between two items: an arrow, a bracket that closes and one that opens, or signs that make no label. */
    private static final Pattern SEPARATOR = Pattern.compile("→|.*[)}\\]],?[({].*|[^\\p{L}:=(\\[{]*+");

    private static final Pattern LIST_GOES_ON = Pattern.compile("→|[^\\p{L}]*,[({\\[]*+");

    private record Key(String lead, String after, int place) {}

    private final Lines lines;
    private final List<Token> tokens;
    private final String[] gaps; // gaps[i]: the signs and words between tokens i - 1 and i
    private final Map<Key, Sequence.Builder> forms = new LinkedHashMap<>();
    private int lists;

    NameForms(Lines lines, List<Token> tokens) {
        this.lines = lines;
        this.tokens = tokens;
        gaps = new String[tokens.size()];
        Arrays.setAll(
                gaps,
                i -> i == 0
                        ? ""
                        : gap(lines.text.substring(
                                tokens.get(i - 1).end(), tokens.get(i).start())));
    }

    private static String gap(String text) {
        if (text.length() > 200) {
            return ":"; // too long to be anything but a label
        }
        boolean arrow = HAS_ARROW.matcher(text).find();
        boolean beginsLine = text.contains("\n") && text.chars().anyMatch(Character::isLetter);
        return arrow && !beginsLine ? "→" : VARYING.matcher(text).replaceAll("");
    }

    List<Form> read() {
        for (int from = 0, to = 1; from < tokens.size(); from = to++) {
            while (to < tokens.size()
                    && (line(to) == line(to - 1)
                            || LIST_GOES_ON.matcher(gaps[to]).matches())) {
                to++;
            }
            readLine(from, to);
        }
        List<Form> read = new ArrayList<>();
        forms.forEach((key, names) -> read.add(new Form(
                key.lead(), names.build(new Source(Kind.CELLS, key.place() == 0 ? "" : "part " + (key.place() + 1))))));
        return read;
    }

    /** A list that is wrapped counts as one line. */
    private void readLine(int from, int to) {
        String lead = lines.skeleton(lines.start(line(from)), tokens.get(from).start(), true);
        for (int at = from, place = 0; at < to && place < LineForms.MAX_PLACES; ) {
            int fields = fields(at, to);
            int length = listLength(at, to, fields);
            // If this list has just two items and the second begins a longer list, the second is left to that list.
            boolean yields = length == 2 && listLength(at + 1, to, fields(at + 1, to)) > 2;
            int end = at + (yields ? 1 : length);
            String before = at == from
                    ? ""
                    : lines.skeleton(tokens.get(at - 1).end(), tokens.get(at).start(), false);
            String after = lines.skeleton(
                    tokens.get(end - 1).end(),
                    end == to ? lines.end(line(to - 1)) : tokens.get(end).start(),
                    false);
            for (int field = 0; field < fields; field++) {
                add(new Key(lead + before, after, place++), at + field, end, fields);
            }
            at = end;
        }
    }

    /** The number of fields to an item that makes the longest list from here. */
    private int fields(int from, int to) {
        int fields = 1;
        for (int more = 2; more <= MAX_FIELDS; more++) {
            fields = listLength(from, to, more) > listLength(from, to, fields) ? more : fields;
        }
        return fields;
    }

    /** How many tokens from here on make a list of items with so many fields; 1 if not two items do. */
    private int listLength(int from, int to, int fields) {
        int end = from + fields + 1;
        while (end < to && gaps[end].equals(gaps[end - fields])) {
            end++;
        }
        int items = (Math.min(end, to) - from) / fields;
        boolean isList = items > 1
                && (SEPARATOR.matcher(gaps[from + fields]).matches()
                        || (items > 2 && gaps[from + fields].length() > 1));
        return isList ? items * fields : 1;
    }

    private void add(Key key, int from, int to, int stride) {
        lists++;
        if (forms.size() < LineForms.MAX_FORMS || forms.containsKey(key)) {
            Sequence.Builder form = forms.computeIfAbsent(key, unused -> new Sequence.Builder());
            for (int i = from; i < to; i += stride) {
                Token token = tokens.get(i);
                form.add(
                        token.node() == Shape.NONE ? new Spot(UNKNOWN, token.start()) : new Spot(0, token.node()),
                        line(i),
                        lists);
            }
        }
    }

    private int line(int token) {
        return lines.at(tokens.get(token).start());
    }
}
