package clew.learn.recording.heap;

import clew.Refusal;
import clew.learn.recording.heap.HeapObject.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a recording's events onto a timeline. They are streamed, since a tree of them would take ten times the memory. */
final class EventReader {

    private static final int MAX_TUPLE_DEPTH = 21;
    private static final int MAX_TEXT = 200_000; // a runner counts characters, and one may be two of Java's
    private static final int MAX_NAME = 400;
    private static final int MAX_EXACT_DIGITS = 15;
    private static final int MAX_SHARED = 50_000;

    // Bytes of heap.
    private static final int VALUE = 64;
    private static final int OBJECT = 200;

    private final JsonParser json;
    private final Timeline timeline;
    private final List<Submitted.SourceFile> files;
    private final Map<Integer, HeapObject> objects = new HashMap<>();
    private final Map<Value, Value> shared = new HashMap<>();

    EventReader(JsonParser json, Timeline timeline, List<Submitted.SourceFile> files) {
        this.json = json;
        this.timeline = timeline;
        this.files = files;
    }

    /** Reads the array that the parser stands at. False if only its first part fitted. */
    boolean read() {
        for (int number = 1; json.nextToken() != JsonToken.END_ARRAY; number++) {
            if (timeline.isFull()) {
                return false;
            }
            try {
                event();
            } catch (Full full) {
                return false;
            } catch (Refusal wrong) {
                throw new Refusal("Event " + number + " of this recording is wrong: " + wrong.getMessage() + ".");
            }
        }
        return true;
    }

    private void event() {
        if (json.currentToken() == JsonToken.VALUE_NUMBER_INT) {
            timeline.line(line(timeline.innermost().file()));
            return;
        }
        require(json.currentToken() == JsonToken.START_ARRAY, "it is neither a line's number nor an array");
        switch (text(MAX_NAME)) {
            case "call" -> call();
            case "return" -> timeline.leave(Moment.Exit.RETURN, lastValue());
            case "throw" -> timeline.leave(Moment.Exit.THROW, lastValue());
            case "var" -> timeline.put(timeline.innermost().variables(), name(), lastValue());
            case "global" -> timeline.put(timeline.globals, name(), lastValue());
            case "new" -> create();
            case "splice" -> splice();
            case "put" -> put();
            case "print" -> {
                timeline.print(text(Recording.MAX_BYTES));
                end();
            }
            default -> throw new Refusal("Clew knows no event of its kind");
        }
    }

    private void call() {
        String name = name().value();
        int file = whole(files.size() - 1);
        json.nextToken();
        timeline.call(name, file, line(file));
        end();
    }

    /** An empty module begins at line 0, and a program may name lines past its file's end. Both show the nearest line. */
    private int line(int file) {
        require(json.currentToken() == JsonToken.VALUE_NUMBER_INT, "a line's number is missing");
        return Math.max(1, Math.min(files.get(file).lines().size(), json.getIntValue()));
    }

    private void create() {
        int id = whole(Integer.MAX_VALUE);
        Kind kind = switch (text(MAX_NAME)) {
            case "list" -> Kind.LIST;
            case "set" -> Kind.SET;
            case "map" -> Kind.MAP;
            case "object" -> Kind.OBJECT;
            default -> throw new Refusal("an object's kind is list, set, map or object");
        };
        timeline.count(OBJECT);
        require(
                objects.put(id, new HeapObject(id, kind, name().value(), timeline.step())) == null,
                "its object exists already");
        end();
    }

    private void splice() {
        HeapObject list = object();
        require(list.kind() == Kind.LIST, "only a list can be spliced");
        int at = whole(list.size());
        int count = whole(list.size() - at);
        require(json.nextToken() == JsonToken.START_ARRAY, "the new entries are missing");
        timeline.splice(list, at, count, values(0));
        end();
    }

    private void put() {
        HeapObject target = object();
        require(target.kind() != Kind.LIST, "a list has no keys");
        json.nextToken();
        timeline.put(target, value(0), lastValue());
    }

    private HeapObject object() {
        HeapObject object = objects.get(whole(Integer.MAX_VALUE));
        if (object == null) {
            throw new Refusal("it names an object that was not announced");
        }
        return object;
    }

    /** The value with which an event may end. */
    private @Nullable Value lastValue() {
        if (json.nextToken() == JsonToken.END_ARRAY) {
            return null;
        }
        Value value = value(0);
        end();
        return value;
    }

    private List<Value> values(int depth) {
        require(depth <= MAX_TUPLE_DEPTH, "its tuples are nested too deeply");
        List<Value> values = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (timeline.isFull()) {
                throw new Full();
            }
            timeline.count(4);
            values.add(value(depth));
        }
        return List.copyOf(values);
    }

    private Value value(int depth) {
        return switch (json.currentToken()) {
            case VALUE_NULL -> Value.NULL;
            case VALUE_TRUE -> Value.TRUE;
            case VALUE_FALSE -> Value.FALSE;
            case VALUE_NUMBER_INT ->
                json.getStringLength() > MAX_EXACT_DIGITS
                        ? share(new Value.Word(json.getString()), json.getStringLength())
                        : share(new Value.Num(json.getDoubleValue(), true), 0);
            case VALUE_NUMBER_FLOAT -> share(new Value.Num(json.getDoubleValue(), false), 0);
            case VALUE_STRING -> share(new Value.Text(string(MAX_TEXT)), json.getStringLength());
            case START_ARRAY -> share(new Value.Tuple(values(depth + 1)), 0);
            case START_OBJECT -> described();
            default -> throw new Refusal("a value is missing");
        };
    }

    private Value described() {
        String field = json.nextName();
        require("ref".equals(field) || "text".equals(field), "an object in it has neither ref nor text");
        Value value = "ref".equals(field) ? object() : share(new Value.Word(text(MAX_TEXT)), json.getStringLength());
        require(json.nextToken() == JsonToken.END_OBJECT, "an object in it has more than one field");
        return value;
    }

    /** A run names the same few numbers, cells and variables again and again, so each is held once. */
    private Value share(Value value, int characters) {
        Value known = shared.get(value);
        if (known != null) {
            return known;
        }
        timeline.count(VALUE + 2L * characters);
        if (shared.size() < MAX_SHARED) {
            timeline.count(VALUE);
            shared.put(value, value);
        }
        return value;
    }

    private Value.Text name() {
        String name = text(MAX_NAME);
        return (Value.Text) share(new Value.Text(name), name.length());
    }

    private String text(int most) {
        require(json.nextToken() == JsonToken.VALUE_STRING, "a text is missing");
        return string(most);
    }

    private String string(int most) {
        require(json.getStringLength() <= most, "a text in it is too long");
        return json.getString();
    }

    private int whole(int most) {
        require(json.nextToken() == JsonToken.VALUE_NUMBER_INT, "a number is missing");
        int number = json.getIntValue();
        require(number >= 0 && number <= most, "a number in it is out of range");
        return number;
    }

    private void end() {
        require(json.nextToken() == JsonToken.END_ARRAY, "it has too many parts");
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new Refusal(fault);
        }
    }

    /** Leaves an event that is itself too large to fit. */
    private static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
