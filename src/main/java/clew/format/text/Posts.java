package clew.format.text;

import clew.Refusal;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the posts of a line drawing stand: at every {@code across} characters from {@code left}, on every
 * {@code down} lines from {@code top}.
 */
record Posts(List<Line> lines, int top, int left, int down, int across, Grid grid) {
    private static final String LETTER_POSTS = "oO*";

    static Posts find(List<Line> rows) {
        List<Line> lines = isCompact(rows) ? withRowsOfCells(rows) : withOpenRows(rows);
        int[] drawn = IntStream.range(0, lines.size())
                .filter(y -> lines.get(y).text().chars().anyMatch(Strokes::isStroke))
                .toArray();
        if (drawn.length < 2) {
            throw new Refusal("This line drawing needs a top wall, a row of cells and a bottom wall.");
        }
        Line topLine = lines.get(drawn[0]);
        int top = drawn[0];
        int bottom = drawn[drawn.length - 1];
        int[] topPosts = postsOf(topLine);
        List<Line> drawing = lines.subList(top, bottom + 1);
        int[] columns = IntStream.concat(IntStream.of(topPosts), uprights(drawing))
                .sorted()
                .toArray();
        if (columns.length < 2 || columns[0] == columns[columns.length - 1]) {
            throw topLine.refusal("should be the top wall, with a post such as + at each end.");
        }
        boolean marked = !topLine.holds(Strokes.BOX) && hasEveryPost(topPosts, postsOf(lines.get(bottom)));
        int left = marked ? topPosts[0] : columns[0];
        int right = marked ? topPosts[topPosts.length - 1] : columns[columns.length - 1];
        int across = spacing(marked ? topPosts : columns);
        if (across < 2) {
            throw misplaced(drawing, topPosts)
                    .refusal("has a wall or post out of line with the posts of the top wall.");
        }
        int down = rowSpacing(drawing, left);
        return new Posts(lines, top, left, down, across, new Grid((bottom - top) / down, (right - left) / across));
    }

    int bottom() {
        return top + grid.rows() * down;
    }

    int right() {
        return left + grid.cols() * across;
    }

    /** Whether it is box-drawing characters alone, with posts on every line and no line for the cells between them. */
    private static boolean isCompact(List<Line> rows) {
        CharacterCounts symbols = new CharacterCounts(rows);
        return symbols.count(Strokes.BOX + " ") == symbols.total()
                && 3 * rows.stream().filter(Posts::isWallLine).count() > 2L * rows.size() + 1;
    }

    /** An upright wall hangs from each character that has an arm downwards, which its name in Unicode tells. */
    private static List<Line> withRowsOfCells(List<Line> rows) {
        String hanging = Strokes.BOX
                .chars()
                .filter(box -> Character.getName(box).matches(".*(DOWN|VERTICAL).*"))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        return rows.stream()
                .flatMap(row -> Stream.of(
                        row,
                        row.with(
                                row.text().replaceAll("[^" + hanging + "]", " ").replaceAll("\\S", "│"))))
                .limit(2L * rows.size() - 1)
                .toList();
    }

    /** A row of cells that is open from side to side is a blank line, and was dropped with the others. */
    private static List<Line> withOpenRows(List<Line> rows) {
        List<Line> lines = new ArrayList<>();
        for (Line row : rows) {
            Line above = lines.isEmpty() ? row : lines.get(lines.size() - 1);
            if (row.number() > above.number() + 1 && isPostsOnly(above) && isPostsOnly(row)) {
                lines.add(new Line(above.number() + 1, "", above.to(), above.to()));
            }
            lines.add(row);
        }
        return lines;
    }

    private static boolean isPostsOnly(Line line) {
        return line.holds("+oO" + Strokes.ACROSS) && !line.holds(Strokes.UPRIGHT);
    }

    private static int[] postsOf(Line wall) {
        char corner = wall.at(wall.indent());
        boolean lettered = LETTER_POSTS.indexOf(corner) >= 0;
        return IntStream.range(0, wall.length())
                .filter(x -> lettered ? wall.at(x) == corner : Strokes.isJoint(wall.at(x)))
                .toArray();
    }

    /** The columns that hold an upright wall or a joint, once each. */
    private static IntStream uprights(List<Line> drawing) {
        BitSet columns = new BitSet();
        for (Line line : drawing) {
            for (int x = 0; x < line.length(); x++) {
                if (Strokes.isUpright(line.at(x)) || Strokes.isJoint(line.at(x))) {
                    columns.set(x);
                }
            }
        }
        return columns.stream();
    }

    /** Whether the top and bottom walls show each post, as +---+---+ does. */
    private static boolean hasEveryPost(int[] top, int[] bottom) {
        return top.length > 2
                && Arrays.equals(top, bottom)
                && top[top.length - 1] - top[0] == spacing(top) * (top.length - 1);
    }

    private static int spacing(int[] ascending) {
        return IntStream.of(ascending).map(x -> x - ascending[0]).reduce(0, Strokes::gcd);
    }

    private static Line misplaced(List<Line> drawing, int[] topPosts) {
        int spacing = spacing(topPosts);
        return drawing.stream()
                .filter(line -> spacing > 1 && uprights(List.of(line)).anyMatch(x -> (x - topPosts[0]) % spacing != 0))
                .findFirst()
                .orElse(drawing.get(0));
    }

    private static int rowSpacing(List<Line> drawing, int left) {
        char corner = drawing.get(0).at(left);
        int[] rows = IntStream.range(0, drawing.size())
                .filter(y -> isWallLine(drawing.get(y))
                        || (LETTER_POSTS.indexOf(corner) >= 0
                                && drawing.get(y).at(left) == corner
                                && !drawing.get(y).holds(Strokes.UPRIGHT)))
                .toArray();
        if (rows.length == 0 || rows[0] != 0) {
            throw drawing.get(0).refusal("should be the top wall. The drawing may be cut short.");
        }
        if (rows[rows.length - 1] != drawing.size() - 1) {
            throw drawing.get(drawing.size() - 1).refusal("should be the bottom wall. The drawing may be cut short.");
        }
        // In box-drawing characters a line of posts may have nothing across it, and so go unseen. Other styles show
        // every line of posts.
        boolean box = drawing.get(0).holds(Strokes.BOX);
        int down = box && spacing(rows) > 1 ? spacing(rows) : rows[1];
        for (int i = 1; i < rows.length; i++) {
            if (down < 2 || (box ? rows[i] % down != 0 : rows[i] != i * down)) {
                throw drawing.get(rows[i])
                        .refusal("is a line of posts out of step with those above. "
                                + "Each row of cells needs its own line between two lines of posts.");
            }
        }
        return down;
    }

    private static boolean isWallLine(Line line) {
        return line.text()
                .chars()
                .anyMatch(symbol -> Strokes.isAcross((char) symbol) || Strokes.isJoint((char) symbol));
    }
}
