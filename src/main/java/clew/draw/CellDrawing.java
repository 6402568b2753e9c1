package clew.draw;

import clew.shape.Direction;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** What is drawn on a single cell, as marks.css has it. A cell too small for a detail goes without. */
final class CellDrawing {
    private static final int LEAST_FOR_THREAD = 6;
    private static final int LEAST_FOR_DETAIL = 10;
    private static final int LEAST_FOR_TEXT = 16;
    private static final Direction[] WAYS = Direction.values();

    // Shapes on a floor that runs from 0 to 1.
    private static final Shape DISC = disc(0.5, 0.5, 0.27);
    private static final Shape DOT = disc(0.5, 0.5, 0.07);
    private static final Shape COST_BADGE = disc(0.21, 0.21, 0.18);
    private static final Shape FLAG = polygon(0.26, 0.14, 0.34, 0.14, 0.84, 0.36, 0.34, 0.58, 0.34, 0.87, 0.26, 0.87);
    private static final Shape ARROW_UP = polygon(0.38, 0.14, 0.5, 0, 0.62, 0.14);
    private static final Shape HEADING_UP = polygon(0.5, 0.12, 0.82, 0.84, 0.5, 0.66, 0.18, 0.84);

    /** Draws one layer of the cell whose floor has its top left corner here. */
    interface Part {
        void draw(Look look, int x, int y);
    }

    private final Surface surface;
    private final int pitch;
    private final int wall;
    private final int floor;
    private final Palette palette;

    CellDrawing(Surface surface, int pitch, int wall, Palette palette) {
        this.surface = surface;
        this.pitch = pitch;
        this.wall = wall;
        this.floor = pitch - wall;
        this.palette = palette;
    }

    void thread(Look look, int x, int y) {
        if (pitch < LEAST_FOR_THREAD) {
            return;
        }
        // As odd or even as the floor, so that it is centred on whole units.
        int width = Math.max(1, pitch / 8);
        width += (floor - width) % 2;
        double middleX = x + floor / 2.0;
        double middleY = y + floor / 2.0;
        for (Direction way : WAYS) {
            if (look.has(PortMark.THREAD, way.port())) {
                double behind = way.isDiagonal() ? width / 6.0 : width / 2.0;
                double ahead = floor / 2.0 + wall;
                surface.pen(Palette.on(look, Palette.THREAD), width);
                surface.line(
                        middleX - behind * way.colStep(),
                        middleY - behind * way.rowStep(),
                        middleX + ahead * way.colStep(),
                        middleY + ahead * way.rowStep());
            }
        }
    }

    void marks(Look look, int x, int y) {
        boolean labelled = pitch >= LEAST_FOR_TEXT && !look.label().isEmpty();
        if (pitch >= LEAST_FOR_DETAIL) {
            details(look, x, y, labelled);
        }
        if (look.has(Mark.START)) {
            end(look, x, y, DISC, Palette.THREAD, labelled);
        }
        if (look.has(Mark.GOAL)) {
            end(look, x, y, FLAG, Palette.RED, labelled);
        }
        if (look.terrain() != 0
                && pitch >= LEAST_FOR_TEXT
                && !(labelled && (look.has(Mark.START) || look.has(Mark.GOAL)))) {
            cost(look, x, y);
        }
        if (labelled) {
            label(look, x, y);
        }
        if (look.has(Mark.RINGED)) {
            surface.frame(x + 1, y + 1, floor - 2, floor - 2, Math.max(1, pitch / 12), Palette.RED);
        }
        if (look.has(Mark.CURRENT)) {
            int outside = pitch < LEAST_FOR_DETAIL ? 2 : 0;
            surface.frame(
                    x - outside,
                    y - outside,
                    floor + 2 * outside,
                    floor + 2 * outside,
                    Math.max(2, pitch / 9),
                    Palette.THREAD);
        }
    }

