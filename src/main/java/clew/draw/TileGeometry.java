package clew.draw;

import clew.shape.Point;
import clew.shape.Side;
import clew.shape.Tiling;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/**
 * The paths that draw a tiling's cells, in the shape's units, for the screen and for pictures alike. A port here is one
 * of a cell's sides, so a square's corners are none.
 */
public record TileGeometry(Tiling tiling) {
    /** The outline of a cell, closed, to fill or to stroke. */
    public Path2D outline(int cell) {
        Path2D path = startAt(tiling.side(cell, 0).from());
        for (int port = 0; port < tiling.ports(cell); port++) {
            append(path, tiling.side(cell, port));
        }
        path.closePath();
        return path;
    }

    /** The outline, shrunk toward the cell's centre to this fraction of its size. */
    public Path2D outline(int cell, double fraction) {
        Point centre = tiling.centre(cell);
        Path2D path = outline(cell);
        path.transform(new AffineTransform(
                fraction, 0, 0, fraction, centre.x() * (1 - fraction), centre.y() * (1 - fraction)));
        return path;
    }

    /** The wall at a port, to stroke. */
    public Path2D wall(int cell, int port) {
        Side side = tiling.side(cell, port);
        Path2D path = startAt(side.from());
        append(path, side);
        return path;
    }

    /**
     * The thread in a cell, to stroke: one curve between two ports, and otherwise one from each port to the centre. It
     * crosses a side at a right angle, so it runs on into the next cell without a kink.
     */
    public Path2D thread(int cell, int... ports) {
        if (ports.length == 2) {
            return curve(tiling.side(cell, ports[0]), tiling.side(cell, ports[1]));
        }
        Path2D path = new Path2D.Double();
        Point centre = tiling.centre(cell);
        for (int port : ports) {
            Side side = tiling.side(cell, port);
            Point control = inside(side, side.middle().distance(centre) / 2);
            path.moveTo(side.middle().x(), side.middle().y());
            path.quadTo(control.x(), control.y(), centre.x(), centre.y());
        }
        return path;
    }

    /** A small arrowhead just inside a port, pointing out of it, to stroke. */
    public Path2D arrow(int cell, int port) {
        Side side = tiling.side(cell, port);
        Path2D barbs = startAt(new Point(-0.07, 0.13));
        barbs.lineTo(0, 0.06);
        barbs.lineTo(0.07, 0.13);
        return facing(side, side.middle(), barbs);
    }

    /** A walker at the cell's centre who faces a port, to fill. */
    public Path2D heading(int cell, int port) {
        return facing(
                tiling.side(cell, port), tiling.centre(cell), polygon(0, -0.34, 0.26, 0.26, 0, 0.12, -0.26, 0.26));
    }

    /** A row of chalk dots just inside a port, to fill. */
    public Path2D chalk(int cell, int port, int dots) {
        Path2D row = new Path2D.Double();
        for (int dot = 0; dot < dots; dot++) {
            row.append(new Ellipse2D.Double(0.2 * (dot - (dots - 1) / 2.0) - 0.08, 0.07, 0.16, 0.16), false);
        }
        Side side = tiling.side(cell, port);
        return facing(side, side.middle(), row);
    }

    private static Path2D curve(Side in, Side out) {
        Point from = in.middle();
        Point to = out.middle();
        Point entering = inward(in);
        Point leaving = inward(out);
        double turn = Math.acos(Math.max(-1, Math.min(1, -entering.x() * leaving.x() - entering.y() * leaving.y())));
        double reach = controlDistance(from.distance(to), turn);
        Path2D path = startAt(from);
        curveTo(path, inside(in, reach), inside(out, reach), to);
        return path;
    }

    /** Adds a side to a path that has reached its beginning. An arc is one cubic curve, true to 0.003% at 60°. */
    private static void append(Path2D path, Side side) {
        Point from = side.from();
        Point to = side.to();
        if (side.radius() == 0) {
            path.lineTo(to.x(), to.y());
            return;
        }
        double chord = from.distance(to);
        double halfTurn = Math.asin(chord / 2 / side.radius());
        double reach = controlDistance(chord, 2 * halfTurn);
        double along = reach * Math.cos(halfTurn) / chord;
        double bulge = reach * Math.sin(halfTurn);
        Point in = inward(side);
        curveTo(path, moved(from.toward(to, along), in, -bulge), moved(to.toward(from, along), in, -bulge), to);
    }

    /** How far a cubic curve's control points lie from its ends if it is to follow a circle through this angle. */
    private static double controlDistance(double chord, double turn) {
        return chord / (3 * Math.pow(Math.cos(turn / 4), 2));
    }

    /** The unit vector that points into the cell from the middle of a side. */
    private static Point inward(Side side) {
        double chord = side.from().distance(side.to());
        return new Point(
                (side.to().y() - side.from().y()) / chord,
                (side.from().x() - side.to().x()) / chord);
    }

    private static Point inside(Side side, double depth) {
        return moved(side.middle(), inward(side), depth);
    }

    private static Point moved(Point point, Point direction, double distance) {
        return new Point(point.x() + distance * direction.x(), point.y() + distance * direction.y());
    }

    /** Moves a figure's origin to a point, and turns its top toward a side. */
    private static Path2D facing(Side side, Point origin, Path2D figure) {
        Point in = inward(side);
        figure.transform(new AffineTransform(in.y(), -in.x(), in.x(), in.y(), origin.x(), origin.y()));
        return figure;
    }

    private static Path2D polygon(double... points) {
        Path2D path = startAt(new Point(points[0], points[1]));
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }

    private static Path2D startAt(Point point) {
        Path2D path = new Path2D.Double();
        path.moveTo(point.x(), point.y());
        return path;
    }

    private static void curveTo(Path2D path, Point first, Point second, Point end) {
        path.curveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
    }
}
