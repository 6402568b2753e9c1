package clew.draw;

import clew.shape.Point;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** A quadratic Bézier curve, whose parameter runs from 0 to 1. */
record Curve(Point from, Point control, Point to) {
    private static final int SEGMENTS = 8;

    /** The curve whose middle lies this far to the right of the straight line. */
    static Curve bowed(Point from, Point to, double bow) {
        Point middle = from.toward(to, 0.5);
        double reach = 2 * bow / Math.max(from.distance(to), 0.01);
        return new Curve(
                from,
                new Point(middle.x() - reach * (to.y() - from.y()), middle.y() + reach * (to.x() - from.x())),
                to);
    }

    Point at(double t) {
        return from.toward(control, t).toward(control.toward(to, t), t);
    }

    double chord() {
        return from.distance(to);
    }

    Curve part(double begin, double end) {
        return new Curve(at(begin), from.toward(control, begin).toward(control.toward(to, begin), end), at(end));
    }

    /** The parameter about this far before the end. */
    double before(double distance) {
        return Math.max(0, 1 - distance / Math.max(2 * control.distance(to), 0.01));
    }

    /** The part that lies outside the figures round its two ends. */
    Curve between(Shape first, Shape last) {
        double begin = leaves(first, 0, 1);
        return part(begin, Math.max(begin, leaves(last, 1, 0)));
    }

    private double leaves(Shape figure, double inside, double outside) {
        for (int halving = 0; halving < 16; halving++) {
            double middle = (inside + outside) / 2;
            if (figure.contains(at(middle).x(), at(middle).y())) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return outside;
    }

    boolean crosses(Rectangle2D box) {
        if (Math.max(Math.max(from.x(), to.x()), control.x()) < box.getMinX()
                || Math.min(Math.min(from.x(), to.x()), control.x()) > box.getMaxX()
                || Math.max(Math.max(from.y(), to.y()), control.y()) < box.getMinY()
                || Math.min(Math.min(from.y(), to.y()), control.y()) > box.getMaxY()) {
            return false;
        }
        int segments = isStraight() ? 1 : SEGMENTS;
        Point last = from;
        for (int segment = 1; segment <= segments; segment++) {
            Point next = at((double) segment / segments);
            if (box.intersectsLine(last.x(), last.y(), next.x(), next.y())) {
                return true;
            }
            last = next;
        }
        return false;
    }

    Rectangle2D bounds() {
        Rectangle2D bounds = new Rectangle2D.Double(from.x(), from.y(), 0, 0);
        for (int segment = 1; segment <= SEGMENTS; segment++) {
            Point point = at((double) segment / SEGMENTS);
            bounds.add(point.x(), point.y());
        }
        return bounds;
    }

    Path2D path() {
        Path2D path = new Path2D.Double();
        path.moveTo(from.x(), from.y());
        if (isStraight()) {
            path.lineTo(to.x(), to.y());
        } else {
            path.quadTo(control.x(), control.y(), to.x(), to.y());
        }
        return path;
    }

    /** A triangle with its tip at the curve's end. */
    Path2D arrowhead(double length, double halfWidth) {
        Point base = at(before(length));
        double spread = halfWidth / Math.max(base.distance(to), 0.01);
        double dx = spread * (to.y() - base.y());
        double dy = spread * (base.x() - to.x());
        Path2D path = new Path2D.Double();
        path.moveTo(to.x(), to.y());
        path.lineTo(base.x() + dx, base.y() + dy);
        path.lineTo(base.x() - dx, base.y() - dy);
        path.closePath();
        return path;
    }

    private boolean isStraight() {
        return Math.abs(from.x() + to.x() - 2 * control.x()) + Math.abs(from.y() + to.y() - 2 * control.y()) < 1e-6;
    }
}
