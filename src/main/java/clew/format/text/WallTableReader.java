package clew.format.text;

import clew.Refusal;
import clew.format.reading.Cell;
import clew.format.reading.Draft;
import clew.format.reading.Family;
import clew.format.reading.Reading;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table with a line for each cell: two coordinates, and a 0 or 1 for each side. Micromouse's .num files have
 * {@code x y N E S W}, with y upwards and 1 for a wall. pyamaze has {@code "(row, column)",E,W,N,S} under a heading,
 * counted from 1 and with 1 for an open side.
 */
final class WallTableReader {
    private static final String GAP = "[ \\t,;\"()]";
    private static final Pattern ROW = Pattern.compile(
            ("(?m)^_*+(\\d{1,4})_++(\\d{1,4})" + "_++([01])(?:\\.0*+)?".repeat(4) + "_*+$").replace("_", GAP));
    private static final Pattern HEADING =
            Pattern.compile(("(?im)^_*+cell" + "_++([NESW])".repeat(4) + "_*+$").replace("_", GAP));
    private static final Map<Character, Direction> COMPASS =
            Map.of('N', Direction.UP, 'E', Direction.RIGHT, 'S', Direction.DOWN, 'W', Direction.LEFT);

    private final String text;
    private final boolean pyamaze;
    private final String sides;

    private WallTableReader(Source source) {
        text = source.text();
        Matcher heading = HEADING.matcher(text);
        pyamaze = heading.find();
        sides = pyamaze
                ? heading.group()
                        .substring(heading.start(1) - heading.start())
                        .toUpperCase(Locale.ROOT)
                        .replaceAll("[^NESW]", "")
                : "NESW";
    }

    /** A matrix six cells wide matches the pattern too, but its first two columns repeat. */
    static boolean recognises(Source source) {
        String head = source.text().substring(0, Math.min(source.text().length(), 2000));
        List<String> cells = ROW.matcher(head)
                .results()
                .map(row -> row.group(1) + " " + row.group(2))
                .toList();
        return HEADING.matcher(head).find()
                || (cells.size() > 4
                        && cells.stream().distinct().count() * 10 > cells.size() * 9L
                        && cells.contains("0 0"));
    }

    static Reading read(Source source) {
        return new WallTableReader(source).read();
    }

    private Reading read() {
        int first = rows().mapToInt(row -> number(row, 1))
                .max()
                .orElseThrow(() -> new Refusal("No line of this text gives a cell and its four sides."));
        int second = rows().mapToInt(row -> number(row, 2)).max().orElse(0);
        Grid grid = pyamaze ? new Grid(first, second) : new Grid(second + 1, first + 1);
        Draft draft = new Draft(grid, Walls.THIN, List.of());
        BitSet listed = new BitSet();
        BitSet walls = new BitSet(); // 4 × cell + side: the cell's own line has a wall there
        rows().forEach(row -> {
            int cell = (pyamaze
                            ? new Cell(number(row, 1) - 1, number(row, 2) - 1)
                            : new Cell(second - number(row, 2), number(row, 1)))
                    .in(grid);
            if (cell == Shape.NONE || listed.get(cell)) {
                throw line(row.start())
                        .refusal(
                                cell == Shape.NONE
                                        ? "counts from 0, and pyamaze counts from 1."
                                        : "gives a cell for the second time.");
            }
            listed.set(cell);
            for (int i = 0; i < 4; i++) {
                Direction side = COMPASS.getOrDefault(sides.charAt(i), Direction.UP);
                boolean wall = (number(row, 3 + i) == 1) != pyamaze;
                int beside = grid.beside(cell, side);
                if (beside != Shape.NONE
                        && listed.get(beside)
                        && wall != walls.get(4 * beside + Direction.STRAIGHT.indexOf(side.opposite()))) {
                    throw line(row.start())
                            .refusal("disagrees with the neighbour's line on the wall to its " + sides.charAt(i) + ".");
                }
                walls.set(4 * cell + Direction.STRAIGHT.indexOf(side), wall);
                draft.builder().wall(cell, side, wall);
            }
        });
        if (listed.cardinality() < grid.size()) {
            throw new Refusal(
                    "This table of walls has a line for only %d of its %d cells. It may be cut short, or a line may have a slip in it."
                            .formatted(listed.cardinality(), grid.size()));
        }
        long others = text.lines().filter(line -> !line.matches(GAP + "*+")).count() - grid.size() - (pyamaze ? 1 : 0);
        if (others > 0) {
            draft.note(others + (others == 1 ? " line that gives no cell was" : " lines that give no cell were")
                    + " left out.");
        }
        if (pyamaze) {
            draft.defaultStart(grid.size() - 1, "at the bottom right, as in pyamaze");
            draft.defaultGoals(List.of(0), "at the top left, as in pyamaze");
        } else {
            draft.micromouseEnds();
        }
        return draft.finish(Family.WALL_TABLE);
    }

    private Stream<MatchResult> rows() {
        return ROW.matcher(text).results();
    }

    private static int number(MatchResult row, int group) {
        return Integer.parseInt(row.group(group));
    }

    private Line line(int at) {
        return new Line(
                1
                        + (int) text.chars()
                                .limit(at)
                                .filter(symbol -> symbol == '\n')
                                .count(),
                "",
                at,
                at);
    }
}
