package clew.learn.recording.layer;

import clew.learn.recording.layer.CellReader.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What programmers usually mean by a name. Names settle only what the values leave open. */
public final class NameHints {

    /** The names of a cell's two numbers. */
    record Axes(String first, String second, Style style) {}

    static final List<Axes> CELL_FIELDS = List.of(
            new Axes("row", "col", Style.ROW_COLUMN),
            new Axes("r", "c", Style.ROW_COLUMN),
            new Axes("x", "y", Style.X_Y),
            new Axes("row", "column", Style.ROW_COLUMN),
            new Axes("i", "j", Style.UNNAMED),
            new Axes("_row", "_col", Style.ROW_COLUMN),
            new Axes("_x", "_y", Style.X_Y));

    /** Fields in which a node keeps its cell. */
    static final List<String> HOLDER_FIELDS = List.of(
            "state", "pos", "position", "cell", "loc", "location", "point", "pt", "coord", "coords", "square", "node");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern STEP = Pattern.compile("(?i)d_?(r|x|i|row)|(r|x|i|row)_?d");

    private NameHints() {}

    /** The names that the other number of a cell may have, if this one names its row or its x: nr gives nc. */
    static List<Axes> partners(String name) {
        List<Axes> partners = new ArrayList<>();
        if (STEP.matcher(name).matches() || isOffset(name) || isSize(name)) {
            return partners;
        }
        for (Axes axes : CELL_FIELDS.subList(0, 5)) {
            addPartners(name, axes, partners);
            addPartners(name, new Axes(capital(axes.first), capital(axes.second), axes.style), partners);
            addPartners(name, new Axes(upper(axes.first), upper(axes.second), axes.style), partners);
        }
        return partners;
    }

    static boolean arePartners(String one, String other) {
        return partners(one).stream().anyMatch(axes -> axes.second.equals(other))
                || partners(other).stream().anyMatch(axes -> axes.second.equals(one));
    }

    private static void addPartners(String name, Axes axes, List<Axes> partners) {
        for (int at = name.indexOf(axes.first); at >= 0; at = name.indexOf(axes.first, at + 1)) {
            String other = name.substring(0, at) + axes.second + name.substring(at + axes.first.length());
            partners.add(new Axes(name, other, axes.style));
        }
        if (name.equals(axes.first + axes.first)) {
            partners.add(new Axes(name, axes.second + axes.second, axes.style));
        }
    }

    private static String capital(String word) {
        return upper(word.substring(0, 1)) + word.substring(1);
    }

    private static String upper(String word) {
        return word.toUpperCase(Locale.ROOT);
    }

    static boolean isAxis(String field) {
        return CELL_FIELDS.stream().anyMatch(axes -> field.equals(axes.first) || field.equals(axes.second));
    }

    static boolean isSize(String name) {
        return has(name, "rows", "nrows", "nrow", "size", "shape", "dims", "dimensions", "count", "num", "max", "min");
    }

    static boolean isCost(String name) {
        return has(name, "d", "dist", "distance", "cost", "steps", "depth", "weight", "priority");
    }

    static boolean isOffset(String name) {
        return has(
                name, "dir", "dirs", "dxy", "direction", "directions", "delta", "deltas", "offset", "offsets", "moves");
    }

    public static boolean isParent(String name) {
        return has(name, "parent", "prev", "previous", "from", "pred");
    }

    public static boolean isPath(String name) {
        return has(name, "path", "route", "solution", "trail");
    }

    public static boolean isQueue(String name) {
        return has(name, "queue", "q", "frontier");
    }

    public static boolean isWall(String name) {
        return has(name, "wall", "walls", "blocked", "obstacle", "obstacles", "barriers");
    }

    public static boolean isFloor(String name) {
        return has(name, "empty", "open", "floor", "free", "walkable", "passable", "spaces");
    }

    public static boolean isVisited(String name) {
        return has(
                name,
                "visited",
                "visits",
                "visit",
                "vis",
                "seen",
                "explored",
                "closed",
                "order",
                "expanded",
                "reached");
    }

    public static boolean isMaze(String name) {
        return has(name, "maze", "grid", "board", "map", "walls", "matrix", "mat", "labyrinth", "world", "terrain");
    }

    public static boolean isStart(String name) {
        return has(name, "start", "source", "src", "origin", "entrance", "begin", "sr", "sx", "si");
    }

    public static boolean isGoal(String name) {
        return has(
                name, "goal", "end", "target", "dest", "destination", "dst", "exit", "finish", "gr", "er", "gx", "ex");
    }

    /** Whether one of these is a word of the name's last part, however its words are joined. */
    public static boolean has(String name, String... words) {
        Set<String> wanted = Set.of(words);
        return BETWEEN_WORDS
                .splitAsStream(name.substring(name.lastIndexOf('.') + 1))
                .anyMatch(word -> wanted.contains(word.toLowerCase(Locale.ROOT)));
    }
}
