package clew.learn.worksheet;

import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Side;
import clew.shape.Tiling;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The edge of a maze, measured in cells, for keeping other things on the page clear of it. */
record MazeEdge(List<Line2D> lines, Rectangle2D bounds) {
    static MazeEdge of(Tiling tiling) {
        List<Line2D> lines = new ArrayList<>();
        tiling.cells().forEach(cell -> {
            for (int port = 0; port < tiling.ports(cell); port++) {
                if (tiling.across(cell, port) == Shape.NONE) {
                    Side side = tiling.side(cell, port);
                    lines.addAll(
                            side.radius() == 0
                                    ? List.of(line(side.from(), side.to()))
                                    : List.of(line(side.from(), side.middle()), line(side.middle(), side.to())));
                }
            }
        });
        Rectangle2D bounds = lines.get(0).getBounds2D();
        lines.forEach(line -> bounds.add(line.getBounds2D()));
        return new MazeEdge(lines, bounds);
    }

    private static Line2D line(Point from, Point to) {
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }

    /** Whether any of the maze lies in an area, which is in points, when a cell is so many points wide. */
    boolean touches(Rectangle2D area, double scale) {
        Rectangle2D inCells = scaled(area, 1 / scale);
        return inCells.intersects(bounds)
                && (lines.stream().anyMatch(inCells::intersectsLine)
                        || encloses(inCells.getCenterX(), inCells.getCenterY()));
    }

    /** A ray from a point inside crosses the edge an odd number of times. */
    private boolean encloses(double x, double y) {
        long crossings = lines.stream()
                .filter(line -> (line.getY1() > y) != (line.getY2() > y))
                .filter(line -> line.relativeCCW(x, y) == (line.getY2() > y ? 1 : -1))
                .count();
        return crossings % 2 == 1;
    }

    boolean crosses(Point from, Point to) {
        return lines.stream().anyMatch(line(from, to)::intersectsLine);
    }

    static Rectangle2D scaled(Rectangle2D area, double scale) {
        return new Rectangle2D.Double(
                scale * area.getX(), scale * area.getY(), scale * area.getWidth(), scale * area.getHeight());
    }
}
