package clew.learn.worksheet;

import clew.shape.Point;
import clew.shape.Side;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Joins cells' sides end to end into long lines of whole numbers, which keeps a PDF of 300 mazes small. */
final class WallLines {
    /** The units in the width of a cell. */
    static final int UNIT = 60;

    private final Map<Point, List<Side>> leaving = new LinkedHashMap<>();

    /** A side of an area. Taken as they run, an area's sides make closed loops that can be filled. */
    void addEdge(Side side) {
        leaving.computeIfAbsent(units(side.from()), unused -> new ArrayList<>(2))
                .add(side);
    }

    /** A side to be stroked. All are made to run down or to the right, so that neighbours join. */
    void add(Side side) {
        Point from = units(side.from());
        Point to = units(side.to());
        boolean backward = to.y() < from.y() || (to.y() == from.y() && to.x() < from.x());
        addEdge(backward ? new Side(side.to(), side.from(), -side.radius()) : side);
    }

    boolean isEmpty() {
        return leaving.isEmpty();
    }

    /** This uses the sides up. */
    Path2D join() {
        Path2D path = new Path2D.Float();
        leaving.forEach((start, sides) -> {
            while (!sides.isEmpty()) {
                path.moveTo(start.x(), start.y());
                follow(sides.remove(0), path);
            }
        });
        return path;
    }

    /** Goes straight on where it can, with no point in the middle of a straight line. */
    private void follow(Side first, Path2D path) {
        Side side = first;
        while (true) {
            Side last = side;
            Point end = units(last.to());
            List<Side> onward = leaving.getOrDefault(end, List.of());
            if (last.radius() != 0) {
                curve(last, path);
            } else if (onward.stream().noneMatch(next -> isInLine(last, next))) {
                path.lineTo(end.x(), end.y());
            }
            if (onward.isEmpty()) {
                return;
            }
            side = onward.stream()
                    .max(Comparator.comparing(next -> isInLine(last, next)))
                    .orElseThrow();
            onward.remove(side);
        }
    }

    private static boolean isInLine(Side first, Side next) {
        double straight = first.from().distance(next.to());
        return next.radius() == 0
                && first.from().distance(first.to()) + next.from().distance(next.to()) < straight + 1e-6;
    }

    /** The parabola through an arc's ends and its middle, which at the size of a cell cannot be told from it. */
    private static void curve(Side arc, Path2D path) {
        Point control = arc.from().toward(arc.to(), 0.5).toward(arc.middle(), 2);
        Point first = units(arc.from().toward(control, 2.0 / 3));
        Point second = units(arc.to().toward(control, 2.0 / 3));
        Point end = units(arc.to());
        path.curveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
    }

    static Point units(Point point) {
        return new Point((double) Math.round(UNIT * point.x()), (double) Math.round(UNIT * point.y()));
    }
}
