package clew.format.text;

import clew.Refusal;
import clew.format.legend.SymbolGrid;
import clew.format.reading.Draft;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.shape.Direction;
import clew.shape.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What stands between the walls of a line drawing, in its outer wall or just outside: marks, terrain, a solution. */
final class DrawnMarks {
    private static final List<String> ARROWS = List.of("vV↓⇩⇓▼", ">→⇨⇒►▶", "^↑⇧⇑▲", "<←⇦⇐◄◀"); // as Direction.STRAIGHT
    private static final String STARTS = "SAsa@";
    private static final String GOALS = "GEFBgefb$";
    private static final String ROUTE = "*.·•:xXoO";

    private final Draft draft;
    private final Map<String, Role> given;
    private final Map<List<Object>, Legend.Symbol> entries = new LinkedHashMap<>(); // an arrow may have two roles
    private int start = Shape.NONE;
    private int lastTerrain = Shape.NONE;

    DrawnMarks(Draft draft, ReadOptions options) {
        this.draft = draft;
        this.given = options.roles();
    }

    static boolean isUsual(int symbol) {
        return isEnd((char) symbol) || ROUTE.indexOf(symbol) >= 0;
    }

    /** A letter or an arrow that may mark the start or a goal. */
    static boolean isEnd(char symbol) {
        return (STARTS + GOALS).indexOf(symbol) >= 0 || arrow(symbol) >= 0;
    }

    /** A character inside a cell. */
    void inCell(char symbol, int cell, Line line) {
        place(symbol, symbol >= '1' && symbol <= '9' ? Role.COST : usual(symbol), cell, line);
    }

    /** A character in the gap between two cells. */
    void inDoorway(char symbol, Line line) {
        if (ROUTE.indexOf(symbol) < 0 && arrow(symbol) < 0 && (isEnd(symbol) || Character.isDigit(symbol))) {
            throw line.refusal("has " + Line.describe(symbol) + " between two cells. It must stand in one of them.");
        }
        count(symbol, Role.ROUTE);
    }

    /** A character in the outer wall or beyond it, which means the cell just inside. */
    void outside(char symbol, int cell, Direction side, Line line) {
        Direction points = arrow(symbol) < 0 ? null : Direction.STRAIGHT.get(arrow(symbol));
        if (points != side && points != side.opposite() && (points != null || !isUsual(symbol))) {
            throw line.refusal("has " + Line.describe(symbol) + " at the edge of the drawing. "
                    + "A mark there is a letter, or an arrow that points in or out.");
        }
        place(symbol, points == null ? usual(symbol) : points == side ? Role.GOAL : Role.START, cell, line);
    }

    void finish() {
        draft.legend(new Legend(List.copyOf(entries.values())));
    }

    private static Role usual(char symbol) {
        return STARTS.indexOf(symbol) >= 0 ? Role.START : GOALS.indexOf(symbol) >= 0 ? Role.GOAL : Role.ROUTE;
    }

    private void place(char symbol, Role usual, int cell, Line line) {
        boolean replaced = (usual == Role.START || usual == Role.GOAL) && given.containsValue(usual);
        Role role = given.getOrDefault(String.valueOf(symbol), replaced ? Role.FLOOR : usual);
        if (role == Role.WALL || !role.suits(String.valueOf(symbol))) {
            throw line.refusal("has " + Line.describe(symbol) + " in a cell of a line drawing, where it cannot be "
                    + role.phrase() + ".");
        }
        if (role == Role.START) {
            if (start != Shape.NONE && start != cell) {
                throw line.refusal("marks a second start. A maze has one start.");
            }
            start = cell;
            draft.start(cell);
        } else if (role == Role.GOAL) {
            draft.goal(cell);
        } else if (role == Role.COST) {
            if (cell == lastTerrain) {
                throw line.refusal("has a number above 9 in a cell. Terrain costs 1 to 9.");
            }
            lastTerrain = cell;
            draft.builder().terrain(cell, symbol - '0');
        }
        count(symbol, role);
    }

    private void count(char symbol, Role role) {
        entries.merge(
                List.of(symbol, role),
                new Legend.Symbol(String.valueOf(symbol), role, 1),
                (old, one) -> new Legend.Symbol(old.symbol(), role, old.count() + 1));
        if (entries.size() > SymbolGrid.MAX_SYMBOLS) {
            throw new Refusal(
                    "This drawing has more than " + SymbolGrid.MAX_SYMBOLS + " different marks, too many for a maze.");
        }
    }

    private static int arrow(char symbol) {
        return IntStream.range(0, ARROWS.size())
                .filter(i -> ARROWS.get(i).indexOf(symbol) >= 0)
                .findFirst()
                .orElse(-1);
    }
}