    private void details(Look look, int x, int y, boolean labelled) {
        int quiet = Palette.on(look, Palette.QUIET);
        boolean threaded = hasThread(look);
        boolean plain = !threaded && !labelled;
        for (Direction way : WAYS) {
            if (look.has(PortMark.ARROW, way.port()) && !threaded) {
                shape(turned(ARROW_UP, way), x, y, floor, quiet);
                plain = false;
            }
        }
        if (look.state() == CellState.FRONTIER) {
            int inset = Math.max(1, floor / 8);
            surface.frame(
                    x + inset, y + inset, floor - 2 * inset, floor - 2 * inset, Math.max(1, pitch / 40), Palette.QUIET);
        }
        if (look.has(Mark.CROSSED) && !labelled) {
            surface.pen(quiet, pitch / 16.0);
            surface.line(x + 0.3 * floor, y + 0.3 * floor, x + 0.7 * floor, y + 0.7 * floor);
            surface.line(x + 0.3 * floor, y + 0.7 * floor, x + 0.7 * floor, y + 0.3 * floor);
        } else if (plain && look.state() == CellState.VISITED && look.shade() == 0) {
            shape(DOT, x, y, floor, quiet);
        }
        for (Direction way : Direction.STRAIGHT) {
            walking(look, x, y, way);
        }
    }

    /** Bright on white, like the marks: Clew's image reader could take the soft edge of a dull figure for wall. */
    private void cost(Look look, int x, int y) {
        shape(COST_BADGE, x, y, floor, Palette.PAPER);
        surface.centredText(
                String.valueOf(look.terrain()), x + 0.21 * floor, y + 0.315 * floor, 0.3 * floor, Palette.COST);
    }

    /** Chalk marks and a walker's heading. */
    private void walking(Look look, int x, int y, Direction way) {
        if (look.has(PortMark.CHALKED_TWICE, way.port())) {
            shape(turned(disc(0.36, 0.1, 0.09), way), x, y, floor, Palette.on(look, Palette.RED));
            shape(turned(disc(0.64, 0.1, 0.09), way), x, y, floor, Palette.on(look, Palette.RED));
        } else if (look.has(PortMark.CHALKED_ONCE, way.port())) {
            shape(turned(disc(0.5, 0.1, 0.09), way), x, y, floor, Palette.on(look, Palette.INK));
        }
        if (look.has(PortMark.HEADING, way.port())) {
            shape(turned(HEADING_UP, way), x, y, floor, Palette.on(look, Palette.INK));
        }
    }

    private void label(Look look, int x, int y) {
        double size = Typeface.fit(look.label(), 0.46 * pitch, 0.82 * floor);
        double width = Typeface.width(look.label(), size);
        if (hasThread(look)) {
            surface.fill(
                    new Rectangle2D.Double(x + (floor - width) / 2 - 1, y + (floor - size) / 2, width + 2, size),
                    palette.fill(look));
        }
        surface.text(
                look.label(),
                x + (floor - width) / 2,
                y + (floor + Typeface.CAP_HEIGHT * size) / 2,
                size,
                Palette.on(look, Palette.INK));
    }

    /** The start or a goal. It makes way for a label, and fills a cell that is too small for its shape. */
    private void end(Look look, int x, int y, Shape shape, int colour, boolean labelled) {
        if (pitch < LEAST_FOR_THREAD) {
            surface.fill(new Rectangle2D.Double(x, y, floor, floor), colour);
        } else if (labelled) {
            shape(shape, x - 0.03 * floor, y - 0.02 * floor, 0.4 * floor, Palette.on(look, colour));
        } else {
            boolean backed = palette.fill(look) != Palette.PAPER;
            if (backed) {
                shape(disc(0.5, 0.5, 0.42), x, y, floor, Palette.PAPER);
            }
            double size = backed ? 0.76 * floor : floor;
            shape(shape, x + (floor - size) / 2, y + (floor - size) / 2, size, colour);
        }
    }

    private static boolean hasThread(Look look) {
        for (Direction way : WAYS) {
            if (look.has(PortMark.THREAD, way.port())) {
                return true;
            }
        }
        return false;
    }

    private void shape(Shape shape, double x, double y, double size, int colour) {
        surface.fill(new AffineTransform(size, 0, 0, size, x, y).createTransformedShape(shape), colour);
    }

    private static Shape turned(Shape pointingUp, Direction way) {
        return AffineTransform.getRotateInstance(-way.rowStep(), way.colStep(), 0.5, 0.5)
                .createTransformedShape(pointingUp);
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }
}
