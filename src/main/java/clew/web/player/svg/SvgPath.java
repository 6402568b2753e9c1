package clew.web.player.svg;

import clew.shape.Point;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.stream.IntStream;

/** A path in whole SVG units. Each point is relative to the one before, so the path can be put anywhere and turned. */
public final class SvgPath {
    /** SVG units in one unit of a shape. */
    static final int SCALE = 100;

    // By the segment types of PathIterator:
    private static final String COMMANDS = "mlqcz";
    private static final int[] POINTS = {1, 1, 2, 3, 0};

    private final int[] segments; // each is its type, then x and y of each of its points

    SvgPath(Shape shape, Point origin) {
        IntStream.Builder numbers = IntStream.builder();
        double[] coordinates = new double[6];
        int[] pen = {0, 0};
        int[] begun = pen;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int type = path.currentSegment(coordinates);
            numbers.add(type);
            int[] end = begun;
            for (int i = 0; i < POINTS[type]; i++) {
                end = new int[] {units(coordinates[2 * i] - origin.x()), units(coordinates[2 * i + 1] - origin.y())};
                numbers.add(end[0] - pen[0]).add(end[1] - pen[1]);
            }
            pen = end;
            begun = type == PathIterator.SEG_MOVETO ? end : begun;
        }
        segments = numbers.build().toArray();
    }

    /** The path data of a shape where it stands. */
    public static String of(Shape shape) {
        return new SvgPath(shape, new Point(0, 0)).turned(0);
    }

    public static int units(double length) {
        return (int) Math.round(length * SCALE);
    }

    /** As path data, turned clockwise by this many thousandths of a radian. */
    String turned(int turn) {
        double cos = Math.cos(turn / 1000.0);
        double sin = Math.sin(turn / 1000.0);
        StringBuilder data = new StringBuilder();
        for (int at = 0; at < segments.length; ) {
            int type = segments[at++];
            data.append(COMMANDS.charAt(type));
            for (int i = 0; i < POINTS[type]; i++, at += 2) {
                data.append(i == 0 ? "" : " ")
                        .append(Math.round(segments[at] * cos - segments[at + 1] * sin))
                        .append(' ')
                        .append(Math.round(segments[at] * sin + segments[at + 1] * cos));
            }
        }
        return data.toString();
    }
}
