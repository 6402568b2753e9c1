package clew.learn.check.output;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.LEFT;
import static clew.shape.Direction.RIGHT;
import static clew.shape.Direction.UP;

import clew.learn.check.Spot;
import clew.learn.check.output.Sequence.Kind;
import clew.learn.check.output.Sequence.Source;
import clew.maze.Maze;
import clew.shape.Direction;
import clew.shape.Shape;
import clew.space.Order;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds paths that are given as moves: {@code DDRR}, {@code down, right}, {@code West}, {@code ↓↓→}. */
final class SpelledPaths {
    private static final int MAX_FORMS = 50;
    private static final int MAX_MOVES = 500_000;

    /** Fewer moves in unknown words could lead to the goal by chance. */
    private static final int FEWEST_FOREIGN = 5;

    private static final Pattern WORD =
            Pattern.compile("(?<![-=<>^vV])[<>^vV]{4,}+(?!\\p{L})|\\p{L}++(?:[-_]\\p{L}++)?|[←-↙⬅-⬇➡]");
    private static final int LABEL_WORDS = 3;
    private static final Pattern LABEL = Pattern.compile("^[^:：]*+[:：]");
    private static final Pattern SPELLED = Pattern.compile("[udlr]++|[nesw]++|[<>^v]{4,}+|\\P{L}");
    private static final Pattern NO_WORD = Pattern.compile("^[wasd]++$|(.)\\1\\1");
    private static final Map<String, Direction> NAMES = names();
    private static final List<Order> MEANINGS = Order.all();

    /** The moves on the lines of one form, and where they have led. */
    private final class MoveList {
        private final Sequence.Builder cells = new Sequence.Builder();
        private Spot at = Spot.of(maze.grid(), maze.start());
        private int length;

        void add(List<Direction> ways, int line) {
            if (length == 0) {
                cells.add(at, line, line);
            }
            for (Direction way : ways) {
                at = at.step(way);
                cells.add(at, line, line);
            }
            length += ways.size();
            total += ways.size();
        }

        boolean isAtGoal() {
            return maze.isGoal(at.cell(maze.grid()));
        }
    }

    private final StateSpace moves;
    private final Maze maze;
    private final Map<String, MoveList> walks = new LinkedHashMap<>();
    private int total; // the moves of all the walks

    private SpelledPaths(StateSpace moves) {
        this.moves = moves;
        maze = moves.maze();
    }

    private static Map<String, Direction> names() {
        Map<String, Direction> names = new HashMap<>();
        Map<Direction, String> compass = Map.of(UP, "north", DOWN, "south", LEFT, "west", RIGHT, "east");
        compass.forEach((way, point) -> List.of(way.word(), point).forEach(name -> names.put(name, way)));
        for (Direction way : Direction.DIAGONAL) {
            Direction upright = Direction.toward(way.rowStep(), 0);
            Direction across = Direction.toward(0, way.colStep());
            names.put(upright.word() + across.word(), way);
            names.put(compass.get(upright) + compass.get(across), way);
        }
        List<Direction> arrows = List.of(
                LEFT,
                UP,
                RIGHT,
                DOWN,
                Direction.UP_LEFT,
                Direction.UP_RIGHT,
                Direction.DOWN_RIGHT,
                Direction.DOWN_LEFT);
        for (String signs : List.of("←↑→↓↖↗↘↙", "⬅⬆➡⬇", "<^>v", "lurd", "wnes")) {
            for (int i = 0; i < signs.length(); i++) {
                names.put(signs.substring(i, i + 1), arrows.get(i));
            }
        }
        return Map.copyOf(names);
    }

    static List<Sequence> find(Lines lines, BitSet withCells, StateSpace moves) {
        SpelledPaths directions = new SpelledPaths(moves);
        List<String> alone = new ArrayList<>(); // the words of the lines just read, if each had only one
        for (int line = 1; line <= lines.count(); line++) {
            List<String> words = words(lines.get(line));
            directions.readKnown(words, line);
            String afterLabel = LABEL.matcher(lines.get(line)).replaceFirst("");
            words = withCells.get(line) ? List.of() : words(afterLabel);
            if (words.size() == 1) {
                alone.add(words.get(0));
            }
            if (words.size() != 1 || line == lines.count()) {
                directions.readForeign(alone, line - (words.size() == 1 ? 0 : 1), true);
                alone.clear();
            }
            directions.readForeign(words, line, false);
            String last = words.isEmpty() ? "" : words.get(words.size() - 1);
            // The last word may spell moves if it is in capitals, in a script without spaces, or in small letters that
            // form no word.
            boolean initials = last.equals(last.toUpperCase(Locale.ROOT))
                    || NO_WORD.matcher(last).find();
            if (initials && directions.spelled(last, false).isEmpty()) {
                directions.readForeign(
                        last.codePoints()
                                .limit(MAX_MOVES)
                                .mapToObj(Character::toString)
                                .toList(),
                        line,
                        false);
            }
        }
        return directions.walks.values().stream()
                .filter(walk -> walk.length > 0)
                .map(walk -> walk.cells.build(new Source(Kind.MOVES, "as moves")))
                .toList();
    }

