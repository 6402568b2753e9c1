package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.maze.Maze;
import clew.shape.Point;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The words "Start" and "Goal" above or below a puzzle, pointing at those of its ends that lie on that edge. */
final class Signposts {
    private static final double SIZE = 10;
    private static final double POINTER = 4;

    /** How many cells from the edge the centre of an end may be: past a wall of blocks, but no farther. */
    private static final double REACH = 1.6;

    private final Rectangle2D area;
    private final List<Sign> signs;

    /** The word stands beside the pointer, on the side of the maze's middle. */
    private record Sign(String word, int colour, double pointerX, double wordX, boolean above) {
        boolean overlaps(double from, double to) {
            double clear = 3 * POINTER;
            return above
                    && from < Math.max(pointerX, wordX + Typeface.width(word, SIZE)) + clear
                    && to > Math.min(pointerX, wordX) - clear;
        }
    }

    /**
     * For a maze that is drawn on an area of the page.
     *
     * @param bounds the part of the maze's shape that the area shows
     */
    Signposts(Maze maze, Rectangle2D bounds, Rectangle2D area) {
        this.area = area;
        this.signs = Stream.concat(
                        sign("Start", Palette.THREAD, maze.shape().centre(maze.start()), bounds),
                        sign(
                                "Goal",
                                Palette.RED,
                                maze.shape().centre(maze.goals().get(0)),
                                bounds))
                .toList();
    }

    private Stream<Sign> sign(String word, int colour, Point end, Rectangle2D bounds) {
        double fromTop = end.y() - bounds.getY();
        double fromBottom = bounds.getMaxY() - end.y();
        if (Math.min(fromTop, fromBottom) > REACH) {
            return Stream.empty();
        }
        double x = area.getX() + area.getWidth() * (end.x() - bounds.getX()) / bounds.getWidth();
        double wordX = x <= area.getCenterX() ? x + 2 * POINTER : x - 2 * POINTER - Typeface.width(word, SIZE);
        return Stream.of(new Sign(word, colour, x, wordX, fromTop <= fromBottom));
    }

    void draw(Surface surface) {
        for (Sign sign : signs) {
            double tip = sign.above() ? area.getY() - 3 : area.getMaxY() + 3;
            double base = tip + (sign.above() ? -2 : 2) * POINTER;
            Path2D pointer = new Path2D.Double();
            pointer.moveTo(sign.pointerX(), tip);
            pointer.lineTo(sign.pointerX() - POINTER, base);
            pointer.lineTo(sign.pointerX() + POINTER, base);
            pointer.closePath();
            surface.fill(pointer, sign.colour());
            surface.text(sign.word(), sign.wordX(), Math.max(tip, base) - 0.5, SIZE, Palette.INK);
        }
    }

    /** Where a label of this width can begin above the maze without touching a sign. */
    double roomAbove(double width) {
        return DoubleStream.of(area.getMaxX() - width, area.getX())
                .filter(x -> signs.stream().noneMatch(sign -> sign.overlaps(x, x + width)))
                .findFirst()
                .orElse(area.getX() - width - 2 * POINTER);
    }
}
