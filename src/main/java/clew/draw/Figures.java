package clew.draw;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** What the rules put on a cell, around the origin of a floor that is 1 wide. Pictures and SVG boards share them. */
public final class Figures {
    /** How far to the right the middle of a key's bow is, where its letter stands. */
    static final double BOW = -0.13;

    public static final Shape KEY = key();
    public static final Shape DOOR = door();
    public static final Shape PIP = new Ellipse2D.Double(-0.15, -0.15, 0.3, 0.3);

    // These two are lines, to be stroked.
    public static final Shape TICK = line(-0.22, 0.02, -0.07, 0.18, 0.23, -0.2);
    public static final Shape CRACKS = cracks();

    private Figures() {}

    private static Shape key() {
        Path2D key = line(0.12, -0.06, 0.42, -0.06, 0.42, 0.19, 0.31, 0.19, 0.31, 0.06, 0.12, 0.06);
        key.curveTo(0.09, 0.18, -0.01, 0.26, BOW, 0.26);
        key.curveTo(-0.274, 0.26, -0.39, 0.144, -0.39, 0);
        key.curveTo(-0.39, -0.144, -0.274, -0.26, BOW, -0.26);
        key.curveTo(-0.01, -0.26, 0.09, -0.18, 0.12, -0.06);
        key.closePath();
        return key;
    }

    private static Shape door() {
        Path2D door = line(0.28, -0.08, 0.28, 0.32, -0.28, 0.32, -0.28, -0.08);
        door.curveTo(-0.28, -0.45, 0.28, -0.45, 0.28, -0.08);
        door.closePath();
        return door;
    }

    private static Shape cracks() {
        Path2D cracks = line(-0.36, 0.02, 0.02, -0.36);
        cracks.append(line(-0.28, 0.28, 0.28, -0.28), false);
        cracks.append(line(-0.02, 0.36, 0.36, -0.02), false);
        return cracks;
    }

    private static Path2D line(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    /** The corners are given as x, y, x, y and so on. */
    public static Path2D polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }
}
