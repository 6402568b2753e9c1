package clew.learn.worksheet;

import clew.draw.Figures;
import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.shape.Point;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * The arrow at a gap, and its word. It is measured in points from the maze's origin.
 *
 * @param mark a large dot or flag before the word, where those in the maze are small; else empty
 */
record Signpost(Shape arrow, Shape mark, int colour, String word, Rectangle2D wordArea) {
    // Round the origin of a cell that is 1 wide.
    static final Shape DOT = new Ellipse2D.Double(-0.27, -0.27, 0.54, 0.54);
    static final Shape FLAG =
            Figures.polygon(-0.22, -0.33, -0.14, -0.33, 0.32, -0.12, -0.14, 0.09, -0.14, 0.34, -0.22, 0.34);

    /** The most that it stands out from a straight edge. */
    static final double REACH = 24;

    private static final double SIZE = 13;
    private static final double SPACE = 4;
    private static final double MARK = 21;
    private static final double MARK_ROOM = 15;

    /** Whether a dot or a flag is hard to find in a cell so many points wide. */
    static boolean isSmall(double scale) {
        return scale < 14;
    }

    /** For a maze whose cells are so many points wide. */
    static Signpost at(Gap gap, boolean entrance, MazeEdge edge, double scale) {
        double length = Math.max(15, Math.min(REACH - SPACE, scale));
        Point tail = gap.outside((entrance ? SPACE + length : SPACE) / scale);
        AffineTransform place = AffineTransform.getTranslateInstance(scale * tail.x(), scale * tail.y());
        place.rotate(gap.outward().x(), gap.outward().y());
        place.scale(entrance ? -length : length, Math.max(8, Math.min(16, 0.9 * scale)));
        Shape arrow = place.createTransformedShape(unitArrow());
        String word = entrance ? "Start" : "Finish";
        double width = Typeface.width(word, SIZE) + (isSmall(scale) ? MARK_ROOM : 0);
        Rectangle2D area = beside(arrow.getBounds2D(), width, edge, scale);
        Shape mark = new AffineTransform(MARK, 0, 0, MARK, area.getX() + 0.27 * MARK, area.getCenterY())
                .createTransformedShape(isSmall(scale) ? (entrance ? DOT : FLAG) : new Path2D.Double());
        return new Signpost(arrow, mark, entrance ? Palette.THREAD : Palette.RED, word, area);
    }

    /** From the origin to (1, 0). */
    private static Shape unitArrow() {
        return Figures.polygon(0, -0.17, 0.5, -0.17, 0.5, -0.5, 1, 0, 0.5, 0.5, 0.5, 0.17, 0, 0.17);
    }

    /** The place next to the arrow that is clear of the maze, and adds least to the room that the maze takes. */
    private static Rectangle2D beside(Rectangle2D arrow, double width, MazeEdge edge, double scale) {
        double height = Typeface.CAP_HEIGHT * SIZE;
        double level = arrow.getCenterY() - height / 2;
        double above = arrow.getY() - SPACE - height;
        double below = arrow.getMaxY() + SPACE;
        Rectangle2D maze = MazeEdge.scaled(edge.bounds(), scale).createUnion(arrow);
        return Stream.of(
                        new Point(arrow.getMaxX() + SPACE, level),
                        new Point(arrow.getX() - SPACE - width, level),
                        new Point(arrow.getX(), below),
                        new Point(arrow.getMaxX() - width, below),
                        new Point(arrow.getX(), above),
                        new Point(arrow.getMaxX() - width, above))
                .<Rectangle2D>map(corner -> new Rectangle2D.Double(corner.x(), corner.y(), width, height))
                .min(Comparator.<Rectangle2D, Boolean>comparing(area -> edge.touches(padded(area), scale))
                        .thenComparingLong(area -> halfPerimeter(maze.createUnion(area))))
                .orElseThrow();
    }

    private static Rectangle2D padded(Rectangle2D area) {
        return new Rectangle2D.Double(area.getX() - 3, area.getY() - 3, area.getWidth() + 6, area.getHeight() + 6);
    }

    private static long halfPerimeter(Rectangle2D area) {
        return Math.round(area.getWidth() + area.getHeight());
    }

    Rectangle2D bounds() {
        return arrow.getBounds2D().createUnion(wordArea);
    }

    void draw(Surface surface) {
        surface.fill(arrow, colour);
        if (!mark.getBounds2D().isEmpty()) {
            surface.fill(mark, colour);
        }
        surface.text(word, wordArea.getMaxX() - Typeface.width(word, SIZE), wordArea.getMaxY(), SIZE, Palette.INK);
    }
}
