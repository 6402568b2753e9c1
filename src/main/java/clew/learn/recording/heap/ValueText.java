package clew.learn.recording.heap;

import java.util.regex.Pattern;
import clew.trace.listing.Language;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a value as its language would, up to a length. The length also ends the text of an object that holds itself. */
public final class ValueText {

    private static final int MAX_OBJECT_DEPTH = 2;

    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\t\\u200C\\u200D]]");

    private final StringBuilder text = new StringBuilder();
    private final boolean python;
    private final int length;
    private int objectDepth;

    private ValueText(Language language, int length) {
        this.python = language == Language.PYTHON;
        this.length = length;
    }

    public static String of(Value value, Language language, int length) {
        ValueText writer = new ValueText(language, length);
        writer.write(value);
        return cut(visible(writer.text.toString()), length);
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

    private void write(Value value) {
        if (text.length() > length) {
            return;
        }
        if (value instanceof Value.Num number) {
            text.append(number.whole() ? Long.toString((long) number.value()) : Double.toString(number.value()));
        } else if (value instanceof Value.Text string) {
            char quote = python || string.value().length() == 1 ? '\'' : '"';
            text.append(quote).append(cut(string.value(), length).replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t"));
            text.append(quote);
        } else if (value instanceof Value.Word word) {
            text.append(cut(python ? inPython(word) : word.value(), length + 1));
        } else if (value instanceof HeapObject object) {
            write(object);
        } else {
            list("(", value.items().stream(), this::write, value.items().size() == 1 ? ",)" : ")");
        }
    }

    private static String inPython(Value.Word word) {
        return switch (word.value()) {
            case "null" -> "None";
            case "true" -> "True";
            case "false" -> "False";
            default -> word.value();
        };
    }

    private void write(HeapObject object) {
        switch (object.kind()) {
            case LIST -> list("[", object.items().stream(), this::write, "]");
            case SET -> {
                if (python && object.size() == 0) {
                    text.append("set()");
                } else {
                    list(python ? "{" : "[", object.entries(), entry -> write(entry.key()), python ? "}" : "]");
                }
            }
            case MAP -> list("{", object.entries(), this::writeEntry, "}");
            case OBJECT -> {
                text.append(cut(object.type(), length + 1));
                if (++objectDepth < MAX_OBJECT_DEPTH) {
                    list("(", object.entries(), this::writeField, ")");
                } else {
                    list("(", object.entries(), entry -> writeShallow(entry.value()), ")");
                }
                objectDepth--;
            }
        }
    }

    private void writeEntry(HeapObject.Entry entry) {
        write(entry.key());
        text.append(python ? ": " : "=");
        write(entry.value());
    }

    private void writeField(HeapObject.Entry field) {
        text.append(cut(field.name(), length + 1)).append('=');
        write(field.value());
    }

    private void writeShallow(Value value) {
        if (value instanceof HeapObject) {
            text.append('…');
        } else {
            write(value);
        }
    }

    private <T> void list(String open, Stream<T> parts, Consumer<T> writer, String close) {
        text.append(open);
        for (Iterator<T> each = parts.iterator(); each.hasNext() && text.length() <= length; ) {
            writer.accept(each.next());
            text.append(each.hasNext() ? ", " : "");
        }
        text.append(close);
    }
}
