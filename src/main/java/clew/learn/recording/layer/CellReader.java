package clew.learn.recording.layer;

import clew.learn.check.Spot;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cell in a value: a pair, a text such as "3,4", a complex number, an object with a row and a column, or an
 * entry of a queue that holds one of these among other things.
 *
 * @param offset where the row stands among several numbers: 0 in (r, c, steps), and 1 in (cost, r, c)
 * @param lastOfCells whether a tuple of cells is a path, which stands for its last cell, and not a cell and its parent
 * @param width if cells are numbered as row * width + column; else 0
 */
public record CellReader(int offset, boolean lastOfCells, int width) {

    public static final CellReader PLAIN = new CellReader(0, false, 0);

    private static final int MAX_DEPTH = 3;
    private static final int MAX_FIELDS = 16;
    private static final int MAX_ENTRY = 6;
    private static final int MAX_TEXT = 20;
    private static final Pattern PAIR = Pattern.compile("[(\\[]?(-?\\d{1,6})[,;:_| ] ?(-?\\d{1,6})[)\\]]?");
    private static final Pattern COMPLEX = Pattern.compile("\\(?(?:(-?\\d{1,6})(?=[-+]))?([-+]?\\d{1,6})j\\)?");

    /** A cell's two numbers as the program orders or names them. */
    public record Pair(int first, int second, Style style) {

        public Spot asWritten() {
            return new Spot(first, second);
        }
    }

    /** What the program says about which number is the row. */
    public enum Style {
        ROW_COLUMN,
        X_Y,
        UNNAMED,
        /** The two indexes into a grid. */
        INDEXES
    }

    /** The cell of a value that is one, or is a node that holds one. */
    public static @Nullable Pair exact(Value value) {
        return exact(value, 0);
    }

    private static @Nullable Pair exact(Value value, int depth) {
        if (value instanceof Value.Text text) {
            return inText(PAIR, text.value());
        }
        if (value instanceof Value.Word word) {
            return word.value().contains("j") ? inText(COMPLEX, word.value()) : null;
        }
        if (value instanceof HeapObject object && object.kind() == HeapObject.Kind.OBJECT) {
            return depth > MAX_DEPTH ? null : inFields(object, depth);
        }
        List<Value> items = value.items();
        return items.size() == 2 ? pair(items.get(0), items.get(1), Style.UNNAMED) : null;
    }

    private static @Nullable Pair inText(Pattern form, String text) {
        Matcher pair = form.matcher(text.length() > MAX_TEXT ? "" : text);
        if (!pair.matches()) {
            return null;
        }
        int first = Integer.parseInt(Objects.requireNonNullElse(pair.group(1), "0"));
        return new Pair(first, Integer.parseInt(pair.group(2)), Style.UNNAMED);
    }

    private static @Nullable Pair inFields(HeapObject object, int depth) {
        for (NameHints.Axes axes : NameHints.CELL_FIELDS) {
            Value first = object.get(axes.first());
            Pair pair = first == null ? null : pair(first, object.get(axes.second()), axes.style());
            if (pair != null) {
                return pair;
            }
        }
        for (String name : NameHints.HOLDER_FIELDS) {
            Value held = object.get(name);
            Pair pair = held == null ? null : exact(held, depth + 1);
            if (pair != null) {
                return pair;
            }
        }
        return null;
    }

    static @Nullable Pair pair(@Nullable Value first, @Nullable Value second, Style style) {
        return first instanceof Value.Num a && second instanceof Value.Num b && isIndex(a) && isIndex(b)
                ? new Pair((int) a.value(), (int) b.value(), style)
                : null;
    }

    private static boolean isIndex(Value.Num number) {
        return number.whole() && Math.abs(number.value()) < 1_000_000;
    }

    /** The cell that an entry of a collection stands for. A path stands for its last cell. */
    public @Nullable Pair read(Value value) {
        if (width > 0) {
            return value instanceof Value.Num number && isIndex(number) ? numbered((int) number.value()) : null;
        }
        Pair exact = exact(value);
        if (exact != null) {
            return exact;
        }
        if (isPath(value)) {
            return end(value);
        }
        List<Value> parts = parts(value);
        Pair held = parts.stream()
                .map(CellReader::exact)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (held == null && offset + 1 < parts.size()) {
            held = pair(parts.get(offset), parts.get(offset + 1), Style.UNNAMED);
        }
        return held != null
                ? held
                : parts.stream()
                        .map(CellReader::end)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    private Pair numbered(int cell) {
        return new Pair(Math.floorDiv(cell, width), Math.floorMod(cell, width), Style.INDEXES);
    }

    /** The cells of those values that have one, as written. */
    public List<Spot> spots(List<Value> values) {
        return values.stream()
                .map(this::read)
                .filter(Objects::nonNull)
                .map(Pair::asWritten)
                .toList();
    }

    public boolean isPath(Value value) {
        return (lastOfCells || value instanceof HeapObject)
                && end(value) != null
                && exact(value.items().get(0)) != null;
    }

    private static @Nullable Pair end(Value path) {
        List<Value> cells = path.items();
        return cells.isEmpty() ? null : exact(cells.get(cells.size() - 1));
    }

    private static List<Value> parts(Value value) {
        if (value instanceof HeapObject object && object.kind() == HeapObject.Kind.OBJECT) {
            return object.entries()
                    .limit(MAX_FIELDS)
                    .filter(field -> !NameHints.isParent(field.name()))
                    .map(HeapObject.Entry::value)
                    .toList();
        }
        return value.items().size() > MAX_ENTRY ? List.of() : value.items();
    }
}