    private static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .limit(MAX_MOVES)
                .map(MatchResult::group)
                .toList();
    }

    /** A line's form is its other words. Names and initials are not mixed, so the S of "from S: down, down" is no move. */
    private void readKnown(List<String> words, int line) {
        boolean arrowsJoin = words.stream().anyMatch(word -> word.length() > 1 && named(word) != null)
                || words.stream().anyMatch(word -> word.length() == 1 && "UDLR".contains(word));
        Map<Boolean, List<List<Direction>>> bySpelling = new HashMap<>();
        StringBuilder form = new StringBuilder();
        for (String word : words) {
            Direction way = word.length() > 1 ? named(word) : null;
            List<Direction> ways = way != null ? List.of(way) : spelled(word, words.size() > 2);
            if (!ways.isEmpty() && !(arrowsJoin && word.equals("→"))) {
                bySpelling
                        .computeIfAbsent(way == null, unused -> new ArrayList<>())
                        .add(ways);
            } else if (form.length() < MAX_FORMS) {
                form.append(word);
            }
        }
        bySpelling.forEach((spelled, runs) -> {
            String key = spelled + " " + form;
            for (List<Direction> run : runs) {
                // A program that lists every route prints each as one word. The first is taken.
                MoveList walk = walk(key);
                if (walk != null && !(run.size() > 1 && walk.isAtGoal())) {
                    walk.add(run, line);
                }
            }
        });
    }

    private static @Nullable Direction named(String word) {
        return NAMES.get(word.toLowerCase(Locale.ROOT).replace("-", "").replace("_", ""));
    }

    /** The moves of a word that is all initials or arrows. Where there are diagonals, a pair in a list is one move. */
    private List<Direction> spelled(String word, boolean inList) {
        String lower = word.toLowerCase(Locale.ROOT);
        boolean oneCase = word.equals(lower) || word.equals(word.toUpperCase(Locale.ROOT));
        if (!oneCase || word.length() > MAX_MOVES || !SPELLED.matcher(lower).matches()) {
            return List.of();
        }
        List<Direction> ways = lower.chars()
                .mapToObj(sign -> NAMES.get(Character.toString(sign)))
                .toList();
        if (ways.contains(null)) {
            return List.of();
        }
        boolean pair = moves.diagonals()
                && inList
                && ways.size() == 2
                && ways.get(0).rowStep() != 0
                && ways.get(1).colStep() != 0;
        return pair
                ? List.of(Direction.toward(ways.get(0).rowStep(), ways.get(1).colStep()))
                : ways;
    }

    /**
     * Words of any other language: up to four that repeat are moves if some meaning for them walks from the start to a
     * goal. A wrong path in such words cannot be told from prose.
     */
    private void readForeign(List<String> words, int lastLine, boolean oneOnEachLine) {
        // A word that comes first and never again may be a label.
        for (int from = 0; from <= LABEL_WORDS && words.size() - from >= FEWEST_FOREIGN; from++) {
            List<String> tail = words.subList(from, words.size());
            List<String> distinct = tail.stream()
                    .distinct()
                    .limit(Direction.STRAIGHT.size() + 1L)
                    .toList();
            long known = distinct.stream().filter(word -> named(word) != null).count();
            // Known words are not tried as foreign ones. Initials count as known only if all come from one set, which
            // the s and d of the keys w, a, s and d do not.
            boolean ours = 2 * known > distinct.size()
                    && (distinct.stream().anyMatch(word -> word.length() > 1)
                            || !distinct.stream().allMatch(word -> Character.isLetter(word.charAt(0)))
                            || !spelled(String.join("", distinct), false).isEmpty());
            List<Order> fitting = distinct.size() > Direction.STRAIGHT.size() || ours
                    ? List.of()
                    : MEANINGS.stream()
                            .filter(meaning -> leadsToGoal(tail, distinct, meaning))
                            .toList();
            for (Order meaning : fitting) {
                List<Direction> ways = meaning.directions().subList(0, distinct.size());
                MoveList walk = walk(lastLine + " " + ways);
                for (int i = 0; walk != null && walk.length == i && i < tail.size(); i++) {
                    int line = oneOnEachLine ? lastLine - tail.size() + 1 + i : lastLine;
                    walk.add(List.of(ways.get(distinct.indexOf(tail.get(i)))), line);
                }
            }
            if (!fitting.isEmpty() || tail.lastIndexOf(tail.get(0)) > 0) {
                return;
            }
        }
    }

    /** Null once there are too many. */
    private @Nullable MoveList walk(String form) {
        if (total >= MAX_MOVES) {
            return null;
        }
        return walks.size() < MAX_FORMS ? walks.computeIfAbsent(form, unused -> new MoveList()) : walks.get(form);
    }

    private boolean leadsToGoal(List<String> words, List<String> distinct, Order meaning) {
        int cell = maze.start();
        Set<Integer> passed = new HashSet<>(List.of(cell));
        for (String word : words) {
            cell = moves.square().toward(cell, meaning.directions().get(distinct.indexOf(word)));
            if (cell == Shape.NONE || !passed.add(cell)) {
                return false;
            }
        }
        return maze.isGoal(cell);
    }
}
