package clew.format.text;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.LEFT;
import static clew.shape.Direction.RIGHT;
import static clew.shape.Direction.UP;

import clew.format.reading.Draft;
import clew.format.reading.ReadOptions;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.BitSet;
import java.util.List;

/** A line drawing whose walls run between posts: +--+, +---+, o---o or box-drawing characters. */
final class PostDrawing {
    private final Posts posts;
    private final Grid grid;
    private final Draft draft;
    private final DrawnMarks marks;
    private final BitSet closed = new BitSet(); // 4 × cell + side: the outer wall stands there
    private final boolean dotsAreWalls;
    private boolean unknownWalls;

    private PostDrawing(List<Line> lines, ReadOptions options) {
        posts = Posts.find(lines);
        grid = posts.grid();
        draft = new Draft(grid, Walls.THIN, List.of());
        marks = new DrawnMarks(draft, options);
        dotsAreWalls = !hasDotInCell(posts);
    }

    static Draft read(List<Line> lines, ReadOptions options) {
        return new PostDrawing(lines, options).draft();
    }

    /** Micromouse tools put a dot for a wall that is not yet known. A solution's dots pass through the cells too. */
    private static boolean hasDotInCell(Posts posts) {
        for (int y = posts.top(); y < posts.bottom(); y++) {
            String text = posts.lines().get(y).text();
            for (int x = text.indexOf('.'); x >= 0; x = text.indexOf('.', x + 1)) {
                if ((y - posts.top()) % posts.down() != 0 && (x - posts.left()) % posts.across() != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private Draft draft() {
        for (int y = 0; y < posts.lines().size(); y++) {
            Line line = posts.lines().get(y);
            for (int x = 0; x < line.length(); x++) {
                if (line.at(x) != ' ') {
                    read(line.at(x), y - posts.top(), x - posts.left(), line);
                }
            }
        }
        findGaps();
        marks.finish();
        if (unknownWalls) {
            draft.note("A dot between two posts is a wall not yet explored. It was read as a wall.");
        }
        return draft;
    }

    /** One character, at y lines and x characters from the top left post. */
    private void read(char symbol, int y, int x, Line line) {
        int height = posts.bottom() - posts.top();
        int width = posts.right() - posts.left();
        int cell = grid.cell(clamp(y / posts.down(), grid.rows()), clamp(x / posts.across(), grid.cols()));
        boolean within = y >= 0 && y <= height && x >= 0 && x <= width;
        boolean postRow = y % posts.down() == 0;
        boolean postColumn = x % posts.across() == 0;
        boolean stroke = Strokes.isStroke(symbol);
        boolean unknown = symbol == '.' && dotsAreWalls;
        if (within && postRow && postColumn && !DrawnMarks.isEnd(symbol)) {
            return; // a post, however it is drawn
        }
        if (within && postRow && !postColumn && (Strokes.isAcross(symbol) || unknown)) {
            wall(cell, y == height ? DOWN : UP);
            unknownWalls |= unknown;
        } else if (within && postColumn && !postRow && (Strokes.isUpright(symbol) || unknown)) {
            wall(cell, x == width ? RIGHT : LEFT);
            unknownWalls |= unknown;
        } else if (stroke) {
            throw line.refusal("has " + Line.describe(symbol) + " out of line with the posts of the top wall.");
        } else if (x <= 0 || x >= width) {
            marks.outside(symbol, cell, x <= 0 ? LEFT : RIGHT, line);
        } else if (y <= 0 || y >= height) {
            marks.outside(symbol, cell, y <= 0 ? UP : DOWN, line);
        } else if (postRow || postColumn) {
            marks.inDoorway(symbol, line);
        } else {
            marks.inCell(symbol, cell, line);
        }
    }

    private static int clamp(int index, int count) {
        return Math.max(0, Math.min(count - 1, index));
    }

    private void wall(int cell, Direction side) {
        draft.builder().wall(cell, side, true);
        closed.set(4 * cell + Direction.STRAIGHT.indexOf(side));
    }

    private void findGaps() {
        for (int cell = 0; cell < grid.size(); cell++) {
            for (int side = 0; side < 4 && grid.onBorder(cell); side++) {
                if (grid.beside(cell, Direction.STRAIGHT.get(side)) == Shape.NONE && !closed.get(4 * cell + side)) {
                    draft.gap(cell);
                }
            }
        }
    }
}
