package clew.learn.recording.heap;

import clew.trace.listing.Language;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a value as its language would, up to a length. The length also ends the text of an object that holds itself. */
public final class ValueText {
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\t\\u200C\\u200D]]");
    private static final Pattern TERMINAL_CODE = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]");
    private static final String MORE = ", …";
    /** With less room than this, nothing of a value is worth showing. */
    private static final int SHORTEST = 6;

    /** An entry of a collection, after its key or its field's name. */
    private record Part(String label, Value value) {}

    private record Container(String open, Stream<Part> parts, String close) {}

    private final boolean python;

    private ValueText(Language language) {
        this.python = language == Language.PYTHON;
    }

    /** A collection that is too long keeps its brackets, and a list its last entry, as in {@code [1, 2, …, 9]}. */
    public static String of(Value value, Language language, int length) {
        return visible(new ValueText(language).brief(value, length));
    }

    /** At most so many characters, the last of which shows that there were more. */
    public static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(length - 2)) ? length - 2 : length - 1;
        return text.substring(0, end) + "…";
    }

    /** With a sign in place of each character that would be invisible, break the line or reorder the text around it. */
    public static String visible(String text) {
        return UNSEEN.matcher(text).replaceAll("\uFFFD");
    }

    /** A program's output without its terminal colours, and with only its line breaks unseen. */
    public static String printable(String output) {
        return TERMINAL_CODE
                .matcher(output)
                .replaceAll("")
                .lines()
                .map(ValueText::visible)
                .collect(Collectors.joining("\n"));
    }

    private String brief(Value value, int room) {
        String whole = whole(value, room);
        if (whole != null || room < SHORTEST) {
            return whole == null ? "…" : whole;
        }
        Container container = container(value, room);
        if (container == null) {
            String text = scalar(value, room);
            return value instanceof Value.Text ? cut(text, room - 1) + text.charAt(0) : cut(text, room);
        }
        List<Value> items = value.items();
        String last = items.size() > 2 ? whole(items.get(items.size() - 1), room / 2) : null;
        String close = (last == null ? "" : ", " + last) + container.close;
        StringBuilder text = new StringBuilder(container.open);
        boolean first = true;
        for (Iterator<Part> parts = container.parts.iterator(); parts.hasNext(); first = false) {
            Part part = parts.next();
            String lead = (first ? "" : ", ") + part.label;
            int left = room - text.length() - lead.length() - close.length() - (parts.hasNext() ? MORE.length() : 0);
            String entry = whole(part.value, left);
            if (entry != null) {
                text.append(lead).append(entry);
            } else if (left >= SHORTEST && last == null && (first || !parts.hasNext())) {
                text.append(lead).append(brief(part.value, left)).append(parts.hasNext() ? MORE : "");
                break;
            } else {
                text.append(first ? "…" : MORE);
                break;
            }
        }
        return cut(text + close, room);
    }

    /** Null if it does not fit, which is found out without reading more than would. */
    private @Nullable String whole(Value value, int room) {
        if (room < 1) {
            return null;
        }
        Container container = container(value, room);
        if (container == null) {
            String text = scalar(value, room);
            return text.length() <= room ? text : null;
        }
        StringBuilder text = new StringBuilder(container.open);
        for (Iterator<Part> parts = container.parts.iterator(); parts.hasNext(); ) {
            Part part = parts.next();
            String entry = whole(part.value, room - text.append(part.label).length() - container.close.length());
            if (entry == null) {
                return null;
            }
            text.append(entry).append(parts.hasNext() ? ", " : "");
        }
        return text.append(container.close).length() <= room ? text.toString() : null;
    }

    /** A long text is cut, but only to more than the room. */
    private String scalar(Value value, int room) {
        if (value instanceof Value.Num number) {
            return number.whole() ? Long.toString((long) number.value()) : Double.toString(number.value());
        } else if (value instanceof Value.Text string) {
            char quote = python || string.value().length() == 1 ? '\'' : '"';
            String text = cut(string.value(), room + 2);
            return quote + text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + quote;
        }
        String word = ((Value.Word) value).value();
        return switch (python && word.length() < SHORTEST ? word : "") {
            case "null" -> "None";
            case "true" -> "True";
            case "false" -> "False";
            default -> cut(word, room + 2);
        };
    }

    /** Null for a value that holds no others. */
    private @Nullable Container container(Value value, int room) {
        Stream<Part> items = value.items().stream().map(item -> new Part("", item));
        if (!(value instanceof HeapObject object)) {
            return value instanceof Value.Tuple
                    ? new Container("(", items, value.items().size() == 1 ? ",)" : ")")
                    : null;
        }
        Stream<Part> members = object.entries().map(entry -> new Part("", entry.key()));
        return switch (object.kind()) {
            case LIST -> new Container("[", items, "]");
            case SET ->
                !python
                        ? new Container("[", members, "]")
                        : object.size() == 0 ? new Container("set(", members, ")") : new Container("{", members, "}");
            case MAP ->
                new Container("{", object.entries().map(entry -> new Part(key(entry, room), entry.value())), "}");
            case OBJECT ->
                new Container(
                        cut(object.type(), room + 2) + "(",
                        object.entries().map(field -> new Part(cut(field.name(), room + 2) + "=", field.value())),
                        ")");
        };
    }

    /** It has half the room, so that a map that is its own key is soon written. */
    private String key(HeapObject.Entry entry, int room) {
        return brief(entry.key(), room / 2) + (python ? ": " : "=");
    }
}
