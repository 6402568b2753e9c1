package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.shape.Point;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.stream.Stream;

/** The arrow at a gap, and its word. It is measured in points from the maze's origin. */
record Signpost(Shape arrow, int colour, String word, Rectangle2D wordArea) {
    /** The most that it stands out from a straight edge. */
    static final double REACH = 24;

    private static final double SIZE = 13;
    private static final double SPACE = 4;

    /** For a maze whose cells are so many points wide. */
    static Signpost at(Gap gap, boolean entrance, MazeEdge edge, double scale) {
        double length = Math.max(15, Math.min(REACH - SPACE, scale));
        Point tail = gap.outside((entrance ? SPACE + length : SPACE) / scale);
        AffineTransform place = AffineTransform.getTranslateInstance(scale * tail.x(), scale * tail.y());
        place.rotate(gap.outward().x(), gap.outward().y());
        place.scale(entrance ? -length : length, Math.max(8, Math.min(16, 0.9 * scale)));
        Shape arrow = place.createTransformedShape(unitArrow());
        String word = entrance ? "Start" : "Finish";
        return new Signpost(
                arrow,
                entrance ? Palette.THREAD : Palette.RED,
                word,
                beside(arrow.getBounds2D(), Typeface.width(word, SIZE), edge, scale));
    }

    /** From the origin to (1, 0). */
    private static Shape unitArrow() {
        return polygon(0, -0.17, 0.5, -0.17, 0.5, -0.5, 1, 0, 0.5, 0.5, 0.5, 0.17, 0, 0.17);
    }

    static Path2D polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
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
        surface.text(word, wordArea.getX(), wordArea.getMaxY(), SIZE, Palette.INK);
    }
}
